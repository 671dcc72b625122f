/// Takes drops on a list, as the delegate of an ordinary drop interaction, and shows where they would go.
final class ListDropTarget: NSObject, UIDropInteractionDelegate {
  /// What a drop would do now.
  struct Plan {
    var proposal: UIDropProposal
    var intent: DropIntent
    /// The path that the delegate is given.
    var destination: IndexPath?
    /// The list's own rows, if they are moving within it.
    var reorder: Reorder?
    /// The intent as the delegate gave it, before a place was found for it.
    var askedIntent = DropIntent.unspecified
  }

  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  /// The room that the rows have made.
  private(set) var gap: ListLayout.Gap?
  private(set) var highlightedRow: IndexPath?
  private(set) var plan: Plan?
  /// Stands in for the pointer's position once the arrow keys have chosen one.
  var keyboardPosition: KeyboardDropPosition?
  /// Whether the keys should act on the next drop's first row.
  var movesCursor = false

  private unowned let engine: ListEngine
  private var session: (any UIDropSession)?
  private var ownRows: (itemCount: Int, paths: [IndexPath])?
  private var pendingGap: (gap: ListLayout.Gap?, timer: Timeout?)?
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
    guard !engine.owner.hasDropDelegate else { return engine.owner.askCanHandle(session) }
    // With no drop delegate, a list still reorders the rows that its data source says can move.
    let rows = engine.dragging.sources(of: session).values
    return !rows.isEmpty
      && rows.allSatisfy { path in engine.ifImplemented { engine.owner.askCanMove(path) } == true }
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    self.session = session
    plan = nil
    ownRows = nil
    engine.owner.tellDrop(session, .entered)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal {
    let plan = makePlan(for: session)
    self.plan = plan
    show(plan)
    return plan.proposal
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    close()
    engine.owner.tellDrop(session, .exited)
  }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    let plan = plan ?? makePlan(for: session)
    let drop = ListDrop(session, plan: plan, engine: engine)
    self.drop = drop
    // The views stay as they are for now, so that a row which the delegate inserts slides into the gap.
    self.session = nil
    listDidChange()
    let didMoveRows = plan.reorder.map { moveRows($0, for: drop) } ?? false
    if !didMoveRows { engine.owner.performDrop(drop) }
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
    engine.owner.tellDrop(session, .ended)
  }

  // MARK: Planning

  private func makePlan(for session: any UIDropSession) -> Plan {
    engine.placeViews()
    let point = session.location(in: engine.owner)
    let own = rows(in: session)
    // Until the delegate has spoken, the list's own rows are taken to be moving.
    let wasMoving = !own.isEmpty && (plan == nil || plan?.reorder != nil)
    let insertionPath =
      keyboardPosition?.path ?? engine.shownLayout.insertionPath(at: point)
      ?? (own.isEmpty ? nil : engine.layout.endPath)
    let offered =
      wasMoving && keyboardPosition?.isInside != true
      ? insertionPath.map { Reorder(own, before: $0).destination } : insertionPath
    let revision = engine.revision
    let (proposal, intent) =
      engine.owner.askProposal(for: session, at: offered) ?? (UIDropProposal(operation: .move), .insertAt)
    let isAccepted = proposal.operation == .copy || proposal.operation == .move && session.allowsMoveOperation
    var plan = Plan(proposal: proposal, intent: .unspecified)
    if let insertionPath, isAccepted, engine.revision == revision {
      plan = acceptedPlan(proposal, intent, before: insertionPath, offered: offered, at: point, moving: own)
    }
    plan.askedIntent = intent
    return plan
  }

  /// Works out what an accepted proposal does at a place.
  private func acceptedPlan(
    _ proposal: UIDropProposal, _ intent: DropIntent, before start: IndexPath, offered: IndexPath?,
    at point: CGPoint, moving own: [IndexPath]
  ) -> Plan {
    var insertionPath = start
    let under = engine.layout.row(at: point)
    switch intent {
    case .unspecified:
      return Plan(proposal: proposal, intent: intent, destination: offered)
    case .insertInto:
      let target = [offered, under].compactMap(\.self).first(where: engine.counts.hasRow)
      return Plan(proposal: proposal, intent: target == nil ? .unspecified : intent, destination: target)
    case .automatic where keyboardPosition != nil:
      if keyboardPosition?.isInside == true {
        return Plan(proposal: proposal, intent: .insertInto, destination: insertionPath)
      }
    case .automatic:
      guard let under, let frame = engine.layout.frame(of: .row(under)) else { break }
      let depth = (point.y - frame.minY) / frame.height
      if (0.25..<0.75).contains(depth), !own.contains(under) {
        return Plan(proposal: proposal, intent: .insertInto, destination: under)
      }
      insertionPath = depth < 0.5 ? under : under.offset(by: 1)
    case .insertAt:
      break
    }
    guard proposal.operation == .move, let first = own.first else {
      return Plan(proposal: proposal, intent: .insertAt, destination: insertionPath)
    }
    var reorder = Reorder(own, before: insertionPath)
    let target = engine.owner.askTarget(forMoveFrom: first, to: reorder.destination)
    if target != reorder.destination, engine.counts.indices.contains(target.section), target.row >= 0 {
      reorder = Reorder(own, before: Reorder(own, to: target).clampedPath(in: engine.counts))
    }
    return Plan(proposal: proposal, intent: intent, destination: reorder.destination, reorder: reorder)
  }

  /// Returns the list's own rows in a session, in order.
  private func rows(in session: any UIDropSession) -> [IndexPath] {
    if let ownRows, ownRows.itemCount == session.items.count { return ownRows.paths }
    let paths = Set(engine.dragging.sources(of: session).values).sorted()
    ownRows = (session.items.count, paths)
    return paths
  }

  // MARK: Showing

  private func show(_ plan: Plan) {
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

  private func wantedGap(for plan: Plan) -> ListLayout.Gap? {
    guard plan.intent == .insertAt || plan.intent == .automatic,
      let insertionPath = plan.reorder?.insertionPath ?? plan.destination
    else { return nil }
    var gap = ListLayout.Gap(insertionPath: insertionPath)
    // Rows that can also be dropped into stay put, since they are what the pointer is aimed at.
    if let sources = plan.reorder?.sources, plan.intent == .insertAt {
      gap.hiddenRows = sources
      gap.height = engine.layout.frame(of: .row(sources[0]))?.height
    }
    return gap
  }

  private func setGap(_ wanted: ListLayout.Gap?) {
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
    let after = gap.map(engine.layout.withGap) ?? engine.layout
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
    let owner = engine.owner
    let revision = engine.revision
    guard drop.items.allSatisfy({ $0.sourceIndexPath != nil }), reorder.sources.allSatisfy(owner.askCanMove)
    else { return false }
    for (index, (from, to)) in reorder.steps.enumerated() {
      let isImplemented = engine.ifImplemented { owner.tellMove(from: from, to: to) } != nil
      if !isImplemented, index == 0 { return false }
    }
    // Many data sources reload the list themselves, and then it has nothing left to move.
    let update = reorder.update
    if engine.revision == revision { engine.apply(update, isAnimated: true) } else { engine.reload() }
    for item in drop.items {
      if let row = item.sourceIndexPath.flatMap({ update.rows.moved[$0] }) {
        drop.land(item.dragItem, onRowAt: row)
      }
    }
    return true
  }
}
