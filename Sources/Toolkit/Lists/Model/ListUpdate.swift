import DragKitRows
import Foundation

/// A batch of changes to a list. What is deleted or reloaded is named as it was before the batch, and
/// what is inserted as it is after.
package struct ListUpdate {
  /// The changes to one kind of thing: sections or rows.
  package struct Changes<Index: Hashable> {
    package var deleted: Set<Index> = []
    package var inserted: Set<Index> = []
    package var reloaded: Set<Index> = []
    package var moved: [Index: Index] = [:]

    var leaving: [Index] { Array(deleted) + moved.keys }
    var arriving: [Index] { Array(inserted) + moved.values }

    var inverted: Changes {
      Changes(
        deleted: inserted, inserted: deleted, moved: Dictionary(moved.map { ($1, $0) }) { first, _ in first })
    }
  }

  package var sections = Changes<Int>()
  package var rows = Changes<IndexPath>()

  package init() {}

  /// Returns whether the update is one new row at a place, and nothing else.
  func onlyInserts(at path: IndexPath?) -> Bool {
    Array(rows.inserted) == [path] && rows.leaving.isEmpty && sections.leaving.isEmpty
      && sections.arriving.isEmpty
  }

  /// The update that undoes this one.
  var inverted: ListUpdate {
    var update = ListUpdate()
    update.sections = sections.inverted
    update.rows = rows.inverted
    return update
  }

  /// Returns what is wrong, if the update does not turn the old row counts into the new.
  package func inconsistency(from old: [Int], to new: [Int]) -> String? {
    let mapping = ListMapping(self)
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
    if let path = (rows.leaving + rows.reloaded).first(where: { !old.hasRow(at: $0) }) {
      return
        "\(path.phrase) was deleted, moved or reloaded, but \(old.describe(section: path.section)) before the update"
    }
    if let path = rows.arriving.first(where: { !new.hasRow(at: $0) }) {
      return
        "\(path.phrase) was inserted, but the data source says that \(new.describe(section: path.section))"
    }
    if Set(rows.arriving).count != rows.arriving.count || Set(rows.leaving).count != rows.leaving.count {
      return "one row was moved and also deleted, or two were put in the same place"
    }
    for before in old.indices where !sections.reloaded.contains(before) {
      guard let after = mapping.section(before) else { continue }
      let added = mapping.arrivals[after]?.count ?? 0
      let removed = mapping.departures[before]?.count ?? 0
      if old[before] + added - removed != new[after] {
        return Self.mismatch("section \(after)", "rows", old[before], added, removed, new[after])
      }
    }
    return nil
  }

  private static func mismatch(
    _ whole: String, _ parts: String, _ old: Int, _ added: Int, _ removed: Int, _ new: Int
  ) -> String {
    "\(whole) had \(old) \(parts); with \(added) inserted and \(removed) deleted it should have "
      + "\(old + added - removed), but the data source says \(new)"
  }
}

extension Reorder {
  var update: ListUpdate {
    var update = ListUpdate()
    let first = destination
    for (index, source) in sources.enumerated() { update.rows.moved[source] = first.offset(by: index) }
    return update
  }
}

extension IndexPath {
  /// The path in words, for error messages.
  var phrase: String { "row \(row) of section \(section)" }
}

extension RowCounts {
  fileprivate func describe(section: Int) -> String {
    indices.contains(section) ? "that section has \(self[section]) rows" : "the list has \(count) sections"
  }
}
