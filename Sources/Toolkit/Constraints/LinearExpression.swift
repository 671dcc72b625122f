/// A constant, plus a multiple of each of some variables. In the tableau it is a row: what one symbol equals.
package struct LinearExpression: Equatable, Sendable {
  struct Term: Equatable {
    let symbol: Symbol
    var factor: Double
  }

  /// The greatest symbol comes first, so that the solver's newest go at the end.
  private(set) var terms: [Term] = []
  private(set) var constant: Double

  package init(_ constant: Double = 0) { self.constant = constant }

  package init(_ variable: Variable) { self.init(Symbol(variable)) }

  init(_ symbol: Symbol) {
    terms = [Term(symbol: symbol, factor: 1)]
    constant = 0
  }

  package static func + (left: Self, right: Self) -> Self { left.adding(right, times: 1) }
  package static func - (left: Self, right: Self) -> Self { left.adding(right, times: -1) }
  package static func += (sum: inout Self, right: Self) { sum.add(right, times: 1) }
  package static func * (expression: Self, factor: Double) -> Self {
    Self().adding(expression, times: factor)
  }
  package static func + (expression: Self, constant: Double) -> Self { expression + Self(constant) }
  package static func - (expression: Self, constant: Double) -> Self { expression + Self(-constant) }

  /// Returns the factor of a symbol, if that is here.
  func factor(of symbol: Symbol) -> Double? {
    let index = place(of: symbol)
    return index < terms.count && terms[index].symbol == symbol ? terms[index].factor : nil
  }

  /// Returns the least symbol of a kind whose term passes a test.
  func least(_ kind: Symbol.Kind, where passes: (Term) -> Bool = { _ in true }) -> Symbol? {
    terms.last { $0.symbol.kind == kind && passes($0) }?.symbol
  }

  /// Returns what a symbol equals, given that this expression is zero.
  func solved(for symbol: Symbol) -> Self {
    var rest = self
    let factor = rest.remove(symbol) ?? 1
    return rest * (-1 / factor)
  }

  /// Takes a symbol out, and returns the factor that it had.
  mutating func remove(_ symbol: Symbol) -> Double? {
    factor(of: symbol) == nil ? nil : terms.remove(at: place(of: symbol)).factor
  }

  /// Adds a multiple of a symbol, and returns whether that is new here.
  @discardableResult
  mutating func add(_ symbol: Symbol, times factor: Double) -> Bool {
    let index = place(of: symbol)
    if index < terms.count, terms[index].symbol == symbol {
      terms[index].factor += factor
      if terms[index].factor.isNegligible { terms.remove(at: index) }
      return false
    }
    guard !factor.isNegligible else { return false }
    terms.insert(Term(symbol: symbol, factor: factor), at: index)
    return true
  }

  /// Adds a multiple of another expression, and reports each symbol that is new here.
  mutating func add(_ other: Self, times multiple: Double, onNew report: (Symbol) -> Void = { _ in }) {
    constant += other.constant * multiple
    // A merge copies every term, which a sum of thousands cannot afford for each few that it gains.
    if other.terms.count * 16 <= terms.count {
      for term in other.terms where add(term.symbol, times: term.factor * multiple) { report(term.symbol) }
      return
    }
    var merged: [Term] = []
    merged.reserveCapacity(terms.count + other.terms.count)
    var next = 0
    for term in other.terms {
      while next < terms.count, terms[next].symbol > term.symbol {
        merged.append(terms[next])
        next += 1
      }
      let isNew = next == terms.count || terms[next].symbol != term.symbol
      let factor = term.factor * multiple + (isNew ? 0 : terms[next].factor)
      if !isNew { next += 1 }
      guard !factor.isNegligible else { continue }
      merged.append(Term(symbol: term.symbol, factor: factor))
      if isNew { report(term.symbol) }
    }
    merged += terms[next...]
    terms = merged
  }

  private func adding(_ other: Self, times multiple: Double) -> Self {
    var sum = self
    sum.add(other, times: multiple)
    return sum
  }

  /// Returns where a symbol is among the terms, or would go.
  private func place(of symbol: Symbol) -> Int {
    var (low, high) = (0, terms.count)
    while low < high {
      let middle = (low + high) / 2
      if terms[middle].symbol > symbol { low = middle + 1 } else { high = middle }
    }
    return low
  }
}

extension Double {
  /// Whether the number is no more than what rounding leaves of zero.
  var isNegligible: Bool { abs(self) < 1e-8 }
}
