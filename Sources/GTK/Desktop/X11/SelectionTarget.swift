import DragKitWire
import Foundation

/// A name under which X11 programs can ask for one of an offer's types.
struct SelectionTarget: Sendable {
  let name: String
  /// The type that the answer says it has.
  let typeName: String
  /// The type of the offer that the answer is made from.
  let mimeType: String
  var encode: @Sendable (Data) -> Data = { $0 }

  /// Returns the offer's own types, and the old names for text that GDK lists beside them.
  static func all(for mimeTypes: [String]) -> [SelectionTarget] {
    let own = mimeTypes.map { SelectionTarget(name: $0, typeName: $0, mimeType: $0) }
    let text = MIMEType.utf8Text
    guard mimeTypes.contains(text) else { return own }
    return own + [
      SelectionTarget(name: "TEXT", typeName: "UTF8_STRING", mimeType: text),
      SelectionTarget(name: "STRING", typeName: "STRING", mimeType: text) { utf8 in
        Data(
          String(decoding: utf8, as: UTF8.self).unicodeScalars.map {
            UInt8(exactly: $0.value) ?? UInt8(ascii: "?")
          })
      },
      // These two escapes switch compound text to UTF-8 and back.
      SelectionTarget(name: "COMPOUND_TEXT", typeName: "COMPOUND_TEXT", mimeType: text) { utf8 in
        Data("\u{1B}%G".utf8) + utf8 + Data("\u{1B}%@".utf8)
      },
    ]
  }
}
