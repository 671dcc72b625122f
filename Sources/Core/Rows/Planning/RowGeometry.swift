import Foundation

/// Where a list's rows were at one moment, which is all that planning a drop needs to know of it.
package protocol RowGeometry {
  var counts: RowCounts { get }
  /// Whether each line is beside the one before, and not below it.
  var isHorizontal: Bool { get }
  var isRightToLeft: Bool { get }

  /// Returns where a row is when no room has been made for a drop. It may be `nil` for one that is out of sight.
  func frame(ofRowAt path: IndexPath) -> CGRect?
  /// Returns the row that a drop at a point would go before, or `nil` if that is beyond the list.
  func insertionPath(at point: CGPoint) -> IndexPath?
  /// Returns the row at a point, and how far through it the point is, from 0 to 1.
  func row(at point: CGPoint) -> (path: IndexPath, depth: CGFloat)?
  /// Returns the next row (`step` 1) or the one before (-1), or with `byLine` the nearest in the next or last line.
  func row(_ step: Int, from start: IndexPath, byLine: Bool) -> IndexPath?
  func hasRowsSideBySide(in section: Int) -> Bool
  /// Returns the geometry in which a row has left its place, to be the gap under the pointer.
  func vacating(_ row: GrabbedRow?) -> Self
}

/// The row of a drag that was taken hold of.
package struct GrabbedRow: Equatable {
  /// Is `nil` if the row is to be one more in the list: one from another, or a copy.
  let path: IndexPath?
  /// The size that it had then, since it may have scrolled out of sight.
  package let size: CGSize
  /// Whether it had a line to itself in a list that runs downwards, as a table's row has.
  package var fillsLine = false
}
