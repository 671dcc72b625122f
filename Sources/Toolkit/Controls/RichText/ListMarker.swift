import Foundation

/// A kind of bullet or numbering, known by its value of CSS's `list-style-type`.
package struct ListMarker: Hashable, Sendable {
  package static let unmarked = ListMarker(checked: "none")

  private static let bullets = ["disc": "• ", "circle": "◦ ", "square": "▪ ", "none": ""]
  private static let synonyms = [
    "lower-latin": "lower-alpha", "upper-latin": "upper-alpha", "disclosure-open": "disc",
    "disclosure-closed": "disc",
  ]
  /// The values of HTML's `type` attribute.
  private static let types = [
    "1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman",
  ]

  // A literal is compiled each time that it is evaluated. This has no closures, so any thread may match it.
  private nonisolated(unsafe) static let quotedPattern = /["']([^"'\\\t\r\n]{0,12})["']/

  /// A keyword, or the bullet itself in double quotes. It is safe to write in a style.
  package let name: String

  private init(checked name: String) { self.name = name }

  package init?(name: String) {
    let isKeyword = name.first != "-" && name.allSatisfy { $0.isASCII && ($0.isLetter || $0 == "-") }
    if isKeyword, (1...41).contains(name.count) {
      self.name = Self.synonyms[name.lowercased()] ?? name.lowercased()
    } else if let quoted = name.wholeMatch(of: Self.quotedPattern) {
      self.name = "\"\(quoted.1)\""
    } else {
      return nil
    }
  }

  /// Reads HTML's `type` attribute.
  package init?(type: String) {
    let bullet = type.lowercased()
    guard let name = Self.types[type] ?? (Self.bullets[bullet] == nil ? nil : bullet) else { return nil }
    self.name = name
  }

  /// Returns the bullet that browsers give a list inside so many others.
  package static func bullet(atDepth depth: Int) -> ListMarker {
    ListMarker(checked: depth == 0 ? "disc" : depth == 1 ? "circle" : "square")
  }

  /// The value of HTML's `type` attribute for a numbering that has one.
  package var type: String? { Self.types.first { $0.value == name }?.key }

  package var isNumbered: Bool { bullet == nil }

  /// Whether its signs are known here, and not stood in for by digits.
  package var isKnown: Bool { !isNumbered || name == "decimal" || sign(for: 1) != nil }

  private var bullet: String? {
    guard name.hasPrefix("\"") else { return Self.bullets[name] }
    let symbol = name.dropFirst().dropLast().trimmingCharacters(in: .whitespaces)
    return symbol.isEmpty ? "" : symbol + " "
  }

  /// A numbering that is not known here, or that has no sign for a number, gives digits.
  func label(for number: Int) -> String {
    if let bullet { return bullet }
    let sign = sign(for: number) ?? String(number)
    return "\(name.hasPrefix("upper") ? sign.uppercased() : sign). "
  }

  private func sign(for number: Int) -> String? {
    switch name {
    case "decimal-leading-zero": (0...9).contains(number) ? "0\(number)" : nil
    case "lower-alpha", "upper-alpha": Self.letters(for: number, from: "abcdefghijklmnopqrstuvwxyz")
    case "lower-greek": Self.letters(for: number, from: "αβγδεζηθικλμνξοπρστυφχψω")
    case "lower-roman", "upper-roman": Self.romanNumeral(for: number)
    default: nil
    }
  }

  /// Counts as a spreadsheet's columns do, so that "aa" follows "z".
  private static func letters(for number: Int, from alphabet: String) -> String? {
    guard number > 0 else { return nil }
    let letters = Array(alphabet)
    let (higher, last) = (number - 1).quotientAndRemainder(dividingBy: letters.count)
    return (Self.letters(for: higher, from: alphabet) ?? "") + String(letters[last])
  }

  private static func romanNumeral(for number: Int) -> String? {
    guard (1..<4000).contains(number) else { return nil }
    let signs: KeyValuePairs = [
      1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl", 10: "x", 9: "ix",
      5: "v",
      4: "iv", 1: "i",
    ]
    var rest = number
    return signs.map { value, sign in
      defer { rest %= value }
      return String(repeating: sign, count: rest / value)
    }.joined()
  }
}
