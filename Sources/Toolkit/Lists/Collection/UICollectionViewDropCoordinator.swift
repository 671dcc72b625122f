import DragKitRows
import DragKitSessions
import Foundation

/// One drop on a collection. Say where each item lands before `performDropWith` returns.
@preconcurrency @MainActor
public protocol UICollectionViewDropCoordinator: NSObjectProtocol {
  /// The dropped items, in order.
  var items: [any UICollectionViewDropItem] { get }
  /// Where the items go, or `nil` over empty space. If the collection's own items are moving, it is where
  /// to insert them once they have been deleted.
  var destinationIndexPath: IndexPath? { get }
  /// The drop delegate's last proposal.
  var proposal: UICollectionViewDropProposal { get }
  /// The session that was dropped.
  var session: any UIDropSession { get }

  /// Lands an item on the cell at a path, which must have been inserted already.
  @discardableResult
  func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) -> any UIDragAnimating

  /// Shrinks an item into a rectangle, in the coordinates of the cell at a path.
  @discardableResult
  func drop(_ dragItem: UIDragItem, intoItemAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating

  /// Lands an item anywhere.
  @discardableResult
  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating

  /// Inserts a placeholder and lands an item on it. Give each of a drop's placeholders the same path, or
  /// the one after the last's, to keep them together and in order.
  @discardableResult
  func drop(_ dragItem: UIDragItem, to placeholder: UICollectionViewDropPlaceholder)
    -> any UICollectionViewDropPlaceholderContext
}

/// One item of a drop on a collection.
@preconcurrency @MainActor
public protocol UICollectionViewDropItem: NSObjectProtocol {
  /// The item, whose provider can now be loaded.
  var dragItem: UIDragItem { get }
  /// Where the item came from, if that was this collection and it has not been reloaded since.
  var sourceIndexPath: IndexPath? { get }
  /// The size of the item's picture, or zero if it has none.
  var previewSize: CGSize { get }
}

final class CollectionDropCoordinator: NSObject, UICollectionViewDropCoordinator {
  private let drop: DropCoordinator
  private weak var collection: UICollectionView?

  init(_ drop: DropCoordinator, collection: UICollectionView) {
    self.drop = drop
    self.collection = collection
  }

  var items: [any UICollectionViewDropItem] { drop.items }
  var destinationIndexPath: IndexPath? { drop.destination }
  var session: any UIDropSession { drop.session }

  var proposal: UICollectionViewDropProposal {
    drop.proposal.copyingSettings(
      to: UICollectionViewDropProposal(
        operation: drop.proposal.operation, intent: .init(rawValue: drop.intent.rawValue) ?? .unspecified))
  }

  func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) -> any UIDragAnimating {
    drop.land(dragItem, onRowAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, intoItemAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
    drop.land(dragItem, inside: rect, ofRowAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    drop.land(dragItem, at: target)
  }

  func drop(_ dragItem: UIDragItem, to placeholder: UICollectionViewDropPlaceholder)
    -> any UICollectionViewDropPlaceholderContext
  {
    let cell = PlaceholderCell(
      dequeue: { [weak collection] in
        collection?.dequeueReusableCell(
          withReuseIdentifier: placeholder.reuseIdentifier, for: placeholder.insertionIndexPath)
      },
      update: { if let cell = $0 as? UICollectionViewCell { placeholder.cellUpdateHandler?(cell) } })
    return drop.land(dragItem, onPlaceholderAt: placeholder.insertionIndexPath, height: nil, cell: cell) {
      ($0 as? UICollectionViewCell).flatMap { placeholder.previewParametersProvider?($0) }
    }
  }
}
