/// Rows that are known by their place in one sequence, and that may change at any time.
@MainActor
package protocol RowList: AnyObject {
  var count: Int { get }
  /// Is `nil` unless the rows are those of a tree.
  var tree: (any RowTree)? { get }

  /// Returns a closure that says where some rows are by then, in the same order, or `nil` if any has gone.
  func follow(_ rows: [Int]) -> () -> [Int]?
  /// Is told that the app may just have changed the rows, of which the list has yet to take notice.
  func rowsDidChange()
  /// Is told that the app has just been asked to remove some rows.
  func rowsDidChange(removing rows: IndexSet)
  /// Returns whether a row takes no room, as when a filter hides it.
  func isHidden(row: Int) -> Bool
}

extension RowList {
  package func rowsDidChange(removing _: IndexSet) { rowsDidChange() }
}

/// The tree behind a list's rows, each of which is named by its place in the list.
@MainActor
package protocol RowTree {
  var rootCount: Int { get }

  /// Returns a row's place among its siblings, after that of each of its ancestors.
  func path(ofRow row: Int) -> IndexPath?
  func depth(ofRow row: Int) -> Int
  func canHaveChildren(_ row: Int) -> Bool
  func isExpanded(_ row: Int) -> Bool
  /// Shows a row's children, and returns how many it has.
  @discardableResult
  func expand(_ row: Int) -> Int
}
