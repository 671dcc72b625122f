import DragKitRows
import Foundation
import Testing

@testable import DragKitLists

/// These snapshots have several blocks of items, which their copies share.
@Suite struct LongSnapshotTests {
  private typealias Contents = DiffableContents<Int, Int>

  /// An outline as a list of entries, each ahead of its children.
  private struct PlainTree {
    var entries: [(item: Int, level: Int, isExpanded: Bool)] = []

    var rows: [Int] {
      var deepest = 0
      return entries.filter { entry in
        guard entry.level <= deepest else { return false }
        deepest = entry.level + (entry.isExpanded ? 1 : 0)
        return true
      }.map(\.item)
    }

    func branch(at index: Int) -> Range<Int> {
      index..<(entries[(index + 1)...].firstIndex { $0.level <= entries[index].level } ?? entries.count)
    }

    func parent(of index: Int) -> Int? { entries[..<index].lastIndex { $0.level < entries[index].level } }

    func lineage(of index: Int) -> [Int] {
      let parent = parent(of: index)
      let place = entries[((parent ?? -1) + 1)..<index].count { $0.level == entries[index].level }
      return (parent.map(lineage) ?? []) + [place]
    }
  }

  private func rows(of contents: Contents) -> [[Int]] {
    contents.snapshot.sectionIdentifiers.map(contents.snapshot.itemIdentifiers(inSection:))
  }

  /// Expects the update between two contents to take each row to where its item is.
  private func expectUpdate(from old: Contents, to new: Contents) {
    let update = old.update(to: new)
    let (before, after) = (rows(of: old), rows(of: new))
    #expect(update.inconsistency(from: before.map(\.count), to: after.map(\.count)) == nil)
    let mapping = ListMapping(update)
    let strays = before.enumerated().flatMap { section, items in
      items.enumerated().filter { mapping.row(IndexPath(row: $0, section: section)) != new.path(of: $1) }
    }
    #expect(strays.isEmpty)
    #expect(new.snapshot.numberOfItems == after.joined().count)
  }

  @Test("edits of a long outline leave what they leave of a plain tree", arguments: 0..<6 as Range<UInt64>)
  func outline(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    var (outline, plain, contents) = (Contents.Outline(), PlainTree(), Contents())
    outline.append(Array(0..<300))
    plain.entries = (0..<300).map { ($0, 0, false) }
    for step in 1...40 {
      let index = random.below(plain.entries.count)
      let (item, level, isExpanded) = plain.entries[index]
      let new = Array(step * 1000..<step * 1000 + [1, 3, 300][random.below(3)])
      switch random.below(6) {
      case 0, 1:
        outline.append(new, to: item)
        plain.entries.insert(
          contentsOf: new.map { ($0, level + 1, false) }, at: plain.branch(at: index).upperBound)
      case 2:
        outline.insert(new, before: item)
        plain.entries.insert(contentsOf: new.map { ($0, level, false) }, at: index)
      case 3:
        outline.delete([item])
        plain.entries.removeSubrange(plain.branch(at: index))
      case 4:
        let toggled = plain.parent(of: index) ?? index
        let wanted = toggled == index ? !isExpanded : !plain.entries[toggled].isExpanded
        if wanted {
          outline.expand([plain.entries[toggled].item])
        } else {
          outline.collapse([plain.entries[toggled].item])
        }
        plain.entries[toggled].isExpanded = wanted
      default:
        outline.append([item])
        let moved = plain.entries[plain.branch(at: index)].map { ($0.item, $0.level - level, $0.isExpanded) }
        plain.entries.removeSubrange(plain.branch(at: index))
        plain.entries.append(contentsOf: moved.map { (item: $0, level: $1, isExpanded: $2) })
      }
      let next = contents.showing([(0, outline)])
      #expect(outline.items == plain.entries.map(\.item))
      #expect(rows(of: next) == [plain.rows])
      let sample = random.below(plain.entries.count)
      #expect(outline.tree.shape.lineage(of: sample) == plain.lineage(of: sample))
      #expect(
        outline.parent(of: plain.entries[sample].item)
          == plain.parent(of: sample).map { plain.entries[$0].item })
      if step.isMultiple(of: 2) {
        expectUpdate(from: contents, to: next)
        contents = next
      }
    }
  }

  @Test("edits of long sections leave what they leave of arrays", arguments: 0..<6 as Range<UInt64>)
  func sections(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    var plain = [Array(0..<700), Array(700..<1000)]
    var snapshot = Contents.Snapshot()
    snapshot.appendSections([0, 1])
    for (section, items) in plain.enumerated() { snapshot.appendItems(items, toSection: section) }
    var contents = Contents().showing(snapshot)
    for step in 1...30 {
      let (from, to) = (random.below(2), random.below(2))
      let moved = plain[from].remove(at: random.below(plain[from].count))
      let row = random.below(plain[to].count)
      let new = Array(step * 1000..<step * 1000 + [0, 0, 1, 280][random.below(4)])
      if step.isMultiple(of: 5) {
        snapshot.deleteItems([moved])
      } else {
        snapshot.moveItem(moved, beforeItem: plain[to][row])
        plain[to].insert(moved, at: row)
      }
      snapshot.insertItems(new, afterItem: plain[to][row])
      plain[to].insert(contentsOf: new, at: row + 1)
      let next = contents.showing(snapshot)
      #expect(rows(of: next) == plain)
      if step.isMultiple(of: 3) {
        expectUpdate(from: contents, to: next)
        contents = next
      }
    }
  }

  @Test func `one row that is moved far is the only change`() {
    var outline = Contents.Outline()
    outline.append(Array(0..<2000))
    let before = Contents().showing([(0, outline)])
    outline.delete([3])
    outline.insert([3], after: 1500)
    let update = before.update(to: before.showing([(0, outline)]))
    #expect(update.rows.moved == [path(3): path(1500)])
  }

  @Test func `a reorder's difference turns the old items into the new`() throws {
    var outline = Contents.Outline()
    outline.append(Array(0..<1000))
    outline.append([1000, 1001], to: 2)
    outline.append([1002], to: 600)
    outline.expand([2])
    let reorder = Reorder([path(2), path(3), path(4), path(602)], before: path(900))
    let transaction = try #require(Contents().showing([(0, outline)]).reordered(reorder)).transaction
    let part = try #require(transaction.sectionTransactions.first)
    #expect(
      outline.visibleItems.applying(transaction.difference) == transaction.finalSnapshot.itemIdentifiers)
    #expect(outline.items.applying(part.difference) == part.finalSnapshot.items)
  }

  @Test func `a snapshot of an outline is edited by its rows alone`() {
    var outline = Contents.Outline()
    outline.append([0, 1])
    outline.append([2], to: 0)
    outline.append([3], to: 1)
    outline.expand([0])
    var snapshot = Contents().showing([(0, outline)]).snapshot
    snapshot.deleteItems([0])
    snapshot.appendItems([3])
    #expect(snapshot.itemIdentifiers == [2, 1, 3])
  }
}
