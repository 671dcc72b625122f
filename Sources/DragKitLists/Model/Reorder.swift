/// Rows of one list moving together to one place in it.
package struct Reorder: Equatable {
  /// The rows that move, in order.
  package let sources: [IndexPath]
  /// The row that they go before, named as it is before they move.
  package let place: IndexPath

  package init(_ sources: [IndexPath], before place: IndexPath) {
    self.sources = sources
    self.place = place
  }

  /// Creates the reorder that leaves the first of the rows at `destination`.
  init(_ sources: [IndexPath], to destination: IndexPath) {
    let row = Self.rows(of: sources, in: destination.section).skipping(toRank: destination.row)
    self.init(sources, before: IndexPath(row: row, section: destination.section))
  }

  /// Where the first row ends up, which is also where to insert the rows once they have been deleted.
  package var destination: IndexPath {
    place.offset(
      by: sources.indices.firstNumber { sources[$0].section >= place.section }
        - sources.indices.firstNumber { sources[$0] >= place })
  }

  /// Returns ``place``, or the end of its section if it is past that.
  func clampedPlace(in counts: [Int]) -> IndexPath {
    min(place, IndexPath(row: counts[place.section], section: place.section))
  }

  /// The same reorder as one row at a time, each named as the list is when its turn comes.
  package var steps: [(from: IndexPath, to: IndexPath)] {
    // The rows that have moved lie together just before `place`.
    var departedCounts: [Int: Int] = [:]
    var next = place
    return sources.enumerated().map { movedCount, source in
      let isPastPlace = source.section == place.section && source.row >= place.row
      let from = source.offset(
        by: (isPastPlace ? movedCount : 0) - departedCounts[source.section, default: 0])
      departedCounts[source.section, default: 0] += 1
      let to = source.section == place.section && !isPastPlace ? next.offset(by: -1) : next
      next = to.offset(by: 1)
      return (from, to)
    }
  }

  var update: ListUpdate {
    var update = ListUpdate()
    let first = destination
    for (index, source) in sources.enumerated() { update.rows.moved[source] = first.offset(by: index) }
    return update
  }

  static func rows(of paths: [IndexPath], in section: Int) -> [Int] {
    paths.filter { $0.section == section }.map(\.row)
  }
}
