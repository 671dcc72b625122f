/// An unknown. The caller chooses the numbers, from zero up, and leaves no great gaps between them.
package struct Variable: Hashable, Sendable {
  package let number: Int

  package init(_ number: Int) { self.number = number }
}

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

  /// The solver's own symbols have the negative numbers, and its dummies the even ones of those.
  private let number: Int

  init(_ variable: Variable) { number = variable.number }

  /// Creates one of the solver's own, which is less than those with a lower serial. The first is 1.
  init(serial: Int, isDummy: Bool) { number = -2 * serial - (isDummy ? 0 : 1) }

  var kind: Kind { number >= 0 ? .external : number.isMultiple(of: 2) ? .dummy : .restricted }

  /// That of one of the solver's own.
  var serial: Int { -number / 2 }

  /// Where the symbol is in a ``SymbolTable``. Variables have the even places.
  var place: Int { number >= 0 ? 2 * number : -2 * number - 1 }

  init(place: Int) { number = place.isMultiple(of: 2) ? place / 2 : -(place + 1) / 2 }

  static func < (left: Symbol, right: Symbol) -> Bool { left.number < right.number }
}
