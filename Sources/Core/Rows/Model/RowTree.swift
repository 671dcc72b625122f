import Foundation

/// The tree behind a list's rows, each of which is named by its place in the list.
@MainActor
package protocol RowTree {
  var rootCount: Int { get }

  /// Returns a row's place among its siblings, after that of each of its ancestors.
  func path(ofRow row: Int) -> IndexPath?
  /// Is `nil` at the top level, and where a filter shows a row but not its parent.
  func parent(ofRow row: Int) -> Int?
  func depth(ofRow row: Int) -> Int
  func canHaveChildren(_ row: Int) -> Bool
  func isExpanded(_ row: Int) -> Bool
  /// Shows a row's children, and returns how many it has.
  @discardableResult
  func expand(_ row: Int) -> Int
}

extension RowTree {
  /// Returns a row and those that are shown below it, of `count` in all.
  func branch(ofRow row: Int, count: Int) -> Range<Int> {
    let depth = depth(ofRow: row)
    return row..<((row + 1..<count).first { self.depth(ofRow: $0) <= depth } ?? count)
  }
}
