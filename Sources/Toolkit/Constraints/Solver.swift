/// Solves linear equations and inequalities as they come and go, by the Cassowary algorithm of Badros, Borning and
/// Stuckey. Each change starts from the last solution.
///
///     var solver = Solver()
///     let width = LinearExpression(Variable(0))
///     try solver.add(Equation(width, .atLeast, LinearExpression(40)), as: Name(owner: 1))
///     try solver.add(Equation(width, .equal, LinearExpression(0), priority: 250), as: Name(owner: 2))
///     solver.solve().value(of: width)  // 40
package struct Solver {
  /// What the caller knows an equation by. Both numbers are the caller's to choose.
  package struct Name: Hashable, Sendable {
    package let owner: Int
    package let part: UInt8

    package init(owner: Int, part: UInt8 = 0) {
      self.owner = owner
      self.part = part
    }

    // One word costs half as much to hash as two.
    package func hash(into hasher: inout Hasher) { hasher.combine(owner &<< 8 | Int(part)) }
  }

  /// A required equation cannot hold together with these, which are required too.
  package struct Conflict: Error {
    package let names: [Name]
  }

  private typealias Row = Tableau.Row

  private struct Entry {
    let equation: Equation
    /// The symbol by which the equation is found in the tableau.
    let marker: Symbol
    /// How far an equation that is not required is from holding, on the side that the marker does not measure.
    let error: Symbol?

    /// The symbols that cost something unless they are zero.
    var errors: [Symbol] { error.map { equation.relation == .equal ? [marker, $0] : [$0] } ?? [] }
  }

  private static let cheapChoiceLimit = 8

  private var tableau = Tableau()
  private var entries: [Name: Entry] = [:]
  private var namesOfRequired: [Symbol: Name] = [:]
  private var serialCount = 0
  /// Those of symbols that have gone. Using them again keeps the tableau from growing in an animation.
  private var spareSerials: [Int] = []

  package init() {}

  /// Takes out every equation that is not among some, and returns those of them that are yet to be added, in the
  /// order that costs least.
  package mutating func keepOnly(_ wanted: [(name: Name, equation: Equation)])
    -> [(name: Name, equation: Equation)]
  {
    let missing = wanted.filter { entries[$0.name]?.equation != $0.equation }
    for (name, _) in missing { remove(name) }
    let names = Set(wanted.map(\.name))
    for name in entries.keys.filter({ !names.contains($0) }) { remove(name) }
    return Equation.turns.flatMap { turn in missing.filter { $0.equation.turn == turn } }
  }

  /// Returns the best solution of the equations as they are now.
  package mutating func solve() -> Solution {
    tableau.optimize()
    return Solution(of: tableau)
  }

  /// Adds an equation, in place of any other of that name. If it throws, the equation has been left out.
  package mutating func add(_ equation: Equation, as name: Name) throws(Conflict) {
    remove(name)
    let (entry, row) = translate(equation)
    if let subject = subject(of: row, for: entry) {
      tableau.define(subject, as: row.solved(for: subject))
    } else {
      try force(row, of: entry)
    }
    entries[name] = entry
    guard let priority = equation.priority else {
      namesOfRequired[entry.marker] = name
      return
    }
    for error in entry.errors { tableau.addCost(of: error, at: priority, weight: equation.weight) }
  }

  package mutating func remove(_ name: Name) {
    guard let entry = entries.removeValue(forKey: name) else { return }
    let marker = entry.marker
    namesOfRequired[marker] = nil
    for error in entry.errors {
      tableau.addCost(of: error, at: entry.equation.priority ?? 0, weight: -entry.equation.weight)
    }
    // The marker takes over a row that no restricted symbol will go negative for, and that row is the equation.
    if tableau.rows[marker] == nil,
      let leaving = tableau.users(of: marker).filter({ $0.kind == .dummy }).min()
        ?? tableau.tightestRow(as: marker, rises: true) ?? tableau.tightestRow(as: marker, rises: false)
        ?? tableau.users(of: marker).min()
    {
      tableau.pivot(marker, for: leaving)
    }
    discard(marker)
    if let error = entry.error { discard(error) }
  }

  /// Returns an equation as a row that is zero, whose constant is not negative.
  private mutating func translate(_ equation: Equation) -> (Entry, Row) {
    var row = tableau.reduced(equation.difference)
    let isRequired = equation.priority == nil
    let sign: Double = equation.relation == .atMost ? 1 : -1
    let marker = makeSymbol(isDummy: isRequired && equation.relation == .equal)
    let error = isRequired ? nil : makeSymbol()
    row.add(marker, times: sign)
    if let error { row.add(error, times: -sign) }
    return (Entry(equation: equation, marker: marker, error: error), row.constant < 0 ? row * -1 : row)
  }

  /// Returns a symbol that a new row can be solved for without making any other row infeasible.
  private func subject(of row: Row, for entry: Entry) -> Symbol? {
    if let variable = tableau.cheapestVariable(in: row) { return variable }
    func canRise(_ symbol: Symbol) -> Bool { symbol.kind == .restricted && row.factor(of: symbol) ?? 0 < 0 }
    if canRise(entry.marker) { return entry.marker }
    if let error = entry.error, canRise(error) { return error }
    let isRedundant = row.constant.isNegligible && row.terms.allSatisfy { $0.symbol.kind == .dummy }
    return isRedundant ? entry.marker : nil
  }

  /// Adds a row that has no such symbol, by giving it an artificial one and driving that to zero.
  private mutating func force(_ row: Row, of entry: Entry) throws(Conflict) {
    let artificial = makeSymbol()
    defer { discard(artificial) }
    tableau.define(artificial, as: row)
    // Whatever is overruled here has to be pivoted back. But only taking the least symbol is sure to end.
    var choicesLeft = Self.cheapChoiceLimit
    while let rest = tableau.rows[artificial] {
      choicesLeft -= 1
      if rest.constant.isNegligible, let entering = rest.least(.restricted) ?? rest.least(.dummy) {
        tableau.pivot(entering, for: artificial)
      } else if let entering = choicesLeft >= 0
        ? tableau.cheapestSymbol(lowering: rest) : rest.least(.restricted, where: { $0.factor < 0 }),
        let leaving = tableau.tightestRow(as: entering, rises: true)
      {
        tableau.pivot(entering, for: leaving)
      } else {
        discard(entry.marker)
        throw Conflict(names: rest.terms.compactMap { namesOfRequired[$0.symbol] })
      }
    }
  }

  private mutating func makeSymbol(isDummy: Bool = false) -> Symbol {
    if spareSerials.isEmpty { serialCount += 1 }
    return Symbol(serial: spareSerials.popLast() ?? serialCount, isDummy: isDummy)
  }

  private mutating func discard(_ symbol: Symbol) {
    tableau.removeRow(of: symbol)
    tableau.removeColumn(of: symbol)
    spareSerials.append(symbol.serial)
  }
}
