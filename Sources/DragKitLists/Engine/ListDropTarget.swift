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
  private(set) var opening: ListLayout.Opening?
  private(set) var highlightedRow: IndexPath?
  private(set) var plan: Plan?
  /// Stands in for the pointer's place once the arrow keys have chosen one.
  var aim: DropAim?
  /// Whether the keys should act on the next drop's first row.
  var movesCursor = false

  private unowned let engine: ListEngine
  private var session: (any UIDropSession)?
  private var ownRows: (itemCount: Int, paths: [IndexPath])?
  private var pendingOpening: (opening: ListLayout.Opening?, timer: Timeout?)?
  private var drop: ListDrop?

  init(engine: ListEngine) { self.engine = engine }

  var isActive: Bool { session != nil }

  /// Drops what was worked out from the rows as they were, and has the delegate asked again.
  func listDidChange() {
    opening = nil
    highlightedRow = nil
    plan = nil
    ownRows = nil
    aim = nil
    pendingOpening.take()?.timer?.cancel()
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
    if plan.reorder.map({ moveRows($0, for: drop) }) != true { engine.owner.performDrop(drop) }
    close()
    if exchange(&movesCursor, with: false), let path = plan.destination {
      engine.selection.moveCursor(to: path)
    }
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
    let place =
      aim?.place ?? engine.shownLayout.dropPlace(at: point) ?? (own.isEmpty ? nil : engine.layout.endPlace)
    let offered =
      wasMoving && aim?.isInside != true ? place.map { Reorder(own, before: $0).destination } : place
    let revision = engine.revision
    let (proposal, intent) =
      engine.owner.askProposal(for: session, at: offered) ?? (UIDropProposal(operation: .move), .insertAt)
    let isAccepted = proposal.operation == .copy || proposal.operation == .move && session.allowsMoveOperation
    var plan = Plan(proposal: proposal, intent: .unspecified)
    if let place, isAccepted, engine.revision == revision {
      plan = settle(proposal, intent, before: place, offered: offered, at: point, moving: own)
    }
    plan.askedIntent = intent
    return plan
  }

  /// Works out what an accepted proposal does at a place.
  private func settle(
    _ proposal: UIDropProposal, _ intent: DropIntent, before start: IndexPath, offered: IndexPath?,
    at point: CGPoint, moving own: [IndexPath]
  ) -> Plan {
    var place = start
    let under = engine.layout.row(at: point)
    switch intent {
    case .unspecified:
      return Plan(proposal: proposal, intent: intent, destination: offered)
    case .insertInto:
      let target = [offered, under].compactMap(\.self).first(where: engine.counts.hasRow)
      return Plan(proposal: proposal, intent: target == nil ? .unspecified : intent, destination: target)
    case .automatic where aim != nil:
      if aim?.isInside == true { return Plan(proposal: proposal, intent: .insertInto, destination: place) }
    case .automatic:
      guard let under, let frame = engine.layout.frame(of: .row(under)) else { break }
      let depth = (point.y - frame.minY) / frame.height
      if (0.25..<0.75).contains(depth), !own.contains(under) {
        return Plan(proposal: proposal, intent: .insertInto, destination: under)
      }
      place = depth < 0.5 ? under : under.offset(by: 1)
    case .insertAt:
      break
    }
    guard proposal.operation == .move, let first = own.first else {
      return Plan(proposal: proposal, intent: .insertAt, destination: place)
    }
    var reorder = Reorder(own, before: place)
    let target = engine.owner.askTarget(forMoveFrom: first, to: reorder.destination)
    if target != reorder.destination, engine.counts.indices.contains(target.section), target.row >= 0 {
      reorder = Reorder(own, before: Reorder(own, to: target).clampedPlace(in: engine.counts))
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
    if exchange(&highlightedRow, with: plan.intent == .insertInto ? plan.destination : nil) != highlightedRow
    {
      engine.refreshCells()
    }
    var wanted =
      (plan.intent == .insertAt || plan.intent == .automatic ? plan.reorder?.place ?? plan.destination : nil)
      .map {
        ListLayout.Opening(place: $0)
      }
    // Rows that can also be dropped into stay put, since they are what the pointer is aimed at.
    if let sources = plan.reorder?.sources, plan.intent == .insertAt {
      wanted?.hiddenRows = sources
      wanted?.height = engine.layout.frame(of: .row(sources[0]))?.height
    }
    guard engine.owner.gapDelay > 0, wanted != opening else {
      pendingOpening.take()?.timer?.cancel()
      return open(wanted)
    }
    guard pendingOpening == nil || pendingOpening?.opening != wanted else { return }
    pendingOpening?.timer?.cancel()
    pendingOpening = (
      wanted,
      engine.owner.window?.platform?.clock.schedule(after: engine.owner.gapDelay) { [weak self, wanted] in
        self?.open(wanted)
      }
    )
  }

  private func open(_ wanted: ListLayout.Opening?) {
    guard wanted != engine.shownLayout.opening else {
      opening = wanted
      return
    }
    let owner = engine.owner
    let before = engine.shownLayout
    opening = wanted
    // When rows leave their places, others come under the pointer.
    if session != nil, before.opening?.hiddenRows ?? [] != wanted?.hiddenRows ?? [] {
      interaction.setNeedsUpdate()
    }
    // Rows that leave or return above the visible area must not push what is visible about.
    let changed =
      before.opening?.hiddenRows == wanted?.hiddenRows
      ? [] : (before.opening?.hiddenRows ?? []) + (wanted?.hiddenRows ?? [])
    guard owner.contentOffset != owner.offsetRange.origin, let first = changed.min(),
      let top = before.elements(in: owner.bounds).lazy.compactMap(\.element.row).first, first < top,
      let anchor = before.elements(in: owner.bounds).first(where: {
        $0.element.row.map { !changed.contains($0) } == true
      }),
      let after = Optional(wanted.map(engine.layout.opened) ?? engine.layout),
      let moved = after.frame(of: anchor.element)
    else { return engine.animateLayoutChange() }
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
    open(nil)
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
      if engine.ifImplemented({ owner.tellMove(from: from, to: to) }) == nil, index == 0 { return false }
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
