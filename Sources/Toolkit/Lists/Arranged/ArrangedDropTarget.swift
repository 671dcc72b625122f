/// Takes drops on a container's rows, as the delegate of an ordinary drop interaction, and shows where they would go.
final class ArrangedDropTarget: NSObject, UIDropInteractionDelegate {
  /// How far in each level of a tree sets the mark.
  private static let indent: CGFloat = 18

  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  private(set) var plan: DropPlan?
  private(set) var aim: RowAim?
  /// Stands in for the pointer's position once the arrow keys have chosen one.
  private(set) var keyboardPosition: KeyboardDropPosition?
  /// Says where the row of that position has got to.
  private var keyboardRow: (() -> [Int]?)?
  /// Whether the keys should act on the next drop's first row.
  var movesCursor = false
  private weak var list: ArrangedList?
  private var session: (any UIDropSession)?
  /// Whether the rows make way for the drop. Otherwise a mark shows its place.
  private var opensGap = false
  private var indent: CGFloat = 0
  /// Whether the pointer is on the row ahead of the mark, which in a grid may be on another line than the next.
  private var prefersPreviousRow = false
  private let mark = DropMark()
  private var landing: RowLanding?

  init(list: ArrangedList) { self.list = list }

  var isActive: Bool { session != nil || landing != nil }

  /// What the list could do with the drag that is over it.
  var offer: RowOffer? { session.flatMap(offer(for:)) }

  /// Where the gap or the mark is, if that is in sight.
  var frame: CGRect? {
    guard let aim else { return nil }
    guard let insertion = aim.insertion else { return geometry?.frame(ofRow: aim.row) }
    if opensGap { return geometry?.gap(before: insertion) }
    return geometry?.edge(before: insertion, prefersPrevious: prefersPreviousRow, indent: indent)
      ?? list?.view.map { CGRect(x: 0, y: 0, width: $0.bounds.width, height: 0) }
  }

  var geometry: VisibleRows? { list?.geometry(moving: opensGap ? list?.dragging.movingRow : nil) }

  func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    offer(for: session)?.intent != nil
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal {
    self.session = session
    let proposal = UIDropProposal(operation: makePlan(for: session))
    proposal.needsClearView = aim != nil && !opensGap
    list?.refresh()
    return proposal
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { close() }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    landing.take()?.end()
    if self.session === session { close() } else { list?.refresh() }
  }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    // The rows may have changed since the pointer last moved.
    let isAccepted = makePlan(for: session).isDrop
    guard isAccepted, let list, let view = list.view, let aim, let offer else {
      session.transaction.refuse()
      return close()
    }
    let landing = RowLanding(of: session.items, at: aim.insertion == nil ? nil : frame, in: view)
    let movesCursor = exchange(&movesCursor, with: false)
    self.landing = landing
    close(animated: false)
    offer.perform(at: aim) { [weak list] placed in
      landing.rows = placed
      if movesCursor { list?.moveCursor(to: placed.isEmpty ? aim.row : placed.lowerBound) }
      list?.refresh(animated: false)
    }
  }

  func dropInteraction(
    _: UIDropInteraction, previewForDropping item: UIDragItem, withDefault preview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    landing?.target(of: item).map { preview.retargetedPreview(with: $0) }
  }

  /// Has the drop go to a position that the keys have chosen, and stay with its row.
  func steer(to position: KeyboardDropPosition) {
    guard let rows = list?.rows, let session else { return }
    keyboardPosition = position
    keyboardRow = position.path.row < rows.count ? rows.follow([position.path.row]) : { [rows.count] }
    makePlan(for: session)
  }

  /// Has the rows make way for the drop, or shows the mark, and hides the rows that previews are landing on.
  func pose(_ poses: inout [Int: RowPose]) {
    guard let list, let view = list.view, let geometry else { return }
    for row in landing?.follow(geometry) ?? [] { poses[row]?.opacity = 0 }
    mark.show(at: opensGap ? nil : frame, in: view, color: list.rows.accentColor)
    guard opensGap, let insertion = aim?.insertion, let movingRow = geometry.movingRow else { return }
    poses[movingRow.index]?.opacity = 0
    for (row, slide) in geometry.slides(forGapBefore: insertion) {
      if let slide { poses[row]?.offset = slide } else { poses[row]?.opacity = 0 }
    }
  }

  private func offer(for session: any UIDropSession) -> RowOffer? {
    list.map { RowOffer($0.actions, in: $0.rows, for: session) }
  }

  /// Works out where the drop would go, and returns what it would do there.
  @discardableResult
  private func makePlan(for session: any UIDropSession) -> UIDropOperation {
    aim = nil
    guard let list, let view = list.view, let offer, let intent = offer.intent else { return .cancel }
    let count = list.rows.count
    let geometry = list.geometry(
      moving: offer.isReorder && intent == .insertAt ? list.dragging.movingRow : nil)
    let point = session.location(in: view)
    if let row = keyboardRow?()?.first { keyboardPosition?.path = IndexPath(flat: row) }
    keyboardPosition = keyboardPosition?.clamped(to: count)
    let planner = DropPlanner(
      geometry: geometry, ownRows: offer.movingRows.map(IndexPath.init(flat:)), point: point,
      keyboardPosition: keyboardPosition, takesDropInside: { offer.takesDrop(inside: $0.row) })
    let plan = planner.plan(intent, at: keyboardPosition?.path, isMove: offer.isReorder) { path in
      guard offer.tree == nil else { return path }
      return IndexPath(
        flat: list.actions.limit(path.row, moving: offer.isReorder ? offer.ownRows : [], count: count))
    }
    let rowUnder = keyboardPosition == nil ? geometry.row(at: point)?.path.row : nil
    prefersPreviousRow = rowUnder.map { $0 + 1 } == plan.insertionPath?.row
    let planned = aim(of: plan, for: offer, at: point, over: rowUnder)
    let operation = offer.operation(for: planned)
    self.plan = plan
    aim = operation.isDrop ? planned : nil
    opensGap = geometry.movingRow != nil
    indent = offer.tree.flatMap { aim?.depth(in: $0, count: count) }.map { CGFloat($0) * Self.indent } ?? 0
    return operation
  }

  private func aim(of plan: DropPlan, for offer: RowOffer, at point: CGPoint, over rowUnder: Int?) -> RowAim?
  {
    guard let insertion = plan.insertionPath?.row else { return plan.destination.map { .inside($0.row) } }
    guard let list, let tree = offer.tree else {
      return prefersPreviousRow ? .after(insertion - 1, levelsUp: 0) : .before(insertion)
    }
    let gap = TreeGap(before: insertion, in: tree, count: list.rows.count)
    if let keyboardPosition { return gap.aim(atDepth: keyboardPosition.depth) }
    guard prefersPreviousRow, let rowUnder else { return .before(insertion) }
    let fromEdge = list.rows.flow.isRightToLeft ? (list.view?.bounds.width ?? 0) - point.x : point.x
    let depth = Int(saturating: Double(fromEdge / Self.indent))
    // A row that has hardly left its place stays there, though just below it may be among its own children.
    let isAtHome = offer.isReorder && offer.ownRows.contains(rowUnder) && depth >= tree.depth(ofRow: rowUnder)
    return isAtHome ? .before(rowUnder) : gap.aim(atDepth: depth)
  }

  private func close(animated: Bool = true) {
    session = nil
    plan = nil
    aim = nil
    opensGap = false
    keyboardPosition = nil
    keyboardRow = nil
    list?.refresh(animated: animated)
  }
}
