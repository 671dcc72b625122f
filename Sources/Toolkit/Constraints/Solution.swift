/// The value of each variable. One that nothing decides is zero.
package struct Solution {
  private var values: SymbolTable<Double>

  init(of tableau: Tableau) { values = tableau.rows.map { $0?.constant ?? 0 } }

  package func value(of expression: LinearExpression) -> Double {
    expression.terms.reduce(expression.constant) { $0 + $1.factor * values[$1.symbol] }
  }

  /// Gives an unknown that is in no equation the value of an expression.
  package mutating func derive(_ unknown: LinearExpression, as expression: LinearExpression) {
    let value = value(of: expression)
    for term in unknown.terms { values.update(term.symbol) { $0 = value } }
  }
}
