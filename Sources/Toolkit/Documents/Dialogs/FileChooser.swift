internal import DragKitCGTK
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// The desktop's file chooser, which in a sandbox is the portal's.
@MainActor
final class FileChooser: DesktopDialog {
  /// What the user is asked for.
  struct Request {
    enum Kind {
      case files, folders
      case newFile(named: String)
    }

    var kind: Kind
    var title: String
    /// The types of file that are listed. With none, all are.
    var types: [UTType] = []
    var allowsSeveral = false
    var folder: URL?
  }

  private let dialog: Object<GtkNativeDialog>?
  private var response: SignalHandler?

  /// Opens a chooser. `answer` is given nothing if the user cancels.
  init(_ request: Request, over window: UIWindow, answer: @escaping @MainActor ([URL]) -> Void) {
    let action =
      switch request.kind {
      case .files: GTK_FILE_CHOOSER_ACTION_OPEN
      case .folders: GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
      case .newFile: GTK_FILE_CHOOSER_ACTION_SAVE
      }
    let native = gtk_file_chooser_native_new(request.title, window.dialogParent?.pointer, action, nil, nil)
    dialog = Object(owning: UnsafeMutablePointer<GtkNativeDialog>(native))
    configure(for: request)
    response = dialog?.observe("response") { [weak self] in
      guard let self else { return }
      answer($0.int(0) == Int(GTK_RESPONSE_ACCEPT.rawValue) ? chosen : [])
    }
    gtk_native_dialog_set_modal(dialog?.pointer, 1)
    gtk_native_dialog_show(dialog?.pointer)
  }

  func close() {
    guard response != nil else { return }
    response = nil
    gtk_native_dialog_hide(dialog?.pointer)
  }

  private var gtkFileChooser: OpaquePointer? { dialog.map { OpaquePointer($0.raw) } }

  private var chosen: [URL] {
    let files = gtk_file_chooser_get_files(gtkFileChooser)
    defer { g_object_unref(UnsafeMutableRawPointer(files)) }
    return (0..<g_list_model_get_n_items(files)).compactMap { index in
      let file = Object<GObject>(owning: g_list_model_get_object(files, index))
      return withExtendedLifetime(file) {
        guard let path = g_file_peek_path(OpaquePointer(file?.raw)) else {
          warn(
            "a chosen file is left out, since it has no path on this computer. Installing GVfs's FUSE daemon gives it one"
          )
          return nil
        }
        return FilePath(bytes: UnsafeRawBufferPointer(start: path, count: strlen(path)))?.url
      }
    }
  }

  private func configure(for request: Request) {
    gtk_file_chooser_set_select_multiple(gtkFileChooser, request.allowsSeveral ? 1 : 0)
    if let folder = request.folder.flatMap(FilePath.init), let file = g_file_new_for_path(folder.cString) {
      gtk_file_chooser_set_current_folder(gtkFileChooser, file, nil)
      g_object_unref(UnsafeMutableRawPointer(file))
    }
    if case .newFile(let name) = request.kind { gtk_file_chooser_set_current_name(gtkFileChooser, name) }
    guard case .files = request.kind, let listing = FileListing(request.types) else { return }
    let filter = gtk_file_filter_new()
    gtk_file_filter_set_name(filter, "Supported Files")
    for type in listing.mimeTypes { gtk_file_filter_add_mime_type(filter, type) }
    for suffix in listing.extensions { gtk_file_filter_add_suffix(filter, suffix) }
    gtk_file_chooser_add_filter(gtkFileChooser, filter)
    g_object_unref(UnsafeMutableRawPointer(filter))
  }
}

/// Some types of file, as a chooser is told them.
package struct FileListing {
  private static let families: [UTType: String] = [
    .image: "image/*", .movie: "video/*", .video: "video/*", .audio: "audio/*", .text: "text/*",
    .font: "font/*",
  ]

  package private(set) var mimeTypes: [String] = []
  package private(set) var extensions: [String] = []

  /// Returns `nil` if every file has to be listed: there is no type, or one is too wide for a desktop to have a name for it.
  package init?(_ types: [UTType]) {
    let types = types.filter { !$0.conforms(to: .directory) }
    guard !types.isEmpty, Set(types).isDisjoint(with: [.item, .data, .content]) else { return nil }
    for type in types {
      let names = Self.families[type].map { [$0] } ?? type.tags[.mimeType] ?? []
      let suffixes = type.tags[.filenameExtension] ?? []
      guard !names.isEmpty || !suffixes.isEmpty else { return nil }
      mimeTypes += names
      extensions += suffixes
    }
  }
}
