/// One path component that is safe to create.
///
/// It has no slash, is neither `.` nor `..`, and fits the kernel's 255 bytes.
package struct FileName: Hashable, Sendable {
  private static let byteLimit = 255
  private static let extensionLimit = 16
  private static let dot = UInt8(ascii: ".")

  package let filenameExtension: String
  private let stemBytes: [UInt8]

  /// Makes a name out of anyone's suggestion. Slashes and control characters become `_`.
  package init(_ suggestion: String) {
    let isSafe = { (scalar: Unicode.Scalar) in
      scalar != "/" && !(0..<0x20).contains(scalar.value) && !(0x7F..<0xA0).contains(scalar.value)
    }
    let scalars = suggestion.unicodeScalars
    let safe =
      scalars.allSatisfy(isSafe)
      ? suggestion : String(String.UnicodeScalarView(scalars.map { isSafe($0) ? $0 : "_" }))
    let name = FileName(splitting: Array(safe.utf8))
    let isBlank = name.stemBytes.allSatisfy { $0 == Self.dot || $0 == UInt8(ascii: " ") }
    self = isBlank ? FileName(stem: Array("Untitled".utf8), extension: name.filenameExtension) : name
  }

  /// Takes the name of a file byte for byte, whether or not it is text.
  package init(of path: FilePath) {
    let bytes = path.nameBytes
    let namesNoEntry = bytes.count <= 2 && bytes.allSatisfy { $0 == Self.dot }
    self = namesNoEntry ? FileName("") : FileName(splitting: bytes)
  }

  private init(splitting bytes: [UInt8]) {
    guard let dot = bytes.lastIndex(of: Self.dot), dot > 0,
      let suffix = String(validating: bytes[(dot + 1)...], as: UTF8.self),
      (1...Self.extensionLimit).contains(suffix.utf8.count),
      Self.isWord(suffix)
    else {
      self.init(stem: bytes, extension: "")
      return
    }
    self.init(stem: Array(bytes[..<dot]), extension: suffix)
  }

  private static func isWord(_ text: String) -> Bool {
    // Nearly every extension is in ASCII's small letters, which need none of Unicode's tables.
    text.utf8.allSatisfy((UInt8(ascii: "a")...UInt8(ascii: "z")).contains)
      || text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "+" }
  }

  /// Cuts the stem, between characters, if the whole would not fit.
  private init(stem: [UInt8], ending: String = "", extension suffix: String) {
    let room = Self.byteLimit - ending.utf8.count - (suffix.isEmpty ? 0 : suffix.utf8.count + 1)
    let cut = stem.count <= room ? stem.count : stem[1...room].lastIndex { !UTF8.isContinuation($0) } ?? room
    stemBytes = stem[..<cut] + Array(ending.utf8)
    filenameExtension = suffix
  }

  var bytes: [UInt8] {
    filenameExtension.isEmpty ? stemBytes : stemBytes + [Self.dot] + filenameExtension.utf8
  }

  /// The name without its extension, as text.
  package var stem: String { String(decoding: stemBytes, as: UTF8.self) }

  /// The name as text, with a replacement character for bytes that are not UTF-8.
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Returns the name with a number before its extension, as in "photo 2.png" and "src 2.tar.gz".
  package func numbered(_ number: Int) -> FileName {
    let inner = FileName(splitting: stemBytes)
    return inner.filenameExtension.lowercased() == "tar"
      ? FileName(
        stem: inner.stemBytes, ending: " \(number).\(inner.filenameExtension)", extension: filenameExtension)
      : FileName(stem: stemBytes, ending: " \(number)", extension: filenameExtension)
  }
}
