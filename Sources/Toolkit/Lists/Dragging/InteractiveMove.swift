import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// A reorder that an app steers by itself, with no drag session. A picture of the item follows the app's positions.
@MainActor
final class InteractiveMove {
  private unowned let collection: UICollectionView
  private let picture: UIView?
  private(set) var source: IndexPath
  /// Where the item would end up.
  private(set) var destination: IndexPath

  init(of path: IndexPath, in collection: UICollectionView) {
    self.collection = collection
    source = path
    destination = path
    let cell = collection.cellForItem(at: path)
    picture = cell?.snapshotView(afterScreenUpdates: false)
    picture?.frame = cell?.frame ?? .zero
    picture?.isUserInteractionEnabled = false
    picture?.layer.zPosition = .greatestFiniteMagnitude
    picture.map(collection.addSubview)
    showGap()
  }

  private var engine: ListEngine { collection.engine }
  private var moving: [IndexPath] { collection.rowsMoving(with: [source]) }

  /// Returns where the item would end up if it took the slot at a point.
  func destination(at point: CGPoint) -> IndexPath {
    engine.shownLayout.insertionPath(at: point).map { Reorder(moving, before: $0).destination } ?? destination
  }

  func move(to point: CGPoint) {
    UIView.performWithoutAnimation { picture?.center = point }
    let proposed = collection.collectionViewLayout.targetIndexPath(
      forInteractivelyMovingItem: destination, withPosition: point)
    guard proposed != destination else { return }
    let allowed = collection.askTarget(forMoveFrom: source, at: destination, to: proposed)
    guard engine.counts.indices.contains(allowed.section), allowed.row >= 0 else { return }
    destination = allowed
    showGap()
  }

  /// Follows the item through an update, and returns whether it is still there.
  func update(by map: (IndexPath) -> IndexPath?) -> Bool {
    guard let moved = map(source) else { return false }
    source = moved
    destination = moved
    return true
  }

  func end(isKept: Bool) {
    picture?.removeFromSuperview()
    if isKept, destination != source { _ = engine.moveRows(reorder, dragged: [source]) }
    engine.container.gap.move(to: nil)
  }

  /// Takes the picture away, since the item has gone.
  func abandon() { picture?.removeFromSuperview() }

  private var reorder: Reorder {
    Reorder(moving, before: Reorder(moving, to: destination).clampedPath(in: engine.counts))
  }

  private func showGap() {
    let height = engine.layout.frame(of: .row(source))?.height
    engine.container.gap.move(
      to: ListLayout.Gap(insertionPath: reorder.insertionPath, height: height, hiddenRows: moving))
  }
}

extension UICollectionView {
  /// Starts a reorder that the app steers, and returns whether the data source can move the item.
  @discardableResult
  public func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
    guard engine.interactiveMove == nil, engine.counts.hasRow(at: indexPath), engine.mayMoveRows,
      askCanMove(indexPath)
    else { return false }
    engine.interactiveMove = InteractiveMove(of: indexPath, in: self)
    return true
  }

  /// Moves the item's middle to a point of the collection, and has the others make way.
  public func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
    engine.interactiveMove?.move(to: targetPosition.bounded)
  }

  /// Leaves the item where the others have made way, and tells the data source.
  public func endInteractiveMovement() { engine.interactiveMove.take()?.end(isKept: true) }

  /// Puts the item back.
  public func cancelInteractiveMovement() { engine.interactiveMove.take()?.end(isKept: false) }
}
