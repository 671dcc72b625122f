extension UInt8 {
  /// Whether the byte stands for itself anywhere in a URL.
  package var isUnreservedInURL: Bool {
    switch Unicode.Scalar(self) {
    case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
    default: false
    }
  }

  var hexDigitValue: UInt8? {
    switch Unicode.Scalar(self) {
    case "0"..."9": self - UInt8(ascii: "0")
    case "a"..."f": self - UInt8(ascii: "a") + 10
    case "A"..."F": self - UInt8(ascii: "A") + 10
    default: nil
    }
  }
}

extension Sequence<UInt8> {
  /// Returns the bytes as text, with `%XX` for each that `isKept` rejects.
  package func percentEncoded(keeping isKept: (UInt8) -> Bool) -> String {
    let bytes = Array(self)
    var encoded: [UInt8] = []
    encoded.reserveCapacity(bytes.count * 3)
    for byte in bytes {
      if isKept(byte) {
        encoded.append(byte)
      } else {
        encoded += [UInt8(ascii: "%"), hexDigits[Int(byte >> 4)], hexDigits[Int(byte & 15)]]
      }
    }
    return String(decoding: encoded, as: UTF8.self)
  }

  /// The bytes with each `%XX` decoded once. A `%` that begins no such escape stands for itself.
  package var percentDecoded: [UInt8] {
    var bytes = Array(self)
    var read = 0
    var written = 0
    while read < bytes.count {
      if bytes[read] == UInt8(ascii: "%"), read + 2 < bytes.count, let high = bytes[read + 1].hexDigitValue,
        let low = bytes[read + 2].hexDigitValue
      {
        bytes[written] = high << 4 | low
        read += 3
      } else {
        bytes[written] = bytes[read]
        read += 1
      }
      written += 1
    }
    bytes.removeLast(read - written)
    return bytes
  }
}

private let hexDigits = Array("0123456789ABCDEF".utf8)
