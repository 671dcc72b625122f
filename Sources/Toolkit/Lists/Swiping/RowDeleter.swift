import DragKitRows
import DragKitViews
import Foundation

/// Deletes the selected rows for the Delete key, from the last to the first.
///
/// An app's handler keeps the path that it was given, so a second must not start while the first has yet to finish.
@MainActor
final class RowDeleter {
  private unowned let engine: ListEngine
  private var current: IndexPath?
  /// The rows that have yet to be deleted. They are not the selection, which the app may change meanwhile.
  private var waiting: [IndexPath] = []
  private var wasReloaded = false

  init(engine: ListEngine) { self.engine = engine }

  func update(isReload: Bool, by map: (IndexPath) -> IndexPath?) {
    current = current.flatMap(map)
    waiting = waiting.compactMap(map)
    if isReload { wasReloaded = true }
  }

  /// Returns whether any row could be deleted. It stops at one that does not go at once.
  func deleteSelectedRows() -> Bool {
    // The row that shows its actions looks like the one that would go.
    if let swiped = engine.swipe.row, engine.selection.rows != RowSet([swiped]) {
      return engine.swipe.close()
    }
    var hasDeleted = false
    waiting = engine.selection.sortedRows ?? []
    defer { waiting = [] }
    while let path = waiting.popLast() {
      let rest = waiting
      var expectedCounts = engine.counts
      (current, wasReloaded) = (path, false)
      guard let action = engine.owner.askDeleteAction(at: path), current == path else { continue }
      var isRefused = false
      engine.owner.perform(action, at: path) { isRefused = !$0 }
      guard current != path else { return hasDeleted || !isRefused }
      hasDeleted = true
      // A reload does not say where the rows went. If it has lost just the one, those before it are where they were.
      expectedCounts[path.section] -= 1
      if wasReloaded, engine.counts == expectedCounts { waiting = rest }
    }
    return hasDeleted
  }
}
