import DragKitRows
import Foundation

extension DiffableContents {
  /// Returns the update that turns these contents into others.
  ///
  /// - Complexity: O(*n*) in the items that the two do not share. It may move more rows than it has to, which looks
  ///   the same.
  func update(to new: Self) -> ListUpdate {
    var update = ListUpdate()
    let newSections = snapshot.sectionIdentifiers.map(new.index)
    let keptSections = newSections.enumerated().compactMap { old, new in new.map { (old, $0) } }
    update.sections.deleted = Set(trees.indices).subtracting(keptSections.map(\.0))
    update.sections.inserted = Set(new.trees.indices).subtracting(keptSections.map(\.1))
    update.sections.moved = Dictionary(uniqueKeysWithValues: Self.outOfOrder(keptSections))

    let (departures, arrivals) = changedRows(to: new, keeping: keptSections)
    var unclaimed = [Item: (section: Int, place: ChangedPlace)](
      minimumCapacity: arrivals.map(\.places.count).reduce(0, +))
    for (section, rows) in arrivals.enumerated() {
      for (offset, place) in rows.places.enumerated() { unclaimed[rows.items[offset]] = (section, place) }
    }
    for (section, rows) in departures.enumerated() {
      var staying: [(Int, Int)] = []
      for (offset, old) in rows.places.enumerated() {
        let path = IndexPath(row: old.row, section: section)
        switch unclaimed.removeValue(forKey: rows.items[offset]) {
        case nil: update.rows.deleted.insert(path)
        case (let target, let place)? where target == newSections[section] && place.region == old.region:
          staying.append((old.row, place.row))
        case (let target, let place)?: update.rows.moved[path] = IndexPath(row: place.row, section: target)
        }
      }
      guard let target = newSections[section] else { continue }
      for (old, row) in Self.outOfOrder(staying) {
        update.rows.moved[IndexPath(row: old, section: section)] = IndexPath(row: row, section: target)
      }
    }
    update.rows.inserted = Set(unclaimed.values.map { IndexPath(row: $0.place.row, section: $0.section) })
    return update
  }

  /// Returns, for each old section and for each new one, the rows that may have come, gone or moved.
  private func changedRows(to new: Self, keeping keptSections: [(Int, Int)])
    -> (old: [ItemTree<Item>.ChangedRows], new: [ItemTree<Item>.ChangedRows])
  {
    let newIndices = Dictionary(uniqueKeysWithValues: keptSections)
    var arrivals: [Int: ItemTree<Item>.ChangedRows] = [:]
    let departures = trees.indices.map { section in
      let change = trees[section].changedRows(to: newIndices[section].map { new.trees[$0] } ?? ItemTree())
      if let kept = newIndices[section] { arrivals[kept] = change.new }
      return change.old
    }
    return (
      departures, new.trees.indices.map { arrivals[$0] ?? ItemTree().changedRows(to: new.trees[$0]).new }
    )
  }

  /// Returns some pairs without which the rest are in order by their second parts too: the fewer of two guesses.
  private static func outOfOrder(_ pairs: [(Int, Int)]) -> [(Int, Int)] {
    func strays(in ordered: [(Int, Int)], following follows: (Int, Int) -> Bool) -> [(Int, Int)] {
      var last: Int?
      return ordered.filter { _, place in
        let isStray = last.map { !follows(place, $0) } ?? false
        if !isStray { last = place }
        return isStray
      }
    }
    let forwards = strays(in: pairs, following: >)
    let backwards = strays(in: pairs.reversed(), following: <)
    return forwards.count <= backwards.count ? forwards : backwards
  }
}
