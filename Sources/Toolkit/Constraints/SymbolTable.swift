/// A value for every symbol, found without hashing.
struct SymbolTable<Value> {
  private var values: [Value] = []
  private let initial: Value

  init(repeating initial: Value) { self.initial = initial }

  /// Every symbol whose value may have been changed.
  var symbols: some Sequence<Symbol> { values.indices.lazy.map(Symbol.init(place:)) }

  subscript(symbol: Symbol) -> Value { symbol.place < values.count ? values[symbol.place] : initial }

  /// Changes a symbol's value where it lies.
  @discardableResult
  mutating func update<Result>(_ symbol: Symbol, _ change: (inout Value) -> Result) -> Result {
    if symbol.place >= values.count {
      values += repeatElement(initial, count: symbol.place + 1 - values.count)
    }
    return change(&values[symbol.place])
  }

  func map<Other>(_ transform: (Value) -> Other) -> SymbolTable<Other> {
    var table = SymbolTable<Other>(repeating: transform(initial))
    table.values = values.map(transform)
    return table
  }
}
