/// Text to and from the bytes that programs really send.
package enum TextEncoding {
  private static let byteOrderMarks: [(bytes: [UInt8], encoding: String.Encoding)] = [
    ([0xEF, 0xBB, 0xBF], .utf8), ([0xFF, 0xFE], .utf16LittleEndian), ([0xFE, 0xFF], .utf16BigEndian),
  ]

  /// Decodes text, without its byte-order mark or trailing NULs.
  ///
  /// A mark decides the encoding. Without one, text in which NULs fall as they do in UTF-16 is UTF-16,
  /// and anything else is `assumed`.
  package static func decode(_ data: Data, assuming assumed: String.Encoding = .utf8) throws -> String {
    let mark = byteOrderMarks.first { data.starts(with: $0.bytes) }
    let bytes = Array(data.dropFirst(mark?.bytes.count ?? 0))
    let encoding = mark?.encoding ?? (assumed == .utf8 ? evidentUTF16(in: bytes) : nil) ?? assumed
    let isWide = encoding == .utf16LittleEndian || encoding == .utf16BigEndian
    let text = isWide ? decodeUTF16(bytes, isBigEndian: encoding == .utf16BigEndian) : decode(bytes, encoding)
    guard let text else {
      throw Failure(
        "the text is not valid \(isWide ? "UTF-16" : "UTF-8"), and its source names no other encoding")
    }
    return text
  }

  package static func encode(_ text: String, as type: UTType) -> Data {
    guard type == .utf16PlainText || type == .utf16ExternalPlainText else { return Data(text.utf8) }
    let units = (type == .utf16ExternalPlainText ? [0xFEFF] : []) + text.utf16
    return units.map(\.littleEndian).withUnsafeBytes { Data($0) }
  }

  private static func decode(_ bytes: [UInt8], _ encoding: String.Encoding) -> String? {
    let bytes = bytes.withoutTrailingZeros
    return encoding == .utf8
      ? String(validating: bytes, as: UTF8.self) : String(bytes: bytes, encoding: encoding)
  }

  private static func decodeUTF16(_ bytes: [UInt8], isBigEndian: Bool) -> String? {
    // Some programs end wide text with a narrow NUL.
    guard bytes.count.isMultiple(of: 2) || bytes.last == 0 else { return nil }
    let units = stride(from: 0, to: bytes.count - 1, by: 2).map {
      UInt16(bytes[$0]) | UInt16(bytes[$0 + 1]) << 8
    }
    return String(
      validating: units.withoutTrailingZeros.map { isBigEndian ? $0.byteSwapped : $0 }, as: UTF16.self)
  }

  /// Latin letters, digits and spaces each leave a NUL in UTF-16, always on the same side of a pair.
  private static func evidentUTF16(in bytes: [UInt8]) -> String.Encoding? {
    let sample = bytes.withoutTrailingZeros.prefix(4096)
    let zeros = sample.indices.filter { sample[$0] == 0 }
    guard !zeros.isEmpty, zeros.count * 8 >= sample.count || String(validating: bytes, as: UTF8.self) == nil
    else {
      return nil
    }
    return zeros.count { $0.isMultiple(of: 2) } * 2 > zeros.count ? .utf16BigEndian : .utf16LittleEndian
  }
}

extension Array where Element: BinaryInteger {
  fileprivate var withoutTrailingZeros: ArraySlice<Element> { self[..<((lastIndex { $0 != 0 } ?? -1) + 1)] }
}
