import DragKitRows
import DragKitSessions
import Foundation

/// One drop on a table. Say where each item lands before `performDropWith` returns.
@preconcurrency @MainActor
public protocol UITableViewDropCoordinator: NSObjectProtocol {
  /// The dropped items, in order.
  var items: [any UITableViewDropItem] { get }
  /// Where the items go, or `nil` over empty space. If the table's own rows are moving, it is where
  /// to insert them once they have been deleted.
  var destinationIndexPath: IndexPath? { get }
  /// The drop delegate's last proposal.
  var proposal: UITableViewDropProposal { get }
  /// The session that was dropped.
  var session: any UIDropSession { get }

  /// Lands an item on the cell at a path, which must have been inserted already.
  @discardableResult
  func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) -> any UIDragAnimating

  /// Shrinks an item into a rectangle, in the coordinates of the cell at a path.
  @discardableResult
  func drop(_ dragItem: UIDragItem, intoRowAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating

  /// Lands an item anywhere.
  @discardableResult
  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating

  /// Inserts a placeholder and lands an item on it. Give each of a drop's placeholders the same path, or
  /// the one after the last's, to keep them together and in order.
  @discardableResult
  func drop(_ dragItem: UIDragItem, to placeholder: UITableViewDropPlaceholder)
    -> any UITableViewDropPlaceholderContext
}

/// One item of a drop on a table.
@preconcurrency @MainActor
public protocol UITableViewDropItem: NSObjectProtocol {
  /// The item, whose provider can now be loaded.
  var dragItem: UIDragItem { get }
  /// Where the item came from, if that was this table and it has not been updated or reloaded since.
  var sourceIndexPath: IndexPath? { get }
  /// The size of the item's picture, or zero if it has none.
  var previewSize: CGSize { get }
}

final class TableDropCoordinator: NSObject, UITableViewDropCoordinator {
  private let drop: DropCoordinator
  private weak var table: UITableView?

  init(_ drop: DropCoordinator, table: UITableView) {
    self.drop = drop
    self.table = table
  }

  var items: [any UITableViewDropItem] { drop.items }
  var destinationIndexPath: IndexPath? { drop.destination }
  var session: any UIDropSession { drop.session }

  var proposal: UITableViewDropProposal {
    drop.proposal.copyingSettings(
      to: UITableViewDropProposal(
        operation: drop.proposal.operation, intent: .init(rawValue: drop.intent.rawValue) ?? .unspecified))
  }

  func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) -> any UIDragAnimating {
    drop.land(dragItem, onRowAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, intoRowAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
    drop.land(dragItem, inside: rect, ofRowAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    drop.land(dragItem, at: target)
  }

  func drop(_ dragItem: UIDragItem, to placeholder: UITableViewDropPlaceholder)
    -> any UITableViewDropPlaceholderContext
  {
    let cell = PlaceholderCell(
      dequeue: { [weak table] in
        table?.dequeueReusableCell(
          withIdentifier: placeholder.reuseIdentifier, for: placeholder.insertionIndexPath)
      },
      update: { if let cell = $0 as? UITableViewCell { placeholder.cellUpdateHandler?(cell) } })
    return drop.land(
      dragItem, onPlaceholderAt: placeholder.insertionIndexPath,
      height: placeholder.rowHeight < 0 ? nil : placeholder.rowHeight, cell: cell
    ) {
      ($0 as? UITableViewCell).flatMap { placeholder.previewParametersProvider?($0) }
    }
  }
}
