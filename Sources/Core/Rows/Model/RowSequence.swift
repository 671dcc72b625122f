import Foundation

/// A list's rows, which are known by their numbers and may change at any time.
@MainActor
package protocol RowSequence: AnyObject {
  var counts: RowCounts { get }
  /// Whether the app knows the rows by sections, and so can speak of one that is empty.
  var hasSections: Bool { get }
  /// Is `nil` unless the rows are those of a tree.
  var tree: (any RowTree)? { get }

  /// Goes up whenever the rows change. It is `nil` if the list is not always told of that.
  var revision: Int? { get }

  /// Returns a closure that says where some rows are by then, in the same order, or `nil` if any has gone.
  func follow(_ rows: [Int]) -> () -> [Int]?
  /// Returns whether a row takes no room, as when a filter hides it. Get it once to ask about many rows.
  var isHidden: (_ row: Int) -> Bool { get }

  /// Is told that the app may just have changed the rows, of which the list has yet to take notice.
  func rowsDidChange()
  /// Is told that the app has just been asked to remove some rows.
  func rowsDidChange(removing rows: IndexSet)
  /// Calls `move`, and shows the result if the app does not. That asks the app to move some rows, and returns false
  /// if it is known to have done something else.
  func move(_ rows: IndexSet, before destination: Int, by move: () -> Bool)
  /// Returns a call that scrolls back to where the list is now, if a change of its rows has made it scroll.
  func holdScrollPosition() -> () -> Void
}

// Only a table or a collection has to be told what has changed. Any other list shows its model by itself.
extension RowSequence {
  package var count: Int { counts.total }

  package var hasSections: Bool { false }

  package var revision: Int? { nil }

  package func rowsDidChange(removing _: IndexSet) { rowsDidChange() }

  package func move(_: IndexSet, before _: Int, by move: () -> Bool) { _ = move() }

  package func holdScrollPosition() -> () -> Void { {} }
}

extension RowSequence {
  /// Whether no row takes any room.
  var showsNoRows: Bool { (0..<count).allSatisfy(isHidden) }

  /// Returns the rows in sight above or below a gap that would be the siblings of a drop there, the nearest first.
  func siblings(ofGapBefore insertion: Int, atDepth depth: Int, in tree: (any RowTree)?, below: Bool)
    -> AnySequence<Int>
  {
    if let tree {
      return AnySequence(
        TreeGap(before: insertion, in: tree, count: count).siblings(atDepth: depth, below: below))
    }
    let rows = below ? stride(from: insertion, to: count, by: 1) : stride(from: insertion - 1, to: -1, by: -1)
    return AnySequence(rows.lazy.filter { [isHidden] in !isHidden($0) })
  }
}
