/// Takes drops on a list, as the delegate of an ordinary drop interaction, and shows where they would go.
final class ListDropTarget: NSObject, UIDropInteractionDelegate {
  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  /// The room that the rows have made.
  private(set) var gap: ListLayout.Gap?
  private(set) var highlightedRow: IndexPath?
  private(set) var plan: DropPlan?
  /// Stands in for the pointer's position once the arrow keys have chosen one.
  var keyboardPosition: KeyboardDropPosition?
  /// Whether the keys should act on the next drop's first row.
  var movesCursor = false

  private unowned let engine: ListEngine
  private var session: (any UIDropSession)?
  private var ownRows: (itemCount: Int, paths: [IndexPath])?
  private var pendingGap: (gap: ListLayout.Gap?, timer: Timeout?)?
  private var proposal = UIDropProposal(operation: .cancel)
  private var drop: ListDrop?

  init(engine: ListEngine) { self.engine = engine }

  var isActive: Bool { session != nil }

  /// Drops what was worked out from the rows as they were, and has the delegate asked again.
  func listDidChange() {
    gap = nil
    highlightedRow = nil
    plan = nil
    ownRows = nil
    keyboardPosition = nil
    pendingGap.take()?.timer?.cancel()
    if session != nil { interaction.setNeedsUpdate() }
  }

