import DragKitItems
import DragKitRows
import DragKitSystem
import Foundation

/// What a diffable data source shows: a snapshot, and the outlines behind some of its sections.
struct DiffableContents<Section: Hashable & Sendable, Item: Hashable & Sendable> {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>
  typealias Outline = NSDiffableDataSourceSectionSnapshot<Item>

  private(set) var snapshot = Snapshot()
  private var outlines: [Section: Outline] = [:]
  /// The snapshot's own, for each section.
  private(set) var trees: [ItemTree<Item>] = []
  private var sectionIndices: [Section: Int] = [:]

  init() {}

  /// A section keeps its outline only if that still gives its rows.
  private init(_ snapshot: Snapshot, outlines: [Section: Outline]) {
    self.snapshot = snapshot
    self.snapshot.forgetReloads()
    trees = snapshot.sectionIdentifiers.map(snapshot.tree)
    sectionIndices = Dictionary(uniqueKeysWithValues: zip(snapshot.sectionIdentifiers, 0...))
    self.outlines = outlines.filter { section, outline in
      index(of: section).map { outline.tree.hasSameRows(as: trees[$0]) } == true
    }
  }

  var hasOutlines: Bool { !outlines.isEmpty }

  func count(inSection section: Int) -> Int {
    trees.indices.contains(section) ? trees[section].shape.rowCount : 0
  }

  func item(at path: IndexPath) -> Item? {
    guard (0..<count(inSection: path.section)).contains(path.row) else { return nil }
    let tree = trees[path.section]
    return tree[tree.shape.index(ofRow: path.row)]
  }

  func path(of item: Item) -> IndexPath? {
    guard let section = snapshot.sectionIdentifier(containingItem: item).flatMap(index) else { return nil }
    return trees[section].row(of: item).map { IndexPath(row: $0, section: section) }
  }

  func section(at index: Int) -> Section? {
    trees.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil
  }

  func index(of section: Section) -> Int? { sectionIndices[section] }

  /// Returns the tree of a section that was given one.
  func knownOutline(at index: Int) -> Outline? { section(at: index).flatMap { outlines[$0] } }

  func outline(of section: Section) -> Outline {
    if let known = outlines[section] { return known }
    var flat = Outline()
    if let index = index(of: section) { flat.tree = trees[index] }
    flat.tree.flatten()
    return flat
  }

  // MARK: Other contents

  func showing(_ snapshot: Snapshot) -> Self { Self(snapshot, outlines: outlines) }

  /// Returns the contents with other trees in some sections, which are added if they are new.
  func showing(_ applied: [(section: Section, outline: Outline)]) -> Self {
    let changed = applied + outlines(losingItemsTo: applied)
    var next = snapshot
    next.appendSections(changed.map(\.section).filter { index(of: $0) == nil })
    next.replaceItems(with: changed.map { ($0.section, $0.outline.tree) })
    return Self(next, outlines: outlines.merging(changed.map { ($0.section, $0.outline) }) { _, new in new })
  }

  /// Returns the other sections' trees that some new ones take items from. Children that stay take their parent's place.
  private func outlines(losingItemsTo applied: [(section: Section, outline: Outline)])
    -> [(section: Section, outline: Outline)]
  {
    let others = outlines.filter { section, _ in !applied.contains { $0.section == section } }
    guard !others.isEmpty else { return [] }
    let arriving = applied.flatMap {
      $0.outline.tree.items(perhapsNotIn: outlines[$0.section]?.tree ?? ItemTree())
    }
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
    let sections = (reorder.sources + [target]).map(\.section).uniqued().sorted().compactMap(section)
    let before = Dictionary(uniqueKeysWithValues: sections.map { ($0, outline(of: $0)) })

    var after = before
    var moving = Outline()
    for section in sections {
      guard let tree = before[section]?.tree, let index = index(of: section) else { continue }
      let rows = Reorder.rows(of: reorder.sources, in: index).filter((0..<tree.shape.rowCount).contains)
      var run = ItemTree<Item>.Run()
      for branch in tree.shape.branches(at: rows.map(tree.shape.index)) { run += tree.run(in: branch) }
      moving.tree.insert(run, at: moving.tree.count)
      after[section]?.tree.remove(run.items)
    }
    let moved = moving.items
    let later = sequence(first: target) { $0.offset(by: 1) }.lazy.map(item).first {
      $0.map(moving.contains) != true
    }
    if let below = later.flatMap(\.self) {
      after[destination]?.insert(moving, before: below)
    } else {
      let end = after[destination]?.tree.count ?? 0
      after[destination]?.tree.insert(moving.tree.run(in: 0..<moved.count), at: end)
    }

    let contents = showing(sections.compactMap { section in after[section].map { (section, $0) } })
    let parts = sections.compactMap { section -> NSDiffableDataSourceSectionTransaction<Section, Item>? in
      guard let old = before[section], let new = after[section] else { return nil }
      return .init(
        sectionIdentifier: section, initialSnapshot: old, finalSnapshot: new,
        difference: CollectionDifference(moving: moved, from: old.index, to: new.index))
    }
    let difference = CollectionDifference(moving: moved, from: itemOffsets, to: contents.itemOffsets)
    return (
      contents,
      .init(
        initialSnapshot: snapshot, finalSnapshot: contents.snapshot, difference: difference,
        sectionTransactions: parts)
    )
  }

  /// Returns an item's place, counted through all sections. Get it once to ask about many items.
  private var itemOffsets: (Item) -> Int? {
    let starts = trees.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.shape.rowCount) }
    return { item in path(of: item).map { starts[$0.section] + $0.row } }
  }
}
