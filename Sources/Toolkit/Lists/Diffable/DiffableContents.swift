import DragKitItems
import DragKitRows
import DragKitSystem
import Foundation

/// What a diffable data source shows: a snapshot, the trees behind some of its sections, and each item's path.
struct DiffableContents<Section: Hashable & Sendable, Item: Hashable & Sendable> {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>
  typealias Outline = NSDiffableDataSourceSectionSnapshot<Item>

  private(set) var snapshot = Snapshot()
  private var outlines: [Section: Outline] = [:]
  private var rows: [[Item]] = []
  private var paths: [Item: IndexPath] = [:]

  init() {}

  /// A section keeps its tree only if that still gives its rows.
  private init(_ snapshot: Snapshot, outlines: [Section: Outline]) {
    self.snapshot = snapshot
    self.snapshot.forgetReloads()
    rows = snapshot.sectionIdentifiers.map(snapshot.itemIdentifiers(inSection:))
    paths.reserveCapacity(snapshot.numberOfItems)
    for (index, section) in snapshot.sectionIdentifiers.enumerated() {
      for (row, item) in rows[index].enumerated() { paths[item] = IndexPath(row: row, section: index) }
      if outlines[section]?.visibleItems == rows[index] { self.outlines[section] = outlines[section] }
    }
  }

  var counts: [Int] { rows.map(\.count) }

  func count(inSection section: Int) -> Int { rows.indices.contains(section) ? rows[section].count : 0 }

  func item(at path: IndexPath) -> Item? {
    (0..<count(inSection: path.section)).contains(path.row) ? rows[path.section][path.row] : nil
  }

  func path(of item: Item) -> IndexPath? { paths[item] }

  func section(at index: Int) -> Section? {
    rows.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil
  }

  /// Returns the tree of a section that was given one.
  func knownOutline(at index: Int) -> Outline? { section(at: index).flatMap { outlines[$0] } }

  func outline(of section: Section) -> Outline {
    if let known = outlines[section] { return known }
    var flat = Outline()
    if let index = snapshot.indexOfSection(section) { flat.append(rows[index]) }
    return flat
  }

  // MARK: Other contents

  func showing(_ snapshot: Snapshot) -> Self { Self(snapshot, outlines: outlines) }

  /// Returns the contents with other trees in some sections, which are added if they are new.
  func showing(_ applied: [(section: Section, outline: Outline)]) -> Self {
    let changed = applied + outlines(losingItemsTo: applied)
    var next = snapshot
    next.appendSections(changed.map(\.section).filter { snapshot.indexOfSection($0) == nil })
    next.deleteItems(changed.flatMap { next.itemIdentifiers(inSection: $0.section) })
    for (section, outline) in changed { next.appendItems(outline.visibleItems, toSection: section) }
    return Self(next, outlines: outlines.merging(changed.map { ($0.section, $0.outline) }) { _, new in new })
  }

  /// Returns the other sections' trees that some new ones take items from. Children that stay take their parent's place.
  private func outlines(losingItemsTo applied: [(section: Section, outline: Outline)])
    -> [(section: Section, outline: Outline)]
  {
    let others = outlines.filter { section, _ in !applied.contains { $0.section == section } }
    let arriving = others.isEmpty ? [] : applied.flatMap(\.outline.items)
    return others.compactMap { section, outline in
      let leaving = arriving.filter(outline.contains)
      guard !leaving.isEmpty else { return nil }
      warn("\(leaving.count) of a section snapshot's items were in another section, and have been moved")
      var remaining = outline
      for item in leaving {
        let children = remaining.snapshot(of: item)
        remaining.delete(children.rootItems)
        remaining.insert(children, before: item)
        remaining.delete([item])
      }
      return (section, remaining)
    }
  }