  func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    guard !hasDelegate(for: session) else { return engine.handler.askCanHandle(session) }
    // With no drop delegate, a list still reorders the rows that its data source can move.
    return engine.takesForReordering(Array(engine.dragging.sources(of: session).values))
  }

  private func hasDelegate(for session: any UIDropSession) -> Bool {
    engine.handler.hasDropDelegate && !engine.dragging.isOwn(session.localDragSession)
  }

  private func tell(_ event: ListDropEvent, of session: any UIDropSession) {
    if hasDelegate(for: session) { engine.owner.tellDrop(session, event) }
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    self.session = session
    plan = nil
    ownRows = nil
    engine.refreshCells()
    tell(.entered, of: session)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal {
    let plan = makePlan(for: session)
    self.plan = plan
    show(plan)
    return proposal
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    close()
    tell(.exited, of: session)
  }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    let plan = plan ?? makePlan(for: session)
    let drop = ListDrop(session, proposal: proposal, plan: plan, engine: engine)
    self.drop = drop
    // The views stay as they are for now, so that a row which the delegate inserts slides into the gap.
    self.session = nil
    listDidChange()
    let didMoveRows = plan.reorder.map { moveRows($0, for: drop) } ?? false
    if !didMoveRows {
      if hasDelegate(for: session) { engine.handler.performDrop(drop) } else { session.transaction.refuse() }
    }
    close()
    if movesCursor, let path = plan.destination { engine.selection.moveCursor(to: path) }
    movesCursor = false
  }

  func dropInteraction(
    _: UIDropInteraction, previewForDropping item: UIDragItem, withDefault preview: UITargetedDragPreview
  )
    -> UITargetedDragPreview?
  { drop?.preview(for: item, default: preview) ?? preview }

  func dropInteraction(
    _: UIDropInteraction, item: UIDragItem, willAnimateDropWith animator: any UIDragAnimating
  ) {
    drop?.animate(item, with: animator)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    drop = nil
    if self.session === session { close() }
    tell(.ended, of: session)
  }

  // MARK: Planning

  func takesDrop(inside path: IndexPath) -> Bool {
    guard let session else { return false }
    let isBelowDraggedRow =
      rows(in: session).contains(path) && !engine.dragging.sources(of: session).values.contains(path)
    return !isBelowDraggedRow && engine.handler.askTakesDrop(session, inside: path)
  }

  /// Asks for a proposal, which is kept, and works out what that does.
  private func makePlan(for session: any UIDropSession) -> DropPlan {
    engine.placeViews()
    let own = rows(in: session)
    let planner = DropPlanner(
      geometry: engine.geometry, ownRows: own, point: session.location(in: engine.owner),
      keyboardPosition: keyboardPosition, takesDropInside: takesDrop)
    // Until the delegate has spoken, the list's own rows are taken to be moving.
    let proposed = planner.proposedPath(isMoving: !own.isEmpty && (plan == nil || plan?.reorder != nil))
    let revision = engine.revision
    let asked = hasDelegate(for: session) ? engine.handler.askProposal(for: session, at: proposed) : nil
    let (proposal, intent) = asked ?? (UIDropProposal(operation: .move), .insertAt)
    self.proposal = proposal
    let isMove = proposal.operation == .move && session.allowsMoveOperation
    guard isMove || proposal.operation == .copy, engine.revision == revision else {
      return DropPlan(askedIntent: intent)
    }
    return planner.plan(intent, at: proposed, isMove: isMove) {
      engine.handler.askLimit($0, moving: isMove ? own : [])
    }
  }

  /// Returns the list's own rows in a session, in order.
  private func rows(in session: any UIDropSession) -> [IndexPath] {
    if let ownRows, ownRows.itemCount == session.items.count { return ownRows.paths }
    let paths = engine.owner.rowsMoving(with: Set(engine.dragging.sources(of: session).values).sorted())
    ownRows = (session.items.count, paths)
    return paths
  }

  // MARK: Showing

  private func show(_ plan: DropPlan) {
    highlight(plan.intent == .insertInto ? plan.destination : nil)
    let wanted = wantedGap(for: plan)
    guard engine.owner.gapDelay > 0, wanted != gap else {
      pendingGap.take()?.timer?.cancel()
      return setGap(wanted)
    }
    guard pendingGap == nil || pendingGap?.gap != wanted else { return }
    pendingGap?.timer?.cancel()
    let clock = engine.owner.window?.platform?.clock
    let timer = clock?.schedule(after: engine.owner.gapDelay) { [weak self] in self?.setGap(wanted) }
    pendingGap = (wanted, timer)
  }

  private func highlight(_ row: IndexPath?) {
    guard row != highlightedRow else { return }
    highlightedRow = row
    engine.refreshCells()
  }

  private func wantedGap(for plan: DropPlan) -> ListLayout.Gap? {
    guard let insertionPath = plan.insertionPath else { return nil }
    var gap = ListLayout.Gap(insertionPath: insertionPath)
    // Rows that can also be dropped into stay put, since they are what the pointer is aimed at.
    if let sources = plan.reorder?.sources, plan.intent == .insertAt {
      gap.hiddenRows = sources
      gap.height = engine.layout.frame(of: .row(sources[0]))?.height
    }
    return gap
  }

  func setGap(_ wanted: ListLayout.Gap?) {
    if engine.needsAnimatedLayout { engine.placeViews() }
    let before = engine.shownLayout
    gap = wanted
    guard wanted != before.gap else { return }
    let wereHidden = before.gap?.hiddenRows ?? []
    let areHidden = wanted?.hiddenRows ?? []
    guard wereHidden != areHidden else { return engine.animateLayoutChange() }
    // When rows leave their places, others come under the pointer.
    if session != nil { interaction.setNeedsUpdate() }
    animateKeepingVisibleRowsStill(from: before, changing: wereHidden + areHidden)
  }

  /// Rows that leave or return above the visible area must not push what is visible about.
  private func animateKeepingVisibleRowsStill(from before: ListLayout, changing changed: [IndexPath]) {
    let owner = engine.owner
    let visible = before.elements(in: owner.bounds)
    guard owner.contentOffset != owner.offsetRange.origin, let firstChanged = changed.min(),
      let firstVisible = visible.lazy.compactMap(\.element.row).first, firstChanged < firstVisible,
      let anchor = visible.first(where: { $0.element.row.map(changed.contains) == false })
    else { return engine.animateLayoutChange() }
    let after = gap.map(engine.layout(with:)) ?? engine.layout
    guard let moved = after.frame(of: anchor.element) else { return engine.animateLayoutChange() }

    let start = owner.contentOffset
    owner.contentSize = after.contentSize
    let step = moved.origin.relative(to: anchor.frame.origin)
    owner.contentOffset = start.offset(by: step).clamped(to: owner.offsetRange)
    let shift = owner.contentOffset.relative(to: start)
    for view in engine.views.values { view.center = view.center.offset(by: shift) }
    engine.placeViews { before.frame(of: $0)?.offsetBy(dx: shift.x, dy: shift.y) }
  }

  private func close() {
    session = nil
    listDidChange()
    setGap(nil)
    engine.refreshCells()
  }

  // MARK: Moving rows

  /// Has the data source move the rows itself, and returns whether it can.
  private func moveRows(_ reorder: Reorder, for drop: ListDrop) -> Bool {
    let dragged = drop.items.compactMap(\.sourceIndexPath)
    guard dragged.count == drop.items.count, engine.moveRows(reorder, dragged: dragged) else { return false }
    drop.landOnMovedRows(reorder)
    return true
  }
}
