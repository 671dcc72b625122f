import Foundation

/// Some MathML as one would type it on a line, such as `(a+b)/x^2`.
struct Formula {
  /// What a formula is at its top, or at one of its ends.
  private enum Form {
    case token, row, fraction, power, subscripted
  }

  private static let brackets: [Character: Character] = ["(": ")", "[": "]", "{": "}", "|": "|", "⟨": "⟩"]
  /// The combining mark for each sign that is put over a letter.
  private static let accents: [String: String] = [
    "^": "\u{302}", "ˆ": "\u{302}", "~": "\u{303}", "˜": "\u{303}", "¯": "\u{304}", "ˉ": "\u{304}",
    "‾": "\u{304}",
    "˙": "\u{307}", "¨": "\u{308}", "→": "\u{20D7}", "\u{20D7}": "\u{20D7}",
  ]

  private(set) var text: String
  private var form: Form
  private var firstForm: Form
  private var lastForm: Form

  private init(_ text: String, _ form: Form = .token) {
    (self.text, self.form, firstForm, lastForm) = (text, form, form, form)
  }

  init(_ node: HTMLNode) {
    if let words = node.text {
      self.init(Self.visibleSigns(in: words))
    } else if node.name == "mtext" {
      self.init(node.allText)
    } else {
      self.init(node, parts: node.nonBlankChildren.map(Formula.init))
    }
  }

  private init(_ element: HTMLNode, parts: [Formula]) {
    switch (element.name, parts.count) {
    case ("annotation", _), ("annotation-xml", _), ("mphantom", _): self.init("")
    case ("mspace", _): self.init(" ")
    // With no line between them, as in a binomial coefficient, they are a column.
    case ("mfrac", 2) where element["linethickness"].flatMap { CSS.length($0) } == 0, ("mtable", _):
      self.init(parts.map(\.text).joined(separator: "; "), .row)
    case ("mtr", _): self.init(parts.map(\.text).joined(separator: " "), .row)
    case ("mfrac", 2): self.init("\(parts[0].operand)/\(parts[1].operand)", .fraction)
    case ("mover", 2) where Self.accents[parts[1].text] != nil:
      self.init(parts[0].base + Self.accents[parts[1].text, default: ""])
    case ("msup", 2), ("mover", 2): self.init("\(parts[0].base)^\(parts[1].operand)", .power)
    case ("msub", 2), ("munder", 2): self.init("\(parts[0].base)_\(parts[1].operand)", .subscripted)
    case ("msubsup", 3), ("munderover", 3):
      self.init("\(parts[0].base)_\(parts[1].operand)^\(parts[2].operand)", .power)
    case ("mroot", 2): self.init("\(parts[0].operand)^(1/\(parts[1].operand))", .power)
    case ("msqrt", _): self.init("√\(Formula(row: parts).operand)", .power)
    case ("mfenced", _):
      let inside = parts.map(\.text).joined(separator: String((element["separators"] ?? ",").prefix(1)))
      self.init((element["open"] ?? "(") + inside + (element["close"] ?? ")"))
    default: self.init(row: parts)
    }
  }

  private init(row: [Formula]) {
    let parts = row.filter { !$0.text.isEmpty }
    self = parts.first ?? Formula("")
    for part in parts.dropFirst() {
      text += wouldRun(into: part) ? " " + part.text : part.text
      (form, lastForm) = (.row, part.lastForm)
    }
  }

  /// Of the operators that cannot be seen, the first applies a function.
  private static func visibleSigns(in words: String) -> String {
    let signs = words.trimmingCharacters(in: .whitespacesAndNewlines).unicodeScalars
    return String(signs.filter { !(0x2062...0x2064).contains($0.value) }).replacing("\u{2061}", with: " ")
  }

  /// Returns whether what follows would be read as more of an exponent, a divisor or a number.
  private func wouldRun(into next: Formula) -> Bool {
    guard let last = text.last, let first = next.text.first, first.isLetter || first.isNumber else {
      return false
    }
    if lastForm != .token { return true }
    if next.firstForm == .fraction { return last.isLetter || last.isNumber }
    return next.firstForm != .token && last.isNumber && first.isNumber
  }

  private var operand: String { text.count <= 1 || text.allSatisfy(\.isNumber) ? text : "(\(text))" }

  private var base: String { form == .token || form == .subscripted || isBracketed ? text : "(\(text))" }

  private var isBracketed: Bool {
    guard form == .row, let opening = text.first, let closing = Self.brackets[opening] else { return false }
    var depth = 1
    let end = text.dropFirst().firstIndex { sign in
      depth += sign == closing ? -1 : sign == opening ? 1 : 0
      return depth == 0
    }
    return end == text.indices.last
  }
}
