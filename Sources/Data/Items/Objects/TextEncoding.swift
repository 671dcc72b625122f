internal import DragKitCGIO
import DragKitSystem
import Foundation

/// Text to and from bytes. The encoding is what the source declares, and is never guessed.
package enum TextEncoding {
  /// Decodes text exactly, by the name of its charset. UTF-16 with no byte-order mark is little-endian.
  package static func decode(_ data: Data, charset: String) throws -> String {
    let utf8 =
      switch charset.lowercased() {
      case "utf-8": data
      // Browsers send links so. Left to itself, glibc's iconv would agree, and GNU's and musl's would not.
      case "utf-16" where !isMarkedAsUTF16(data): try convertToUTF8(data, from: "utf-16le")
      default: try convertToUTF8(data, from: charset)
      }
    guard let text = utf8.withUnsafeBytes({ String(validating: $0, as: UTF8.self) }) else {
      throw Failure("the text is not valid UTF-8, and its source names no other encoding")
    }
    return text
  }

  /// Decodes text whose source names no charset. It is UTF-8 unless a byte-order mark declares UTF-16.
  ///
  /// Chromium marks its HTML so, and Notepad its files.
  package static func decode(_ data: Data) throws -> String {
    let text = withoutFraming(try decode(data, charset: isMarkedAsUTF16(data) ? "utf-16" : "utf-8"))
    // Unmarked UTF-16 is often valid UTF-8 too, and would pass as letters with NULs between them.
    guard !text.utf8.contains(0) else {
      throw Failure(
        "the text holds NULs and its source names no encoding; send it as UTF-8, or load it as data")
    }
    return text
  }

  /// Returns text without a byte-order mark, or the NUL with which GTK 3 and browsers end X11's text targets.
  package static func withoutFraming(_ text: String) -> String {
    guard text.unicodeScalars.first == "\u{FEFF}" || text.utf8.last == 0 else { return text }
    let scalars = text.unicodeScalars.dropFirst(text.unicodeScalars.first == "\u{FEFF}" ? 1 : 0)
    let end = scalars.lastIndex { $0 != "\0" }.map(scalars.index(after:)) ?? scalars.startIndex
    return String(scalars[..<end])
  }

  package static func encode(_ text: String, as type: UTType) -> Data {
    guard type == .utf16PlainText || type == .utf16ExternalPlainText else { return Data(text.utf8) }
    let units = (type == .utf16ExternalPlainText ? [0xFEFF] : []) + text.utf16
    return units.map(\.littleEndian).withUnsafeBytes { Data($0) }
  }

  package static func isMarkedAsUTF16(_ data: some Collection<UInt8>) -> Bool {
    data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
  }

  private static func convertToUTF8(_ data: Data, from charset: String) throws -> Data {
    guard !data.isEmpty else { return data }
    var count: gsize = 0
    do {
      let converted = try data.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
        return try throwingGError { g_convert(start, bytes.count, "UTF-8", charset, nil, &count, $0) }
      }
      defer { g_free(converted) }
      return Data(UnsafeRawBufferPointer(start: converted, count: Int(count)))
    } catch {
      throw Failure("the text cannot be read as \(charset): \(error.explanation)")
    }
  }
}
