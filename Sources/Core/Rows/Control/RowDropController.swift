import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// Takes the drops on any list, as the delegate of an ordinary drop interaction.
///
/// At each move it asks its handler what a drop would do, has a `DropPlanner` find the place, and has its container
/// show that.
package final class RowDropController: NSObject, UIDropInteractionDelegate {
  /// What was worked out at the last move.
  struct Decision {
    let offer: any RowDropOffer
    let scope: DropRequest.Scope?
    let plan: DropPlan
    let proposal: UIDropProposal
  }

  var handler: (any RowDropHandler)?
  /// Whether the next drop's first row takes the keyboard focus.
  var movesFocus = false
  /// Stands in for the pointer once the arrow keys have chosen a place.
  var steering: KeyboardSteering?
  let container: any RowContainer
  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  private(set) var decision: Decision?
  private let dragging: RowDragController
  private let mark = DropMark()
  private var session: (any UIDropSession)?
  private var landing: (any RowLanding)?

  init(for container: any RowContainer, handler: (any RowDropHandler)?, dragging: RowDragController) {
    self.container = container
    self.handler = handler
    self.dragging = dragging
  }

  /// Whether a drag is over the list.
  package var isHovering: Bool { session != nil }

  /// What the list can do with that drag, as its rows are now.
  var presentOffer: (any RowDropOffer)? { session.flatMap { handler?.offer(for: $0) } }

  var isLanding: Bool { landing != nil }

  /// Where the drop would go, unless it would be refused.
  package var plan: DropPlan? {
    guard let decision, decision.proposal.operation.isDrop else { return nil }
    return decision.plan
  }

  /// Has the last move repeated soon, since other rows have come under the pointer.
  package func setNeedsPlan() {
    if isHovering { interaction.setNeedsUpdate() }
  }

  /// Forgets the plan, whose paths no longer name the same rows, and has another made.
  package func discardPlan() {
    decision = nil
    setNeedsPlan()
  }

  /// Keeps the mark and the landing previews with their rows, and returns the rows that those hide.
  package func trackRows() -> [IndexPath] {
    guard let view = interaction.view else { return [] }
    if let frame = markedFrame {
      mark.show(at: frame, in: view, color: plan == nil ? .systemRed : container.accentColor)
    } else {
      mark.removeFromSuperview()
    }
    return landing?.track(in: container.geometry) ?? []
  }

  /// The place that the rows do not show by themselves, or that the app's closures have refused.
  private var markedFrame: CGRect? {
    if let plan { return container.showsWithRows(plan) ? nil : frame(of: plan) }
    guard let decision, decision.scope == .wholeList, decision.proposal.operation == .forbidden else {
      return nil
    }
    var refused = decision.plan
    refused.grabbedRow = nil
    return frame(of: refused)
  }

  private func frame(of plan: DropPlan) -> CGRect? {
    guard plan.isIntoEmptyList else { return container.frame(of: plan) }
    return interaction.view.map { $0.convert($0.visibleFrame, from: nil) }
  }

  // MARK: Hovering

  package func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    handler?.canHandle(session) ?? false
  }

  package func dropInteraction(_: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    self.session = session
    decision = nil
    container.dropDidChange(animated: true)
    handler?.session(session, didReach: .entered)
  }

  package func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    self.session = session
    let decided = decide(on: session)
    decision = decided
    container.dropDidChange(animated: true)
    decided?.proposal.previewPlace = decided.flatMap { previewPlace(for: $0.plan, in: session) }
    return decided?.proposal ?? UIDropProposal(operation: .cancel)
  }

  package func dropInteraction(_: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    stopHovering()
    container.dropDidChange(animated: true)
    handler?.session(session, didReach: .exited)
  }

  private func decide(on session: any UIDropSession) -> Decision? {
    guard let view = interaction.view, let handler else { return nil }
    let geometry = container.geometry
    let offer = handler.offer(for: session)
    let point = session.location(in: view)
    var planner = DropPlanner(
      geometry: geometry, ownRows: offer.movingPaths, point: point,
      keyboardPosition: steering?.position(in: geometry.counts), takesDropInside: offer.takesDrop)

    // Until the app has spoken, the list's own rows are taken to be moving.
    let wereMoving = decision.map { $0.plan.reorder != nil } ?? true
    let request = offer.request(at: planner.proposedPath(isMoving: wereMoving && !planner.ownRows.isEmpty))
    let grabbedRow = request.intent == .insertAt ? grabbedRow(in: session, isMove: request.isMove) : nil
    planner.geometry = geometry.vacating(grabbedRow)

    var plan = planner.plan(request, nearestAllowed: offer.nearestAllowedPath)
    let tree = offer.tree
    let indent = geometry.isRightToLeft ? view.bounds.maxX - point.x : point.x
    let pointerDepth = tree == nil ? 0 : Int(saturating: Double(indent / DropPlan.indentPerLevel))
    plan.grabbedRow = grabbedRow
    plan.isIntoEmptyList =
      request.scope == .wholeList && request.intent != .insertInto && container.rows.showsNoRows
    plan.aim = planner.aim(of: plan, in: tree, pointerDepth: pointerDepth)
    if let tree, let aim = plan.aim, aim.insertion != nil {
      plan.depth = aim.depth(in: tree, count: geometry.counts.total)
    }
    return Decision(offer: offer, scope: request.scope, plan: plan, proposal: offer.proposal(for: plan))
  }

  /// Returns the row that a gap would open for, which is one of this list's or of another's.
  private func grabbedRow(in session: any UIDropSession, isMove: Bool) -> GrabbedRow? {
    if isMove, let own = dragging.grabbedRow(in: session.localDragSession) { return own }
    return session.localDragSession?.grabbedRow.map {
      GrabbedRow(path: nil, size: $0.size, fillsLine: $0.fillsLine)
    }
  }

  /// A row's preview lies in its gap. Otherwise it must not hide what shows the place of the drop.
  private func previewPlace(for plan: DropPlan, in session: any UIDropSession) -> PreviewPlace? {
    guard let view = interaction.view, plan.intent != .unspecified, !plan.isIntoEmptyList else { return nil }
    if plan.intent == .insertInto {
      return container.frame(of: plan).map { .clear(of: view.convert($0, to: nil)) }
    }
    // A bar has no thickness.
    if markedFrame?.isEmpty == true { return .besidePointer }
    return plan.askedIntent == .insertAt && session.localDragSession?.grabbedRow != nil ? .underPointer : nil
  }

  private func stopHovering() {
    session = nil
    decision = nil
    steering = nil
  }

  // MARK: Dropping

  package func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    let decided = finalDecision(on: session)
    let frame = decided.flatMap { self.frame(of: $0.plan) }
    let movesFocus = exchange(&movesFocus, with: false)
    stopHovering()
    container.dropWillBePerformed()
    if let decided {
      let drop = PlannedDrop(plan: decided.plan, operation: decided.proposal.operation, frame: frame) {
        [weak self] row in
        if movesFocus, let row { self?.container.focus(rowAt: row) }
        self?.container.dropDidChange(animated: false)
      }
      landing.take()?.end()
      landing = decided.offer.perform(drop)
    } else {
      session.transaction.refuse()
    }
    container.dropDidChange(animated: false)
  }

  /// A delegate is held to its last answer. Closures are asked again, since the rows may have changed after that.
  private func finalDecision(on session: any UIDropSession) -> Decision? {
    if case .place = decision?.scope { return decision }
    if decision?.scope == .wholeList { container.rows.rowsDidChange() }
    container.interaction?.knownClosures?.forgetPlacesOfDraggedRows()
    return decide(on: session)
  }

  package func dropInteraction(
    _: UIDropInteraction, previewForDropping item: UIDragItem, withDefault preview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    landing?.preview(for: item, default: preview)
  }

  package func dropInteraction(
    _: UIDropInteraction, item: UIDragItem, willAnimateDropWith animator: any UIDragAnimating
  ) {
    landing?.animate(item, with: animator)
  }

  package func dropInteraction(_: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    landing.take()?.end()
    if self.session === session { stopHovering() }
    container.dropDidChange(animated: true)
    handler?.session(session, didReach: .ended)
  }
}
