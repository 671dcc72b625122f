import Foundation

/// The number of rows in each of a list's sections.
package typealias RowCounts = [Int]

// Delegates name a row by its path. The closures name it by its number, which is counted through all sections.
extension RowCounts {
  package var total: Int { reduce(0, +) }

  /// The path after the last row of the last section.
  var endPath: IndexPath? { last.map { IndexPath(row: $0, section: count - 1) } }

  package func hasRow(at path: IndexPath) -> Bool {
    indices.contains(path.section) && (0..<self[path.section]).contains(path.row)
  }

  package func number(of path: IndexPath) -> Int { prefix(path.section).reduce(path.row, +) }

  package func path(ofRow number: Int) -> IndexPath {
    var path = IndexPath(flat: number)
    while path.section < count - 1, path.row >= self[path.section] {
      path = IndexPath(row: path.row - self[path.section], section: path.section + 1)
    }
    return path
  }
}
