import DragKitSystem
import Foundation

/// Rows of one list moving together to one place in it.
package struct Reorder: Equatable {
  /// The rows that move, in order.
  package let sources: [IndexPath]
  /// The row that they go before, named as it is before they move.
  package let insertionPath: IndexPath

  package init(_ sources: [IndexPath], before insertionPath: IndexPath) {
    self.sources = sources
    self.insertionPath = insertionPath
  }

  /// Creates the reorder that leaves the first of the rows at `destination`.
  package init(_ sources: [IndexPath], to destination: IndexPath) {
    let row = Self.rows(of: sources, in: destination.section).skipping(toRank: destination.row)
    self.init(sources, before: IndexPath(row: row, section: destination.section))
  }

  /// Where the first row ends up, which is also where to insert the rows once they have been deleted.
  package var destination: IndexPath {
    insertionPath.offset(
      by: sources.indices.firstNumber { sources[$0].section >= insertionPath.section }
        - sources.indices.firstNumber { sources[$0] >= insertionPath })
  }

  /// Returns ``insertionPath``, or the end of its section if it is past that.
  package func clampedPath(in counts: RowCounts) -> IndexPath {
    min(insertionPath, IndexPath(row: counts[insertionPath.section], section: insertionPath.section))
  }

  /// The same reorder as one row at a time, each named as the list is when its turn comes.
  package var steps: [(from: IndexPath, to: IndexPath)] {
    // The rows that have moved lie together just before `insertionPath`.
    var departedCounts: [Int: Int] = [:]
    var next = insertionPath
    return sources.enumerated().map { movedCount, source in
      let isPastInsertion = source.section == insertionPath.section && source.row >= insertionPath.row
      let from = source.offset(
        by: (isPastInsertion ? movedCount : 0) - departedCounts[source.section, default: 0])
      departedCounts[source.section, default: 0] += 1
      let to = source.section == insertionPath.section && !isPastInsertion ? next.offset(by: -1) : next
      next = to.offset(by: 1)
      return (from, to)
    }
  }

  package static func rows(of paths: [IndexPath], in section: Int) -> [Int] {
    paths.filter { $0.section == section }.map(\.row)
  }
}
