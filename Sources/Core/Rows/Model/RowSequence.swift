import Foundation

/// A list's rows, which are known by their numbers and may change at any time.
@MainActor
package protocol RowSequence: AnyObject {
  var counts: RowCounts { get }
  /// Is `nil` unless the rows are those of a tree.
  var tree: (any RowTree)? { get }

  /// Returns a closure that says where some rows are by then, in the same order, or `nil` if any has gone.
  func follow(_ rows: [Int]) -> () -> [Int]?
  /// Returns whether a row takes no room, as when a filter hides it.
  func isHidden(row: Int) -> Bool

  /// Is told that the app may just have changed the rows, of which the list has yet to take notice.
  func rowsDidChange()
  /// Is told that the app has just been asked to remove some rows.
  func rowsDidChange(removing rows: IndexSet)
  /// Calls `move`, which asks the app to move some rows, and shows the result if the app does not.
  func move(_ rows: IndexSet, before destination: Int, by move: () -> Void)
}

// Only a table or a collection has to be told what has changed. Any other list shows its model by itself.
extension RowSequence {
  package var count: Int { counts.total }

  package func rowsDidChange(removing _: IndexSet) { rowsDidChange() }

  package func move(_: IndexSet, before _: Int, by move: () -> Void) { move() }
}
