import DragKitItems
import DragKitSystem
import Foundation

/// A property's bytes, before they are decoded. In vCard 2.1 each may have its own charset and encoding.
struct VCardLine {
  private static let quotedPrintable = "QUOTED-PRINTABLE"
  private static let base64: Set = ["B", "BASE64"]
  private static let encodings = base64.union([quotedPrintable, "7BIT", "8BIT"])

  var bytes: [UInt8]
  private var head: VCardProperty
  private let encoding: String?

  var isQuotedPrintable: Bool { encoding == Self.quotedPrintable }
  var isBase64: Bool { encoding.map(Self.base64.contains) ?? false }

  /// Splits a line at the first colon that is not in quotes, or returns `nil` if it is no property.
  init?(_ line: [UInt8], number: Int) {
    let sides = line[...].split(outsideQuotesAt: ":", maxSplits: 1)
    guard sides.count == 2 else { return nil }
    let words = sides[0].split(outsideQuotesAt: ";")
    guard let (group, name) = Self.groupAndName(in: words[0].word) else { return nil }
    head = VCardProperty(
      group: group?.lowercased(), name: name.uppercased(),
      parameters: words.dropFirst().flatMap(Self.parameters), value: "", line: number)
    encoding = head[parameter: "ENCODING"]?.uppercased()
    bytes = Array(sides[1])
  }

  /// Removes the equals sign with which quoted-printable goes on in the next line, and returns whether there was one.
  mutating func removeSoftBreak() -> Bool {
    guard let last = trimmedBytes.indices.last, bytes[last] == UInt8(ascii: "=") else { return false }
    bytes.removeSubrange(last...)
    return true
  }

  /// Returns the property in the form of vCard 3.0.
  func decoded(isVersion2: Bool) throws(CNError) -> VCardProperty {
    guard encoding.map(Self.encodings.contains) != false else {
      throw CNError(line: head.line, "has the unknown encoding \(encoding ?? "")")
    }
    var property = head
    property.parameters.removeAll { $0.name == "ENCODING" || $0.name == "CHARSET" }
    if isBase64 {
      property.parameters.append(.init(name: "ENCODING", value: "b"))
      property.value = String(decoding: bytes.filter { !$0.isBlank }, as: UTF8.self)
      return property
    }
    do {
      let data = Data(isQuotedPrintable ? unquotedBytes[...] : trimmedBytes)
      let text = try TextEncoding.decode(data, charset: head[parameter: "CHARSET"] ?? "utf-8")
      // Version 2.1 escapes nothing but semicolons.
      property.value = text.escaping(isVersion2 ? "\\" : "", exceptBefore: ";")
      return property
    } catch {
      throw CNError(line: head.line, "cannot be read: \(error.explanation)")
    }
  }

  /// Editors and mail leave spaces at the ends of lines.
  private var trimmedBytes: ArraySlice<UInt8> {
    bytes.dropLast(bytes.reversed().prefix(while: \.isBlank).count)
  }

  /// An equals sign that no two hexadecimal digits follow stands for itself.
  private var unquotedBytes: [UInt8] {
    var result: [UInt8] = []
    var rest = trimmedBytes
    while let byte = rest.popFirst() {
      let digits = rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      let isQuoted = byte == UInt8(ascii: "=") && digits.count == 2
      result.append(isQuoted ? UInt8(digits[0] * 16 + digits[1]) : byte)
      if isQuoted { rest.removeFirst(2) }
    }
    return result
  }

  /// Takes apart a word such as `item1.TEL`, or returns `nil` if it has characters that no name has.
  private static func groupAndName(in word: String) -> (group: Substring?, name: Substring)? {
    guard !word.isEmpty, word.allSatisfy({ $0.isLetter || $0.isNumber || "_-.".contains($0) }) else {
      return nil
    }
    guard let dot = word.lastIndex(of: ".") else { return (nil, word[...]) }
    let (group, name) = (word[..<dot], word[dot...].dropFirst())
    return group.isEmpty || name.isEmpty ? nil : (group, name)
  }

  /// Returns a parameter for each type in a list. Version 2.1 may give a type or an encoding with no name.
  private static func parameters(in bytes: ArraySlice<UInt8>) -> [VCardProperty.Parameter] {
    let sides = bytes.split(outsideQuotesAt: "=", maxSplits: 1).map(\.word)
    let value = sides[sides.count - 1].filter { $0 != "\"" }
    let implied = encodings.contains(value.uppercased()) ? "ENCODING" : "TYPE"
    let name = sides.count == 2 ? sides[0].uppercased() : implied
    let values = name == "TYPE" ? value.split(separator: ",").map(String.init) : [value]
    return values.map { .init(name: name, value: $0.trimmingCharacters(in: .whitespaces)) }
  }
}

extension UInt8 {
  var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
}

extension ArraySlice<UInt8> {
  /// The bytes as text, without the spaces around them.
  var word: String { String(decoding: self, as: UTF8.self).trimmingCharacters(in: .whitespaces) }

  fileprivate func split(outsideQuotesAt separator: Unicode.Scalar, maxSplits: Int = .max) -> [Self] {
    var isQuoted = false
    return split(maxSplits: maxSplits, omittingEmptySubsequences: false) { byte in
      if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
      return !isQuoted && byte == UInt8(ascii: separator)
    }
  }
}
