import DragKitRows
import Foundation

/// Where an update leaves each section, each row and each place between rows.
///
/// - Complexity: Each look-up is O(log *k*) in the number of changes, however long the list is.
package struct ListMapping {
  let update: ListUpdate
  private let departedSections: [Int]
  private let arrivedSections: [Int]
  /// The rows that leave each old section, in order.
  let departures: [Int: [Int]]
  /// The rows that arrive in each new section, in order.
  let arrivals: [Int: [Int]]

  package init(_ update: ListUpdate) {
    func bySection(_ paths: [IndexPath]) -> [Int: [Int]] {
      var rows: [Int: [Int]] = [:]
      for path in paths { rows[path.section, default: []].append(path.row) }
      return rows.mapValues { $0.sorted() }
    }
    self.init(update, departures: bySection(update.rows.leaving), arrivals: bySection(update.rows.arriving))
  }

  private init(_ update: ListUpdate, departures: [Int: [Int]], arrivals: [Int: [Int]]) {
    self.update = update
    departedSections = update.sections.leaving.sorted()
    arrivedSections = update.sections.arriving.sorted()
    self.departures = departures
    self.arrivals = arrivals
  }

  /// Where everything was before the update.
  var inverted: ListMapping { ListMapping(update.inverted, departures: arrivals, arrivals: departures) }

  func section(_ old: Int) -> Int? {
    guard !update.sections.deleted.contains(old) else { return nil }
    return update.sections.moved[old]
      ?? arrivedSections.skipping(toRank: old - departedSections.count(below: old))
  }

  /// Returns where a row is now, or `nil` if it is gone.
  package func row(_ old: IndexPath) -> IndexPath? {
    if let moved = update.rows.moved[old] { return moved }
    guard !update.rows.deleted.contains(old), !update.sections.reloaded.contains(old.section),
      let section = section(old.section)
    else { return nil }
    return IndexPath(row: (arrivals[section] ?? []).skipping(toRank: rank(of: old)), section: section)
  }

  /// Returns where the place just before a row is now: straight after the nearest earlier row that stayed.
  func insertionPath(before old: IndexPath) -> IndexPath? {
    section(old.section).map { section in
      let rank = rank(of: old)
      return IndexPath(
        row: rank == 0 ? 0 : (arrivals[section] ?? []).skipping(toRank: rank - 1) + 1, section: section)
    }
  }

  /// How many of the rows before this one stay where they are.
  private func rank(of old: IndexPath) -> Int {
    old.row - (departures[old.section] ?? []).count(below: old.row)
  }
}
