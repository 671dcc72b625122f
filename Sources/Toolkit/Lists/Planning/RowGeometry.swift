/// Where a list's rows are, which is all that planning a drop needs to know of it.
protocol RowGeometry {
  /// The number of rows in each section.
  var counts: [Int] { get }
  /// Whether each line is beside the one before, and not below it.
  var isHorizontal: Bool { get }

  /// Returns the row that a drop at a point would go before, or `nil` if that is beyond the list.
  func insertionPath(at point: CGPoint) -> IndexPath?
  /// Returns the row at a point, and how far through it the point is, from 0 to 1.
  func row(at point: CGPoint) -> (path: IndexPath, depth: CGFloat)?
  /// Returns the next row (`step` 1) or the one before (-1), or with `byLine` the nearest in the next or last line.
  func row(_ step: Int, from start: IndexPath, byLine: Bool) -> IndexPath?
  func hasRowsSideBySide(in section: Int) -> Bool
}

extension RowGeometry {
  /// The path after the last row of the last section.
  var endPath: IndexPath? { counts.last.map { IndexPath(row: $0, section: counts.count - 1) } }
}
