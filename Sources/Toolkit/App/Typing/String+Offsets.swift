// GTK counts text in bytes or in scalars, where DragKit counts UTF-16. An offset beyond either end is cut to it.
extension String {
  func utf16Offset(ofScalar index: Int) -> Int {
    String(unicodeScalars.prefix(Swift.max(index, 0))).utf16.count
  }

  func scalarOffset(atUTF16 offset: Int) -> Int {
    unicodeScalars.distance(from: startIndex, to: index(atUTF16: offset))
  }

  func utf8Offset(atUTF16 offset: Int) -> Int32 {
    Int32(utf8.distance(from: startIndex, to: index(atUTF16: offset)))
  }

  /// The text with a space for each NUL, which would end it for C.
  var withoutNULs: String { String(decoding: utf8.map { $0 == 0 ? UInt8(ascii: " ") : $0 }, as: UTF8.self) }

  private func index(atUTF16 offset: Int) -> Index {
    Index(utf16Offset: Swift.min(Swift.max(offset, 0), utf16.count), in: self)
  }
}
