import DragKitItems

/// The names under which the desktop carries each kind of data.
package enum MIMEType {
  package static let uriList = "text/uri-list"
  package static let utf8Text = "text/plain;charset=utf-8"
  /// The invitation to the direct line.
  package static let line = "application/x-dragkit-line"
  /// All that a drag with nothing for other programs offers. It has no data.
  package static let nothing = "application/x-dragkit-private"

  static let plainText = "text/plain"
  /// Chromium reads `text/plain` as Windows-1252 unless this is offered too.
  static let x11Text = "UTF8_STRING"
  static let html = "text/html"
  static let mozillaLink = "text/x-moz-url"
  static let netscapeLink = "_NETSCAPE_URL"
  /// Thunar and its relatives paste files from this type alone.
  static let copiedFiles = "x-special/gnome-copied-files"
  static let mateCopiedFiles = "x-special/mate-copied-files"
  /// Clipboard managers neither store nor sync a copy that has this type.
  package static let secrecyHint = "x-kde-passwordManagerHint"
  static let bytes = "application/octet-stream"
  /// Asks an X11 source to save its files where the target has said. The answer is `S` if it has, and `E` if not.
  package static let directSave = "XdndDirectSave0"

  private static let color = "application/x-color"
  /// Put before the identifier of a type that has no MIME type of its own.
  static let identifierPrefix = "application/x-uti."

  /// Returns a name in the one spelling that is compared: in lower case, without spaces or quotes.
  static func normalized(_ name: String) -> String {
    name.lowercased().filter { !$0.isWhitespace && $0 != "\"" }
  }

  /// Returns the name that a type goes out under, or `nil` if it stays on the direct line.
  static func name(of type: UTType) -> String? {
    if type == .uiKitColor { return color }
    guard !type.staysOnDirectLine, type.identifier.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }) else {
      return nil
    }
    return type.preferredMIMEType ?? identifierPrefix + type.identifier
  }

  /// Returns the type that a name stands for.
  static func type(named name: String) -> UTType? {
    if normalized(name) == color { return .uiKitColor }
    guard name.lowercased().hasPrefix(identifierPrefix) else { return UTType(mimeType: name) }
    let identifier = String(name.dropFirst(identifierPrefix.count))
    return UTType(identifier) ?? UTType(unchecked: identifier)
  }

  /// Returns the value of a name's `charset` parameter, in lower case.
  static func charset(of name: String) -> String? {
    normalized(name).split(separator: ";").first { $0.hasPrefix("charset=") }.map { String($0.dropFirst(8)) }
  }
}
