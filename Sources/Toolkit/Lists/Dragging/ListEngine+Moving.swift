import DragKitMetadata
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

extension ListEngine {
  /// Whether the data source may have a method for moving a row. Unless it is a controller, only calling that tells.
  var mayMoveRows: Bool {
    switch owner.dataSourceObject {
    case nil: false
    case let controller as UITableViewController: Override.moveRow.exists(for: controller)
    case let controller as UICollectionViewController: Override.moveItem.exists(for: controller)
    case let source?: source !== unmovingSource
    }
  }

  /// Returns whether a list with no drop delegate takes a drag of some of its rows.
  ///
  /// Where that is a guess, a destination around the list comes first, since a wrong one would cost it the drop.
  func takesForReordering(_ rows: [IndexPath]) -> Bool {
    guard let first = rows.first, mayMoveRows, rows.allSatisfy(owner.askCanMove) else { return false }
    let isKnown =
      owner.dataSourceObject is UITableViewController || ifImplemented { owner.askCanMove(first) } != nil
    return isKnown || !owner.ancestry.dropFirst().contains(where: \.isDestination)
  }

  /// Has the data source move rows itself, and returns whether it can.
  ///
  /// - Parameters:
  ///   - reorder: All that moves, which in an outline takes in what is below the dragged rows.
  ///   - dragged: The rows that were taken hold of.
  func moveRows(_ reorder: Reorder, dragged: [IndexPath]) -> Bool {
    guard mayMoveRows, let source = owner.dataSourceObject, dragged.allSatisfy(owner.askCanMove) else {
      return false
    }
    if owner.reorderAtOnce(reorder) { return true }
    let startRevision = revision
    for (index, (from, to)) in reorder.steps.enumerated() {
      guard ifImplemented({ owner.tellMove(from: from, to: to) }) == nil, index == 0 else { continue }
      unmovingSource = source
      return false
    }
    // A snapshot has told the list already. Many other data sources reload it, and then it has nothing left to move.
    guard !owner.isDiffable else { return true }
    if revision == startRevision { apply(reorder.update, isAnimated: true) } else { reload() }
    return true
  }
}
