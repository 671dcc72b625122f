extension UInt8 {
  /// Whether the byte stands for itself anywhere in a URL.
  package var isUnreservedInURL: Bool {
    self < 0x80 && (Character(Unicode.Scalar(self)).isLetter || "0123456789-._~".utf8.contains(self))
  }

  var hexDigitValue: UInt8? {
    self < 0x80 ? Character(Unicode.Scalar(self)).hexDigitValue.map(UInt8.init) : nil
  }
}

extension Sequence<UInt8> {
  /// Returns the bytes as text, with `%XX` for each that `isKept` rejects.
  package func percentEncoded(keeping isKept: (UInt8) -> Bool) -> String {
    let digits = Array("0123456789ABCDEF".utf8)
    let encoded = flatMap {
      isKept($0) ? [$0] : [UInt8(ascii: "%"), digits[Int($0 >> 4)], digits[Int($0 & 15)]]
    }
    return String(decoding: encoded, as: UTF8.self)
  }

  /// The bytes with each `%XX` decoded once. A `%` that begins no such escape stands for itself.
  package var percentDecoded: [UInt8] {
    var rest = Array(self)[...]
    var decoded: [UInt8] = []
    while let byte = rest.popFirst() {
      let digits = byte == UInt8(ascii: "%") ? rest.prefix(2).compactMap(\.hexDigitValue) : []
      if digits.count == 2 {
        decoded.append(digits[0] << 4 | digits[1])
        rest = rest.dropFirst(2)
      } else {
        decoded.append(byte)
      }
    }
    return decoded
  }
}
