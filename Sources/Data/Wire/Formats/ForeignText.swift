import DragKitItems
import Foundation

/// Plain text and HTML from another program.
package enum ForeignText {
  /// Returns the text that was sent under a MIME type or X11 target, with `\n` ending its lines.
  package static func decode(_ data: Data, sentAs name: String) throws -> String {
    guard let charset = charset(of: name) else { return withNewlines(try TextEncoding.decode(data)) }
    return withNewlines(TextEncoding.withoutFraming(try TextEncoding.decode(data, charset: charset)))
  }

  /// GTK 3 ends the lines of `text/plain` with CRLF.
  private static func withNewlines(_ text: String) -> String {
    guard text.utf8.contains(0x0D) else { return text }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count)
    var followsReturn = false
    for byte in text.utf8 {
      if byte != 0x0A || !followsReturn { bytes.append(byte == 0x0D ? 0x0A : byte) }
      followsReturn = byte == 0x0D
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func charset(of name: String) -> String? {
    switch MIMEType.normalized(name) {
    case "utf8_string": "utf-8"
    case "string": "iso-8859-1"
    default: MIMEType.charset(of: name).flatMap { $0.isEmpty ? nil : $0 }
    }
  }
}
