/// The rows of the simplex method, and what it minimises. A symbol that has no row is zero.
struct Tableau {
  typealias Row = LinearExpression

  private static let fewUsers = 16
  private static let leastNoteLimit = 1 << 14

  private(set) var rows = SymbolTable<Row?>(repeating: nil)
  /// For each symbol, the rows that mention it. Some may have ceased to, and some be here twice.
  private var columns = SymbolTable<[Symbol]>(repeating: [])
  /// How many entries the columns have been given since they were last weeded, and how many they may be.
  private var noteCount = 0
  private var noteLimit = leastNoteLimit
  /// The sum of the errors at each priority, the highest first.
  private var costs: [(priority: Double, sum: Row)] = []

  /// Returns a row with each symbol that has a row of its own replaced by that.
  func reduced(_ row: Row) -> Row {
    var result = Row(row.constant)
    for term in row.terms {
      if let known = rows[term.symbol] {
        result.add(known, times: term.factor)
      } else {
        result.add(term.symbol, times: term.factor)
      }
    }
    return result
  }

  /// Gives a symbol a row, and takes it out of all the others.
  mutating func define(_ symbol: Symbol, as row: Row) {
    substitute(symbol, with: row)
    rows.update(symbol) { $0 = row }
    for term in row.terms { note(symbol, mentions: term.symbol) }
    if noteCount > noteLimit { weedColumns() }
  }

  @discardableResult
  mutating func removeRow(of symbol: Symbol) -> Row? { rows.update(symbol) { $0.take() } }

  /// Makes a symbol zero for good.
  mutating func removeColumn(of symbol: Symbol) { substitute(symbol, with: Row()) }

  /// Has a symbol that is in another's row take that row over.
  mutating func pivot(_ entering: Symbol, for leaving: Symbol) {
    guard var row = removeRow(of: leaving) else { return }
    row.add(leaving, times: -1)
    define(entering, as: row.solved(for: entering))
  }

  mutating func addCost(of symbol: Symbol, at priority: Double, weight: Double) {
    let level = costs.firstIndex { $0.priority <= priority } ?? costs.count
    if level == costs.count || costs[level].priority != priority {
      costs.insert((priority, Row()), at: level)
    }
    costs[level].sum.add(rows[symbol] ?? Row(symbol), times: weight)
    if costs[level].sum.terms.isEmpty { costs.remove(at: level) }
  }

  /// Pivots until no error can fall without one of a higher priority rising.
  mutating func optimize() {
    while let entering = improvingSymbol(), let leaving = tightestRow(as: entering, rises: true) {
      pivot(entering, for: leaving)
    }
  }

  /// Returns the restricted row that would be the first to reach zero if a symbol rose, or fell.
  func tightestRow(as symbol: Symbol, rises: Bool) -> Symbol? {
    var tightest: (room: Double, symbol: Symbol)?
    for user in columns[symbol] where user.kind != .external {
      guard let row = rows[user], let factor = row.factor(of: symbol), (factor < 0) == rises else { continue }
      let candidate = (row.constant / abs(factor), user)
      if tightest.map({ candidate < $0 }) != false { tightest = candidate }
    }
    return tightest?.symbol
  }

  /// Returns the least variable of a row, but passes over one that many rows mention, since they would all be rewritten.
  func cheapestVariable(in row: Row) -> Symbol? {
    row.least(.external) { columns[$0.symbol].count <= Self.fewUsers } ?? row.least(.external)
  }

  /// Returns the restricted symbol that would lower a row, and offend the lowest priority by rising.
  func cheapestSymbol(lowering row: Row) -> Symbol? {
    func offence(_ symbol: Symbol) -> Double {
      guard let cost = costs.first(where: { $0.sum.factor(of: symbol) != nil }) else { return 0 }
      return cost.sum.factor(of: symbol) ?? 0 > 0 ? cost.priority : -cost.priority
    }
    let candidates = row.terms.lazy.filter { $0.symbol.kind == .restricted && $0.factor < 0 }
    return candidates.map { (offence: offence($0.symbol), symbol: $0.symbol) }.min(by: <)?.symbol
  }

  /// Returns the symbols whose rows mention one. Some may be there twice.
  func users(of symbol: Symbol) -> [Symbol] { columns[symbol].filter { rows[$0]?.factor(of: symbol) != nil } }

  private mutating func note(_ user: Symbol, mentions symbol: Symbol) {
    columns.update(symbol) { $0.append(user) }
    noteCount += 1
  }

  /// Makes the columns afresh, with nothing that is out of date.
  private mutating func weedColumns() {
    (columns, noteCount) = (SymbolTable(repeating: []), 0)
    for user in rows.symbols {
      for term in rows[user]?.terms ?? [] { note(user, mentions: term.symbol) }
    }
    noteLimit = Self.leastNoteLimit + 8 * noteCount
  }

  private mutating func substitute(_ symbol: Symbol, with row: Row) {
    var gained: [Symbol] = []
    for user in columns.update(symbol, { exchange(&$0, with: []) }) {
      rows.update(user) { $0?.substitute(symbol, with: row) { gained.append($0) } }
      for used in gained { note(user, mentions: used) }
      gained.removeAll(keepingCapacity: true)
    }
    for level in costs.indices { costs[level].sum.substitute(symbol, with: row) }
  }

  private func improvingSymbol() -> Symbol? {
    for level in costs.indices {
      let symbol = costs[level].sum.least(.restricted) { term in
        term.factor < 0 && costs[..<level].allSatisfy { $0.sum.factor(of: term.symbol) == nil }
      }
      if let symbol { return symbol }
    }
    return nil
  }
}

extension LinearExpression {
  /// Puts an expression in the place of a symbol, if that is here, and reports each symbol that is new here.
  fileprivate mutating func substitute(
    _ symbol: Symbol, with other: Self, onNew report: (Symbol) -> Void = { _ in }
  ) {
    if let factor = remove(symbol) { add(other, times: factor, onNew: report) }
  }
}
