import Foundation

/// What a drop on a list would do there. The raw values are those of both kinds of proposal's `Intent`.
package enum DropIntent: Int {
  case unspecified, insertAt, insertInto, automatic
}

/// What the app would do with a drag, before a place has been found for it.
package struct DropRequest {
  package enum Scope: Equatable {
    /// A delegate answers for the one place that it was asked about, and is held to that answer at the drop.
    case place(IndexPath?)
    /// Closures answer for the whole list, and for the room beyond its end.
    case wholeList
  }

  let intent: DropIntent
  /// Is `nil` if the app refuses the drag.
  let scope: Scope?
  /// Whether the list's own rows would leave their places.
  let isMove: Bool

  package init(_ intent: DropIntent, for scope: Scope?, isMove: Bool) {
    self.intent = intent
    self.scope = scope
    self.isMove = isMove
  }

  /// The place that a delegate was asked about.
  var path: IndexPath? { if case .place(let path) = scope { path } else { nil } }
}

/// Where a drop would go.
package struct DropPlan: Equatable {
  /// How far in each level of a tree sets a drop's mark.
  static let indentPerLevel: CGFloat = 18

  package var intent = DropIntent.unspecified
  /// The row that the drop goes into, or that its first item becomes.
  package var destination: IndexPath?
  /// The list's own rows, if they are moving within it.
  package var reorder: Reorder?
  /// The intent as it was given, before a place was found for it.
  var askedIntent = DropIntent.unspecified
  /// The same place, tied to one row so that a slow drop can find it again.
  var aim: DropAim?
  /// How deep the drop goes, if it is one between the rows of a tree.
  package var depth: Int?
  /// The row that the gap is for.
  package var grabbedRow: GrabbedRow?
  /// Whether the list shows no rows, and so lights up as a whole.
  package var isIntoEmptyList = false

  /// The row that the drop goes before, named as it is before the drop.
  package var insertionPath: IndexPath? {
    intent == .insertAt || intent == .automatic ? reorder?.insertionPath ?? destination : nil
  }

  /// The rows that leave their places meanwhile. Where rows can also be dropped into, all stay put to be aimed at.
  package var vacatedRows: [IndexPath] { intent == .insertAt ? reorder?.sources ?? [] : [] }

  package var indent: CGFloat { CGFloat(depth ?? 0) * Self.indentPerLevel }
}
