internal import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import Foundation
import Synchronization

extension UIImage {
  /// Creates the icon theme's symbolic icon for one of the common SF Symbols, or returns `nil` if there is none.
  ///
  /// An image view shows it in its tint colour. The name of an icon of the theme, such as `"folder-music"`, works too.
  public convenience init?(systemName name: String) {
    guard let pixels = SymbolicIcons.pixels(named: name) else { return nil }
    self.init(pixels, scale: SymbolicIcons.scale, isTemplate: true)
  }
}

/// The symbolic icons of the desktop's theme.
package enum SymbolicIcons {
  private struct State {
    var themeName = "Adwaita"
    var theme: Object<GtkIconTheme>?
    var icons: [String: CGImage?] = [:]
  }

  static let scale: CGFloat = 3
  private static let side: CGFloat = 20
  private static let state = Mutex(State())

  /// The name in the theme for each symbol. One that is not here is looked for without its last part.
  private static let iconNames: [String: String] = [
    "archivebox": "package-x-generic", "arrow.clockwise": "view-refresh", "arrow.down": "go-down",
    "arrow.left": "go-previous", "arrow.right": "go-next", "arrow.up": "go-up",
    "arrow.uturn.backward": "edit-undo",
    "arrow.uturn.forward": "edit-redo", "bell": "preferences-system-notifications",
    "bold": "format-text-bold",
    "book": "accessories-dictionary", "bookmark": "user-bookmarks", "calendar": "x-office-calendar",
    "camera": "camera-photo", "checkmark": "object-select", "chevron.down": "pan-down",
    "chevron.left": "pan-start",
    "chevron.backward": "pan-start", "chevron.right": "pan-end", "chevron.forward": "pan-end",
    "chevron.up": "pan-up",
    "circle": "radio", "clock": "document-open-recent", "doc": "text-x-generic", "doc.on.doc": "edit-copy",
    "doc.on.clipboard": "edit-paste", "ellipsis": "view-more-horizontal", "envelope": "mail-unread",
    "exclamationmark": "dialog-warning", "eye": "view-reveal", "eye.slash": "view-conceal",
    "film": "video-x-generic",
    "flag": "emoji-flags", "folder": "folder", "folder.badge.plus": "folder-new", "gear": "emblem-system",
    "gearshape": "emblem-system", "globe": "web-browser", "heart": "emblem-favorite", "house": "user-home",
    "info": "dialog-information", "italic": "format-text-italic", "line.3.horizontal": "open-menu",
    "line.horizontal.3": "open-menu", "link": "insert-link", "list.bullet": "view-list",
    "location": "find-location",
    "lock": "changes-prevent", "lock.open": "changes-allow", "magnifyingglass": "system-search",
    "mappin": "mark-location", "minus": "list-remove", "music": "audio-x-generic",
    "paperclip": "mail-attachment",
    "paperplane": "mail-send", "pause": "media-playback-pause", "pencil": "document-edit",
    "person": "avatar-default",
    "person.2": "system-users", "phone": "phone", "photo": "image-x-generic", "pin": "view-pin",
    "play": "media-playback-start", "plus": "list-add", "printer": "printer",
    "questionmark": "dialog-question",
    "scissors": "edit-cut", "sidebar.left": "sidebar-show", "square": "checkbox",
    "square.and.arrow.down": "document-save",
    "square.and.arrow.up": "send-to", "square.and.pencil": "document-edit", "square.grid.2x2": "view-grid",
    "star": "non-starred", "star.fill": "starred", "stop": "media-playback-stop", "trash": "user-trash",
    "tray": "folder-download", "underline": "format-text-underline", "video": "camera-video",
    "xmark": "window-close",
  ]

  /// Has icons that are made from now on come from a theme.
  package static func useTheme(named name: String) { state.withLock { $0 = State(themeName: name) } }

  static func pixels(named name: String) -> CGImage? {
    state.withLock { state in
      if let known = state.icons[name] { return known }
      let theme = state.theme ?? makeTheme(named: state.themeName)
      let pixels = draw(iconName(for: name) + "-symbolic", from: theme)
      state.theme = theme
      state.icons[name] = pixels
      return pixels
    }
  }

  /// Returns the coloured icon for the first of some names that the display's theme has.
  @MainActor package static func picture(named names: [String], side: CGFloat) -> UIImage? {
    // GTK has read this theme in the background already.
    let theme = Object<GtkIconTheme>(
      retaining: gdk_display_get_default().flatMap(gtk_icon_theme_get_for_display))
    let scale = UIGraphicsImageRendererFormat.defaultScale
    let node = names.lazy.compactMap { render($0, side: side, scale: scale, from: theme) }.first { _ in true }
    return node?.image(of: CGRect(x: 0, y: 0, width: side, height: side), scale: scale).map {
      UIImage(cgImage: $0, scale: scale)
    }
  }

  private static func iconName(for symbol: String) -> String {
    let parts = symbol.split(separator: ".")
    return parts.indices.reversed().lazy.compactMap { iconNames[parts[...$0].joined(separator: ".")] }.first
      ?? symbol
  }

  private static func makeTheme(named name: String) -> Object<GtkIconTheme>? {
    let theme = Object<GtkIconTheme>(owning: gtk_icon_theme_new())
    gtk_icon_theme_set_theme_name(theme?.gtkIconTheme, name)
    return theme
  }

  private static func draw(_ name: String, from theme: Object<GtkIconTheme>?) -> CGImage? {
    let node = render(name, side: side, scale: scale, from: theme)
    return node?.tinted(RGBA(0, 0, 0))?.image(of: CGRect(x: 0, y: 0, width: side, height: side), scale: scale)
  }

  private static func render(_ name: String, side: CGFloat, scale: CGFloat, from theme: Object<GtkIconTheme>?)
    -> RenderNode?
  {
    guard gtk_icon_theme_has_icon(theme?.gtkIconTheme, name) != 0 else { return nil }
    let icon = Object<GdkPaintable>(
      owning: gtk_icon_theme_lookup_icon(
        theme?.gtkIconTheme, name, nil, Int32(side * scale), 1, GTK_TEXT_DIR_LTR,
        GtkIconLookupFlags(rawValue: 0)))
    return icon?.render(at: CGSize(width: side, height: side))
  }
}

private enum GtkIconTheme: OpaqueClass { static let type = gtk_icon_theme_get_type() }
extension Object<GtkIconTheme> { fileprivate var gtkIconTheme: OpaquePointer { OpaquePointer(raw) } }
