import DragKitRows
import DragKitSystem
import Foundation

/// The cells that stand among a list's rows for items that are still loading. The data source knows of none.
///
/// - Complexity: A drop's placeholders are one run, so adding one, or taking one from either end, is O(1).
struct Placeholders {
  struct Entry {
    let id: Int
    /// The row that the placeholder stands before, which is where its own row will go.
    let insertionPath: IndexPath
    /// Its height in a table, or `nil` for the usual size.
    let height: CGFloat?
  }

  /// Placeholders that were added one after another, and stand together before one row.
  private struct Run {
    var ids: Range<Int>
    let section: Int
    var row: Int

    var insertionPath: IndexPath { IndexPath(row: row, section: section) }
  }

  /// In the order shown.
  private var runs: [Run] = []
  private var heights: [Int: CGFloat] = [:]
  private var nextID = 1

  var isEmpty: Bool { runs.isEmpty }

  /// Every placeholder, in the order shown.
  var entries: [Entry] {
    runs.flatMap { run in
      let path = run.insertionPath
      return run.ids.map { Entry(id: $0, insertionPath: path, height: heights[$0]) }
    }
  }

  /// Returns the row that a placeholder stands before, or `nil` if it has gone.
  func insertionPath(of id: Int) -> IndexPath? { runs.first { $0.ids.contains(id) }?.insertionPath }

  /// Adds a placeholder after any that stand at the same place, and returns its identifier.
  mutating func insert(at path: IndexPath, height: CGFloat?) -> Int {
    let id = nextID
    nextID += 1
    heights[id] = height
    let index = runs.indices.firstNumber { runs[$0].insertionPath > path }
    if index > 0, runs[index - 1].insertionPath == path, runs[index - 1].ids.upperBound == id {
      runs[index - 1].ids = runs[index - 1].ids.lowerBound..<nextID
    } else {
      runs.insert(Run(ids: id..<nextID, section: path.section, row: path.row), at: index)
    }
    return id
  }

  mutating func remove(_ id: Int) { takeOut(id) }

  mutating func removeAll() {
    runs = []
    heights = [:]
  }

  /// Turns a placeholder into a row, which the placeholders after it in its section then follow.
  mutating func commit(_ id: Int) {
    guard let (section, firstLater) = takeOut(id) else { return }
    for later in runs.indices[firstLater...] where runs[later].section == section { runs[later].row += 1 }
  }

  /// Keeps each placeholder between the same rows. Those of a deleted section go with it, and are returned.
  mutating func follow(_ mapping: ListMapping, counts: [Int]) -> [Int] {
    var gone: [Int] = []
    for run in exchange(&runs, with: []) {
      guard let path = mapping.insertionPath(before: run.insertionPath) else {
        gone += run.ids
        continue
      }
      runs.append(Run(ids: run.ids, section: path.section, row: min(path.row, counts[path.section])))
    }
    runs.sort { ($0.section, $0.row) < ($1.section, $1.row) }
    for id in gone { heights[id] = nil }
    return gone
  }

  /// Splits a placeholder's run around it. Returns its section, and the index of the first run after it.
  @discardableResult
  private mutating func takeOut(_ id: Int) -> (section: Int, firstLater: Int)? {
    guard let index = runs.firstIndex(where: { $0.ids.contains(id) }) else { return nil }
    let run = runs[index]
    let halves = [run.ids.prefix(upTo: id), run.ids.suffix(from: id + 1)].filter { !$0.isEmpty }
    runs.replaceSubrange(index...index, with: halves.map { Run(ids: $0, section: run.section, row: run.row) })
    heights[id] = nil
    return (run.section, id == run.ids.lowerBound ? index : index + 1)
  }
}
