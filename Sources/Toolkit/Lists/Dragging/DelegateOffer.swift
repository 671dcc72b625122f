import DragKitRows
import DragKitSessions
import Foundation

/// What a table's or a collection's delegates say of one session at one place.
final class DelegateOffer: RowDropOffer {
  let movingPaths: [IndexPath]
  private let session: any UIDropSession
  private unowned let engine: ListEngine
  /// With no drop delegate, a list only reorders its own rows.
  private var answer = (proposal: UIDropProposal(operation: .move), intent: DropIntent.insertAt)

  init(_ session: any UIDropSession, moving paths: [IndexPath], engine: ListEngine) {
    self.session = session
    self.engine = engine
    movingPaths = paths
  }

  /// Delegates are told of rows, and work out parents for themselves.
  var tree: (any RowTree)? { nil }

  func request(at proposed: IndexPath?) -> DropRequest {
    let revision = engine.revision
    if engine.asksDropDelegate(about: session),
      let asked = engine.owner.askProposal(for: session, at: proposed)
    {
      answer = asked
    }
    // A delegate that has changed the list has outdated the place that it was asked about.
    let isAccepted = (isMove || answer.proposal.operation == .copy) && engine.revision == revision
    return DropRequest(
      answer.intent, for: isAccepted ? .place(destination(for: proposed)) : nil, isMove: isMove)
  }

  /// With no intent no gap opens, and the end of the section that a row is leaving is empty space, which has no path.
  /// Apps remove the row and then insert it at the destination, which would be beyond what is left.
  private func destination(for proposed: IndexPath?) -> IndexPath? {
    guard let proposed, isMove, answer.intent == .unspecified, !engine.counts.hasRow(at: proposed),
      movingPaths.contains(where: { $0.section == proposed.section })
    else { return proposed }
    return nil
  }

  func takesDrop(inside path: IndexPath) -> Bool {
    let isBelowDraggedRow =
      movingPaths.sortedIndex(of: path) != nil && !engine.dragHandler.sources(of: session).contains(path)
    return !isBelowDraggedRow
  }

  func nearestAllowedPath(to path: IndexPath) -> IndexPath {
    guard isMove, let first = movingPaths.first else { return path }
    let proposed = Reorder(movingPaths, before: path).destination
    let target = engine.owner.askTarget(forMoveFrom: first, to: proposed)
    guard target != proposed, engine.counts.indices.contains(target.section), target.row >= 0 else {
      return path
    }
    return Reorder(movingPaths, to: target).clampedPath(in: engine.counts)
  }

  func proposal(for _: DropPlan) -> UIDropProposal { answer.proposal }

  /// The keys pass over a place that a delegate refuses, since it may allow the next.
  func allows(_: KeyboardDropPosition) -> Bool { true }

  func perform(_ drop: PlannedDrop) -> (any RowLanding)? {
    let coordinator = DropCoordinator(session, proposal: answer.proposal, plan: drop.plan, engine: engine)
    if let reorder = drop.plan.reorder, moveRowsInDataSource(reorder, of: coordinator.items) {
      coordinator.landOnMovedRows(reorder)
    } else if engine.asksDropDelegate(about: session) {
      engine.owner.performDrop(coordinator)
    } else {
      session.transaction.refuse()
    }
    drop.didPlace(drop.plan.destination)
    return coordinator
  }

  private var isMove: Bool { answer.proposal.operation == .move && session.allowsMoveOperation }

  /// Returns whether all the items are the list's own rows, and the data source could move them.
  private func moveRowsInDataSource(_ reorder: Reorder, of items: [CoordinatedItem]) -> Bool {
    let dragged = items.compactMap(\.sourceIndexPath)
    return dragged.count == items.count && engine.moveRows(reorder, dragged: dragged)
  }
}
