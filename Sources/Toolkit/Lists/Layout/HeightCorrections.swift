import DragKitRows
import Foundation

/// How much taller than estimated some rows have turned out. Its size is that of the rows that have been measured.
struct HeightCorrections {
  /// The rows that have been measured, in order.
  private(set) var rows: [Int] = []
  /// The total for the measured rows before each, with one more for the end.
  private var totals: [CGFloat] = [0]

  /// Returns the total for some rows.
  ///
  /// - Complexity: O(log *k*) in the number of measured rows.
  func total(in range: Range<Int>) -> CGFloat {
    totals[rows.count(below: range.upperBound)] - totals[rows.count(below: range.lowerBound)]
  }

  mutating func add(_ difference: CGFloat, toRow row: Int) {
    let index = rows.count(below: row)
    if index == rows.count || rows[index] != row {
      rows.insert(row, at: index)
      totals.insert(totals[index], at: index + 1)
    }
    for later in index + 1..<totals.count { totals[later] += difference }
  }
}