  /// Returns the contents after a reorder, or `nil` if that leaves the rows as they are.
  ///
  /// Each item takes along all that is below it, and becomes a sibling of the row below the gap, or else a root.
  func reordered(_ reorder: Reorder) -> (
    contents: Self, transaction: NSDiffableDataSourceTransaction<Section, Item>
  )? {
    let target = reorder.insertionPath
    guard reorder.update.rows.moved.contains(where: { $0.key != $0.value }),
      let destination = section(at: target.section)
    else { return nil }
    let shown = Set(reorder.sources.compactMap(item))
    let sections = (reorder.sources + [target]).map(\.section).uniqued().sorted().compactMap(section)
    let before = Dictionary(uniqueKeysWithValues: sections.map { ($0, outline(of: $0)) })

    var after = before
    var moving = Outline()
    for section in sections {
      guard let outline = before[section] else { continue }
      let roots = outline.visibleItems.filter {
        shown.contains($0) && !outline.ancestors(of: $0).contains(where: shown.contains)
      }
      moving.graft(roots, from: outline, under: nil, at: moving.rootItems.count)
      after[section]?.delete(roots)
    }
    if let below = rows[target.section].dropFirst(target.row).first(where: { !moving.contains($0) }) {
      after[destination]?.insert(moving, before: below)
    } else {
      let end = after[destination]?.rootItems.count ?? 0
      after[destination]?.graft(moving.rootItems, from: moving, under: nil, at: end)
    }

    let contents = showing(sections.compactMap { section in after[section].map { (section, $0) } })
    let moved = Set(moving.items)
    let parts = sections.compactMap { section -> NSDiffableDataSourceSectionTransaction<Section, Item>? in
      guard let old = before[section], let new = after[section] else { return nil }
      return .init(
        sectionIdentifier: section, initialSnapshot: old, finalSnapshot: new,
        difference: CollectionDifference(from: old.items, to: new.items, moving: moved))
    }
    let difference = CollectionDifference(
      from: snapshot.itemIdentifiers, to: contents.snapshot.itemIdentifiers, moving: moved)
    return (
      contents,
      .init(
        initialSnapshot: snapshot, finalSnapshot: contents.snapshot, difference: difference,
        sectionTransactions: parts)
    )
  }

  // MARK: Differences

  /// Returns the update that turns these contents into others.
  ///
  /// - Complexity: O(*n*). It may move more rows than it has to, which looks the same.
  func update(to new: Self) -> ListUpdate {
    var update = ListUpdate()
    let newSections = Dictionary(uniqueKeysWithValues: zip(new.snapshot.sectionIdentifiers, 0...))
    let keptSections = snapshot.sectionIdentifiers.enumerated().compactMap { old, section in
      newSections[section].map { (old, $0) }
    }
    update.sections.deleted = Set(rows.indices).subtracting(keptSections.map(\.0))
    update.sections.inserted = Set(new.rows.indices).subtracting(keptSections.map(\.1))
    update.sections.moved = Dictionary(uniqueKeysWithValues: Self.outOfOrder(keptSections))

    for (index, section) in snapshot.sectionIdentifiers.enumerated() {
      var staying: [(IndexPath, IndexPath)] = []
      for (row, item) in rows[index].enumerated() {
        let old = IndexPath(row: row, section: index)
        switch new.paths[item] {
        case nil: update.rows.deleted.insert(old)
        case let path? where path.section == newSections[section]: staying.append((old, path))
        case let path?: update.rows.moved[old] = path
        }
      }
      for (old, path) in Self.outOfOrder(staying) { update.rows.moved[old] = path }
    }
    update.rows.inserted = Set(new.paths.filter { paths[$0.key] == nil }.values)
    return update
  }

  /// Returns some pairs without which the rest are in order by their second parts too: the fewer of two guesses.
  private static func outOfOrder<Place: Comparable>(_ pairs: [(Place, Place)]) -> [(Place, Place)] {
    func strays(in ordered: [(Place, Place)], following follows: (Place, Place) -> Bool) -> [(Place, Place)] {
      var last: Place?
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
