/// Takes drops on a container's rows, as the delegate of an ordinary drop interaction, and shows where they would go.
final class ArrangedDropTarget: NSObject, UIDropInteractionDelegate {
  /// How far in each level of a tree sets the mark.
  private static let indent: CGFloat = 18

  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  private(set) var plan: DropPlan?
  private(set) var aim: RowAim?
  /// Stands in for the pointer's position once the arrow keys have chosen one.
  var keyboardPosition: KeyboardDropPosition?
  /// Whether the keys should act on the next drop's first row.
  var movesCursor = false
  private weak var list: ArrangedList?
  private var session: (any UIDropSession)?
  /// Whether the rows make way for the drop. Otherwise a mark shows its place.
  private var opensGap = false
  private var indent: CGFloat = 0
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
    return geometry?.edge(before: insertion, prefersPrevious: aim.row < insertion, indent: indent)
      ?? list?.view.map { CGRect(x: 0, y: 0, width: $0.bounds.width, height: 0) }
  }

  var geometry: VisibleRows? { list?.geometry(moving: opensGap ? list?.dragging.traveller : nil) }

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
      session.refuse()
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

  /// Works the drop out again, for a new keyboard position.
  func replan() {
    if let session { makePlan(for: session) }
  }

  /// Has the rows make way for the drop, or shows the mark, and hides the rows that previews are landing on.
  func pose(_ poses: inout [Int: RowPose]) {
    guard let list, let view = list.view, let geometry else { return }
    for row in landing?.follow(geometry) ?? [] { poses[row]?.opacity = 0 }
    mark.show(at: opensGap ? nil : frame, in: view, color: list.rows.accentColor)
    guard opensGap, let insertion = aim?.insertion, let traveller = geometry.traveller else { return }
    poses[traveller.index]?.opacity = 0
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
      moving: offer.isReorder && intent == .insertAt ? list.dragging.traveller : nil)
    let point = session.location(in: view)
    keyboardPosition = keyboardPosition?.clamped(to: count)
    let planner = DropPlanner(
      geometry: geometry, ownRows: offer.movingRows.map(IndexPath.init(flat:)), point: point,
      keyboardPosition: keyboardPosition, takesDropInside: { offer.takesDrop(inside: $0.row) })
    let plan = planner.plan(intent, at: keyboardPosition?.path, isMove: offer.isReorder) {
      IndexPath(flat: list.actions.limit($0.row, moving: offer.isReorder ? offer.ownRows : [], count: count))
    }
    let planned = Self.aim(of: plan, under: keyboardPosition == nil ? geometry.row(at: point)?.path.row : nil)
    let operation = offer.operation(for: planned)
    self.plan = plan
    aim = operation.isDrop ? planned : nil
    opensGap = geometry.traveller != nil
    indent = offer.tree.flatMap { aim?.depth(in: $0, count: count) }.map { CGFloat($0) * Self.indent } ?? 0
    return operation
  }

  private static func aim(of plan: DropPlan, under row: Int?) -> RowAim? {
    guard let insertion = plan.insertionPath?.row else { return plan.destination.map { .inside($0.row) } }
    return row == insertion - 1 ? .after(insertion - 1) : .before(insertion)
  }

  private func close(animated: Bool = true) {
    session = nil
    plan = nil
    aim = nil
    opensGap = false
    keyboardPosition = nil
    list?.refresh(animated: animated)
  }
}
