import DragKitSessions
import DragKitSystem
import Foundation

/// The items that one session has taken from a list, and where their rows are.
@MainActor
package struct LiftedRows {
  /// In the order of their rows.
  package let items: [UIDragItem]
  /// The row of each item.
  package let paths: [IndexPath]
  /// Each row once, in order.
  package let rows: [IndexPath]

  package init(_ items: [UIDragItem] = [], at paths: [IndexPath] = []) {
    guard !zip(paths, paths.dropFirst()).allSatisfy({ $0.precedes($1) }) else {
      (self.items, self.paths, rows) = (items, paths, paths)
      return
    }
    let order = paths.indices.sorted { paths[$0].precedes(paths[$1]) }
    let sorted = order.map { paths[$0] }
    self.items = order.map { items[$0] }
    self.paths = sorted
    rows = sorted.indices.filter { $0 == 0 || sorted[$0 - 1] != sorted[$0] }.map { sorted[$0] }
  }

  package func contains(_ path: IndexPath) -> Bool { rows.sortedIndex(of: path) != nil }

  package func items(at path: IndexPath) -> ArraySlice<UIDragItem> {
    guard let first = paths.sortedIndex(of: path) else { return [] }
    return items[paths[first...].prefix { $0 == path }.indices]
  }

  /// - Complexity: O(*n*).
  package func path(of item: UIDragItem) -> IndexPath? { index(of: item, tryingFirst: 0).map { paths[$0] } }

  /// - Complexity: O(1) if the guess is right, or else O(*n*).
  func index(of item: UIDragItem, tryingFirst guess: Int) -> Int? {
    let identity = item.identity
    if items.indices.contains(guess), items[guess].identity == identity { return guess }
    return items.firstIndex { $0.identity == identity }
  }

  /// Returns the rows after an update, without those that it has removed.
  package func moved(by map: (IndexPath) -> IndexPath?) -> Self {
    let moved = paths.map(map)
    return Self(moved.indices.filter { moved[$0] != nil }.map { items[$0] }, at: moved.compactMap(\.self))
  }
}
