import Foundation

/// What one `style` attribute says, with each shorthand taken apart.
struct Declarations {
  /// The properties that are read.
  enum Property: String, CaseIterable {
    case display, position, float, color, visibility
    case fontFamily = "font-family"
    case fontSize = "font-size"
    case fontStyle = "font-style"
    case fontWeight = "font-weight"
    case flexDirection = "flex-direction"
    case listStyleType = "list-style-type"
    case textAlign = "text-align"
    case textDecoration = "text-decoration"
    case verticalAlign = "vertical-align"
    case whiteSpace = "white-space"

    // These only tell whether an element can be seen.
    case animation, clip, flex, height, left, opacity, overflow, padding, top, transform, width
    case clipPath = "clip-path"
    case contentVisibility = "content-visibility"
    case maxHeight = "max-height"
    case minHeight = "min-height"
    case textIndent = "text-indent"
  }

  private static let fallbackLimit = 8
  /// The values that any property can have.
  private static let keywords: Set = ["inherit", "initial", "unset", "revert", "revert-layer"]
  /// Longhands that are the only part of their shorthands to be read.
  private static let synonyms: [String: Property] = [
    "text-decoration-line": .textDecoration, "white-space-collapse": .whiteSpace, "overflow-y": .overflow,
    "animation-name": .animation, "flex-grow": .flex, "flex-flow": .flexDirection,
  ]

  /// All that each property is given, since the earlier values stand in for a later one that is not understood.
  private var values: [Property: [String]] = [:]

  init(_ style: String = "") {
    var important: [(name: String, value: String)] = []
    for declaration in CSS.split(style, at: { $0 == UInt8(ascii: ";") }).map(\.utf8) {
      guard let colon = declaration.firstIndex(of: UInt8(ascii: ":")) else { continue }
      let name = CSS.trimmed(declaration[..<colon]).lowercased()
      let value = declaration[colon...].dropFirst()
      if let mark = value.lastIndex(of: UInt8(ascii: "!")),
        CSS.trimmed(value[mark...].dropFirst()).lowercased() == "important"
      {
        important.append((name, CSS.trimmed(value[..<mark])))
      } else {
        declare(name, as: CSS.trimmed(value))
      }
    }
    for (name, value) in important { declare(name, as: value) }
  }

  /// A property's last value, in lower case. Setting `nil` leaves it as it was.
  subscript(property: Property) -> String? {
    get { values[property]?.last?.lowercased() }
    set {
      if let newValue { values[property] = (values[property] ?? []).suffix(Self.fallbackLimit) + [newValue] }
    }
  }

  /// Returns a property's values as they are spelled, from the last to the first.
  func spellings(of property: Property) -> [String] { values[property]?.reversed() ?? [] }

  private mutating func declare(_ name: String, as value: String) {
    guard !value.isEmpty else { return }
    switch name {
    case "all": declareKeyword(value, for: Property.allCases)
    case "font": declareFont(value)
    case "list-style": declareListStyle(value)
    case "padding-top", "padding-bottom": if CSS.length(value) != 0 { self[.padding] = value }
    default: if let property = Property(rawValue: name) ?? Self.synonyms[name] { self[property] = value }
    }
  }

  /// Gives some properties a value that any can have, and returns whether it is one of those.
  @discardableResult
  private mutating func declareKeyword(_ value: String, for properties: [Property]) -> Bool {
    guard Self.keywords.contains(value.lowercased()) else { return false }
    for property in properties { self[property] = value }
    return true
  }

  /// Reads a value such as `italic 700 12px/1.5 Georgia, serif`.
  private mutating func declareFont(_ value: String) {
    guard !declareKeyword(value, for: [.fontFamily, .fontSize, .fontStyle, .fontWeight]) else { return }
    let words = CSS.words(of: CSS.split(value) { $0 == UInt8(ascii: "/") }.joined(separator: "/"))
    let sizes = words.map { String($0.lowercased().prefix { $0 != "/" }) }
    func isSize(_ word: String) -> Bool {
      (Int(word) ?? 0) == 0 && CSS.fontSize(word, parent: 1, medium: 1) != nil
    }
    guard let size = sizes.firstIndex(where: isSize) else { return }
    self[.fontStyle] = sizes[..<size].first { CSS.isItalic($0) == true } ?? "normal"
    self[.fontWeight] = sizes[..<size].first { $0 != "normal" && CSS.weight($0) != nil } ?? "normal"
    self[.fontSize] = sizes[size]
    self[.fontFamily] = words[(size + 1)...].joined(separator: " ")
  }

  private mutating func declareListStyle(_ value: String) {
    let words = CSS.words(of: value).filter { !["inside", "outside"].contains($0.lowercased()) }
    let types = words.filter { !$0.lowercased().hasPrefix("url(") }
    // A bullet stands in for a picture.
    self[.listStyleType] =
      types.first { $0.lowercased() != "none" } ?? (types == words ? types.first : nil) ?? "disc"
  }
}
