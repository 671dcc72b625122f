/// A column of the tableau. Ties go to the least symbol, which keeps the simplex method from cycling.
struct Symbol: Hashable, Comparable {
  enum Kind {
    /// One of the caller's variables, which can have any value.
    case external
    /// A slack or an error, which is never negative.
    case restricted
    /// It is always zero, and only marks where a required equality has got to.
    case dummy
  }

  let number: Int
  let kind: Kind

  /// The solver's own symbols have the negative numbers.
  init(_ variable: Variable) { self.init(number: variable.number, kind: .external) }

  init(number: Int, kind: Kind) {
    self.number = number
    self.kind = kind
  }

  func hash(into hasher: inout Hasher) { hasher.combine(number) }

  static func < (left: Symbol, right: Symbol) -> Bool { left.number < right.number }
}

/// What one symbol equals, or an expression that equals zero.
struct Row {
  var constant: Double = 0
  private(set) var factors: [Symbol: Double] = [:]

  mutating func add(_ symbol: Symbol, times factor: Double) {
    let total = factors[symbol, default: 0] + factor
    factors[symbol] = total.isNegligible ? nil : total
  }

  mutating func add(_ other: Row, times multiple: Double) {
    constant += other.constant * multiple
    for (symbol, factor) in other.factors { add(symbol, times: factor * multiple) }
  }

  /// Puts a row in the place of a symbol, if that is here.
  mutating func substitute(_ symbol: Symbol, with other: Row) {
    if let factor = factors.removeValue(forKey: symbol) { add(other, times: factor) }
  }

  func scaled(by multiple: Double) -> Row {
    var row = Row()
    row.add(self, times: multiple)
    return row
  }

  /// Returns what a symbol equals, given that this row is zero.
  func solved(for symbol: Symbol) -> Row {
    var rest = self
    let factor = rest.factors.removeValue(forKey: symbol) ?? 1
    return rest.scaled(by: -1 / factor)
  }

  /// Returns the least symbol of a kind whose factor passes a test.
  func first(_ kind: Symbol.Kind, where passes: (Double) -> Bool = { _ in true }) -> Symbol? {
    factors.filter { $0.key.kind == kind && passes($0.value) }.keys.min()
  }
}
