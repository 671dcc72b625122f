/// Decides what a table's or a collection's drags and drops do: its delegates, or the closures of `onMove`.
@MainActor
protocol ListDragHandler: AnyObject {
  var hasDragDelegate: Bool { get }
  /// Whether rows that are being dragged lose their `sourceIndexPath` when the app updates the list.
  var forgetsSourcesOnUpdate: Bool { get }
  /// Returns a row's items, for a new session or, with a point, for one under way.
  func askItems(at path: IndexPath, for session: any UIDragSession, addingAt point: CGPoint?) -> [UIDragItem]
  func askAllowsMove(_ session: any UIDragSession) -> Bool

  var hasDropDelegate: Bool { get }
  func askCanHandle(_ session: any UIDropSession) -> Bool
  func askProposal(for session: any UIDropSession, at path: IndexPath?) -> (UIDropProposal, DropIntent)?
  func askTakesDrop(_ session: any UIDropSession, inside path: IndexPath) -> Bool
  /// Returns the row nearest to `path` that a drop may go before, when these rows of the list move with it.
  func askLimit(_ path: IndexPath, moving rows: [IndexPath]) -> IndexPath
  func performDrop(_ drop: ListDrop)

  /// Returns whether the data source moves a row itself.
  func askCanMove(_ path: IndexPath) -> Bool
}

extension ListOwner {
  func askTakesDrop(_: any UIDropSession, inside _: IndexPath) -> Bool { true }

  func askLimit(_ path: IndexPath, moving rows: [IndexPath]) -> IndexPath {
    guard let first = rows.first else { return path }
    let proposed = Reorder(rows, before: path).destination
    let target = askTarget(forMoveFrom: first, to: proposed)
    guard target != proposed, engine.counts.indices.contains(target.section), target.row >= 0 else {
      return path
    }
    return Reorder(rows, to: target).clampedPath(in: engine.counts)
  }
}
