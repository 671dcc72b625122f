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
      var back = [Index: Index](minimumCapacity: moved.count)
      for (old, new) in moved { back[new] = old }
      return Changes(deleted: inserted, inserted: deleted, moved: back)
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
    ListMapping(self).inconsistency(from: old, to: new)
  }
}

extension Reorder {
  var update: ListUpdate {
    var update = ListUpdate()
    let first = destination
    update.rows.moved.reserveCapacity(sources.count)
    for (index, source) in sources.enumerated() { update.rows.moved[source] = first.offset(by: index) }
    return update
  }
}

extension IndexPath {
  /// The path in words, for error messages.
  var phrase: String { "row \(row) of section \(section)" }
}
