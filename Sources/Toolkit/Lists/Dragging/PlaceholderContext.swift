import DragKitSessions
import DragKitViews
import Foundation

/// How a placeholder's cell is made and filled in.
@MainActor
struct PlaceholderCell {
  let dequeue: () -> UIView?
  let update: (UIView) -> Void

  func make() -> UIView? {
    guard let cell = dequeue() else { return nil }
    if let cell = cell as? any ListCell {
      cell.isSelected = false
      cell.isHighlighted = false
    }
    update(cell)
    return cell
  }
}

/// The app's hold on one placeholder, in either kind of list.
///
/// A placeholder whose context is let go can never be committed, so it is removed. That way an app
/// which simply returns when a load fails leaves nothing behind.
final class PlaceholderContext: DeferredAnimator, UITableViewDropPlaceholderContext,
  UICollectionViewDropPlaceholderContext
{
  let dragItem: UIDragItem
  private let id: Int
  private weak var engine: ListEngine?
  private let didPlace: () -> Void

  init(_ item: UIDragItem, id: Int, engine: ListEngine?, transaction: DropTransaction) {
    didPlace = transaction.awaitPlacement()
    dragItem = item
    self.id = id
    self.engine = engine
  }

  deinit {
    DispatchQueue.main.async { [weak engine, id] in engine?.removePlaceholder(id) }
  }

  func commitInsertion(dataSourceUpdates: (IndexPath) -> Void) -> Bool {
    guard let engine, let insertionPath = engine.placeholders.insertionPath(of: id) else { return false }
    precondition(
      engine.batch == nil,
      "commitInsertion cannot be called inside a batch of updates: call it before or after.")
    engine.committingPlaceholder = id
    dataSourceUpdates(insertionPath)
    engine.committingPlaceholder = nil
    didPlace()
    var update = ListUpdate()
    update.rows.inserted = [insertionPath]
    // The closure may have reloaded the list, which then shows the new row already.
    guard engine.placeholderCells[id] != nil else { return true }
    if engine.owner.isDiffable {
      engine.removePlaceholder(id)
    } else {
      engine.apply(update, isAnimated: true, committing: id)
    }
    return true
  }

  func deletePlaceholder() -> Bool { engine?.removePlaceholder(id) ?? false }

  func setNeedsCellUpdate() {
    if let cell = engine?.views[.placeholder(id)] { engine?.placeholderCells[id]?.update(cell) }
  }
}

extension ListEngine {
  /// Removes a placeholder, and returns whether it was there.
  @discardableResult
  fileprivate func removePlaceholder(_ id: Int) -> Bool {
    guard placeholderCells[id] != nil else { return false }
    placeholderCells[id] = nil
    placeholders.remove(id)
    if views[.placeholder(id)] == nil { setNeedsAnimatedLayout() } else { animateLayoutChange() }
    return true
  }

  /// Whether there are placeholders, or rows have made way for a reorder.
  var hasUncommittedUpdates: Bool {
    !placeholders.isEmpty || container.gap.current?.hiddenRows.isEmpty == false
  }
}
