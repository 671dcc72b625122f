import DragKit
internal import DragKitCGIO
import DragKitSystem

/// What a row shows.
@MainActor
struct RowContents {
  /// How many entries the top row looks at to tell whether any is missing.
  static let watchedCount = 100

  private(set) var name: String
  /// The kind and the size, in words.
  private(set) var detail: String
  private var folders: String?
  /// The icons that would do, best first.
  private(set) var iconNames: [String]
  /// The file, if it is a picture.
  private(set) var picture: FilePath?
  private(set) var count: Int?
  private(set) var isMissing = false

  /// Has the tables of types read while the window opens, so that its first row does not wait for them.
  static func prepareInBackground() {
    ThreadPool.run { _ = UTType(filenameExtension: "txt")?.localizedDescription }
  }

  init(_ entry: Entry) {
    name = entry.name
    switch entry.content {
    case _ where entry.isMissing:
      detail = "Missing"
      iconNames = ["image-missing"]
      isMissing = true
    case .link:
      detail = "Link"
      iconNames = ["text-html", "web-browser", "text-x-generic"]
    case .text(let text):
      detail = "Text · \(Self.describe(text.utf8.count))"
      iconNames = ["text-plain", "text-x-generic"]
    case .file(let path) where path.isFolder:
      detail = "Folder"
      iconNames = ["folder"]
    case .file(let path):
      let type = path.sniffedType ?? UTType(filenameExtension: path.filenameExtension) ?? .data
      let size = try? FileDescriptor(reading: path).size
      detail = [type.localizedDescription, size.map(Self.describe)].compactMap(\.self).joined(
        separator: " · ")
      iconNames = Self.iconNames(for: type.preferredMIMEType ?? "application/octet-stream")
      picture = type.conforms(to: .image) ? path : nil
    }
  }

  /// Creates the row of a file, with any folders that tell it from others of its name.
  init(_ entry: Entry, at path: FilePath, in folders: String?, showsFullPath: Bool) {
    self.init(entry)
    if showsFullPath { name = path.description }
    self.folders = folders
    // They begin where they differ, and a line that is too long loses its end.
    if let folders { detail = "In \(folders) · \(detail)" }
  }

  /// Creates the row that stands for all the entries. It is dragged as it is, so it gives no instructions.
  init(all entries: [Entry]) {
    name = entries.count == 1 ? "1 item" : "All \(entries.count) items"
    let missing = entries.prefix(Self.watchedCount).filter(\.isMissing)
    isMissing = !missing.isEmpty
    detail =
      (isMissing ? "Missing: " : "")
      + (isMissing ? missing[...] : entries.prefix(8)).map(\.name).joined(separator: ", ")
    iconNames = []
    count = entries.count
  }

  /// What a screen reader calls the row.
  var label: String {
    [name, folders.map { "in \($0)" }, isMissing ? "missing" : nil].compactMap(\.self).joined(separator: ", ")
  }

  private static func describe(_ size: Int) -> String {
    let words = g_format_size(guint64(size))
    defer { g_free(words) }
    return words.map { String(cString: $0) } ?? ""
  }

  private static func iconNames(for mimeType: String) -> [String] {
    let generic = g_content_type_get_generic_icon_name(mimeType)
    defer { g_free(generic) }
    return [mimeType.replacing("/", with: "-"), generic.map { String(cString: $0) }, "text-x-generic"]
      .compactMap(\.self)
  }
}
