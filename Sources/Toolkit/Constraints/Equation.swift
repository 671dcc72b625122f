/// A relation between two expressions, which must hold or else should.
package struct Equation: Equatable, Sendable {
  package enum Relation: Sendable {
    case atMost, equal, atLeast
  }

  static let turns = 0...3
  private static let fewTerms = 16

  /// The left side less the right.
  let difference: LinearExpression
  let relation: Relation
  /// Is `nil` if the equation is required. No number of others outweighs one of a higher priority.
  let priority: Double?
  /// How much its error counts against others of the same priority.
  let weight: Double

  package init(
    _ left: LinearExpression, _ relation: Relation, _ right: LinearExpression, priority: Double? = nil,
    weight: Double = 1
  ) {
    difference = left - right
    self.relation = relation
    self.priority = priority
    self.weight = weight
  }

  /// The solver has least to do if equations are added in rising order of this.
  ///
  /// What is certain goes before wishes, or else it must pivot past each that it overrules. A long sum goes last, or else
  /// it is copied each time that one of its terms is settled.
  var turn: Int {
    if difference.terms.count > Self.fewTerms { return 3 }
    if priority != nil { return 2 }
    return relation == .equal ? 0 : 1
  }
}
