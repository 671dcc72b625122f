import DragKitRows
import Foundation

extension ListMapping {
  /// Returns what is wrong, if the update does not turn the old row counts into the new.
  func inconsistency(from old: [Int], to new: [Int]) -> String? {
    let (sections, rows) = (update.sections, update.rows)
    if let section = (sections.leaving + sections.reloaded).first(where: { !old.indices.contains($0) }) {
      return "section \(section) was deleted, moved or reloaded, but there were \(old.count) sections"
    }
    if let section = sections.arriving.first(where: { !new.indices.contains($0) }) {
      return "section \(section) was inserted, but the data source now has \(new.count) sections"
    }
    guard old.count - sections.deleted.count + sections.inserted.count == new.count else {
      return Self.mismatch(
        "the list", "sections", old.count, sections.inserted.count, sections.deleted.count, new.count)
    }
    if let path = (Self.extremes(of: departures) + rows.reloaded).first(where: { !old.hasRow(at: $0) }) {
      return
        "\(path.phrase) was deleted, moved or reloaded, but \(old.describe(section: path.section)) before the update"
    }
    if let path = Self.extremes(of: arrivals).first(where: { !new.hasRow(at: $0) }) {
      return
        "\(path.phrase) was inserted, but the data source says that \(new.describe(section: path.section))"
    }
    if [departures, arrivals].flatMap(\.values).contains(where: {
      zip($0, $0.dropFirst()).contains(where: ==)
    }) {
      return "one row was moved and also deleted, or two were put in the same place"
    }
    for before in old.indices where !sections.reloaded.contains(before) {
      guard let after = section(before) else { continue }
      let added = arrivals[after]?.count ?? 0
      let removed = departures[before]?.count ?? 0
      if old[before] + added - removed != new[after] {
        return Self.mismatch("section \(after)", "rows", old[before], added, removed, new[after])
      }
    }
    return nil
  }

  /// Returns the first and the last row of each section. If those exist, so do the ones between.
  private static func extremes(of rows: [Int: [Int]]) -> [IndexPath] {
    rows.flatMap { section, rows in
      [rows.first, rows.last].compactMap(\.self).map { IndexPath(row: $0, section: section) }
    }
  }

  private static func mismatch(
    _ whole: String, _ parts: String, _ old: Int, _ added: Int, _ removed: Int, _ new: Int
  ) -> String {
    "\(whole) had \(old) \(parts); with \(added) inserted and \(removed) deleted it should have "
      + "\(old + added - removed), but the data source says \(new)"
  }
}

extension RowCounts {
  fileprivate func describe(section: Int) -> String {
    indices.contains(section) ? "that section has \(self[section]) rows" : "the list has \(count) sections"
  }
}
