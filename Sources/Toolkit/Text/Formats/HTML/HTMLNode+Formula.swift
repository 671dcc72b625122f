import Foundation

extension HTMLNode {
  /// The MathML of a formula that a typesetter has written twice: once as that, and once to be seen.
  ///
  /// The second is made of glyphs and boxes, which may hold no text or have it out of order.
  var formulaWithTwin: HTMLNode? {
    let parts = children.filter { !$0.isBlank }
    guard parts.count == 2, let twin = parts.first(where: { $0["aria-hidden"] == "true" }) else { return nil }
    let wrappers = sequence(first: parts[0] == twin ? parts[1] : parts[0]) { wrapper in
      let inner = wrapper.children.filter { !$0.isBlank }
      return inner.count == 1 ? inner[0] : nil
    }
    return wrappers.first { $0.name == "math" }
  }

  /// Some MathML as one would type it on a line, such as `(a+b)/x^2`.
  var formula: String {
    if let text {
      // Of the operators that cannot be seen, the first applies a function.
      let isUnseen = { (scalar: Unicode.Scalar) in (0x2062...0x2064).contains(scalar.value) }
      let seen = text.trimmingCharacters(in: .whitespacesAndNewlines).unicodeScalars.filter { !isUnseen($0) }
      return String(seen).replacing("\u{2061}", with: " ")
    }
    let parts = childElements
    switch (name, parts.count) {
    case ("annotation", _), ("annotation-xml", _), ("mphantom", _): return ""
    case ("mtext", _): return children.compactMap(\.text).joined()
    case ("mspace", _): return " "
    case ("mfrac", 2): return "\(parts[0].operand)/\(parts[1].operand)"
    case ("msup", 2): return "\(parts[0].formula)^\(parts[1].operand)"
    case ("msub", 2), ("munder", 2): return "\(parts[0].formula)_\(parts[1].operand)"
    case ("msubsup", 3), ("munderover", 3):
      return "\(parts[0].formula)_\(parts[1].operand)^\(parts[2].operand)"
    case ("mroot", 2): return "\(parts[0].operand)^(1/\(parts[1].operand))"
    case ("msqrt", _): return "√\(Self.grouped(partsInRow))"
    case ("mtable", _): return parts.map(\.formula).joined(separator: "; ")
    case ("mtr", _): return parts.map(\.formula).joined(separator: " ")
    default: return partsInRow
    }
  }

  private var operand: String { Self.grouped(formula) }

  /// A space keeps a letter or a digit from being read as more of the exponent or the divisor before it.
  private var partsInRow: String {
    var row = ""
    var endsInOperand = false
    for part in children where !part.isBlank {
      let formula = part.formula
      guard let first = formula.first else { continue }
      row += endsInOperand && (first.isLetter || first.isNumber) ? " " + formula : formula
      endsInOperand = part.childElements.count > 0 && part.name != "mrow"
    }
    return row
  }

  private static func grouped(_ formula: String) -> String {
    formula.count <= 1 || formula.allSatisfy(\.isNumber) ? formula : "(\(formula))"
  }
}
