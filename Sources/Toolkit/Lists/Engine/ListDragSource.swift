/// Drags a list's rows, as the delegate of an ordinary drag interaction.
final class ListDragSource: NSObject, UIDragInteractionDelegate {
  /// The rows that one session has taken from the list.
  private struct Lift {
    let session: any UIDragSession
    var rows: [UIDragItem: IndexPath] = [:] { didSet { paths = Set(rows.values) } }
    var paths: Set<IndexPath> = []
    /// Whether a destination may still be told where the rows are.
    var hasSources = true
    var phase = DragPhase.lifting
    var hasBegun = false
    /// Whether the list made the items itself, only to reorder them. No delegate hears of such a drag.
    var isOwn = false
  }

  private(set) lazy var interaction = makeInteraction()
  private unowned let engine: ListEngine
  private var lifts: [ObjectIdentifier: Lift] = [:]
  /// The rows whose items are being asked for. A delegate may change the list meanwhile.
  private var askedRows: [IndexPath?] = []

  init(engine: ListEngine) { self.engine = engine }

  private func makeInteraction() -> UIDragInteraction {
    let interaction = UIDragInteraction(delegate: self)
    interaction.gathers = { [weak self] in self?.engine.owner.allowsMultipleSelection == false }
    interaction.isAvailable = { [weak self] in
      guard let engine = self?.engine, engine.owner.isDragEnabled else { return false }
      return engine.handler.hasDragDelegate
        || engine.views.keys.compactMap(\.row).contains(where: engine.owner.liftsForReordering)
    }
    interaction.onSessionOver = { [weak self] in
      self?.forget($0)
      self?.engine.closures?.actions.sessionIsOver($0)
    }
    return interaction
  }

  var isActive: Bool { !lifts.isEmpty }

  func isOwn(_ session: (any UIDragSession)?) -> Bool {
    session.flatMap { lifts[ObjectIdentifier($0)] }?.isOwn == true
  }

  func phase(ofRowAt path: IndexPath) -> DragPhase {
    lifts.values.first { $0.paths.contains(path) }?.phase ?? .none
  }

  /// Returns the row that each of a session's items came from, if that is in this list and still known.
  func sources(of session: any UIDropSession) -> [UIDragItem: IndexPath] {
    session.localDragSession.flatMap { lifts[ObjectIdentifier($0)] }.flatMap { $0.hasSources ? $0.rows : nil }
      ?? [:]
  }

  func follow(keepingSources: Bool, _ map: (IndexPath) -> IndexPath?) {
    engine.closures?.follow(map)
    askedRows = askedRows.map { $0.flatMap(map) }
    for (key, lift) in lifts {
      lifts[key]?.rows = lift.rows.compactMapValues(map)
      lifts[key]?.hasSources = lift.hasSources && keepingSources
    }
  }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    guard let pressed = draggableRow(at: session.location(in: engine.owner)) else { return [] }
    let paths = engine.selection.rows.contains(pressed) ? engine.selection.rows.sorted() : [pressed]
    return take(paths, for: session, addingAt: nil)
  }

  func dragInteraction(
    _: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  ) -> [UIDragItem] {
    guard let path = draggableRow(at: point), phase(ofRowAt: path) == .none else { return [] }
    return take([path], for: session, addingAt: point)
  }

  func dragInteraction(_: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession)
    -> UITargetedDragPreview?
  {
    guard let path = lifts[ObjectIdentifier(session)]?.rows[item], let cell = engine.views[.row(path)] else {
      return nil
    }
    return engine.preview(of: cell, engine.owner.askPreviewParameters(at: path, isDropping: false))
  }

  func dragInteraction(_: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    lifts[ObjectIdentifier(session)]?.hasBegun = true
    setPhase(.dragging, of: session)
    if !isOwn(session) { engine.owner.tellDrag(session, hasBegun: true) }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession) {
    // Rows that join in mid-drag have missed the beginning.
    guard let lift = lifts[ObjectIdentifier(session)], lift.phase == .lifting else { return }
    if lift.hasBegun {
      setPhase(.dragging, of: session)
    } else {
      dragInteraction(interaction, sessionWillBegin: session)
    }
  }

  func dragInteraction(_: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession) -> Bool {
    isOwn(session) || engine.handler.askAllowsMove(session)
  }

  func dragInteraction(
    _: UIDragInteraction, sessionIsRestrictedToDraggingApplication session: any UIDragSession
  ) -> Bool {
    isOwn(session) || engine.owner.askIsRestricted(session)
  }

  func dragInteraction(_: UIDragInteraction, prefersFullSizePreviewsFor _: any UIDragSession) -> Bool { true }

  func dragInteraction(
    _: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation
  ) {
    if operation.isDrop { setPhase(.none, of: session) }
  }

  /// The row may have moved or scrolled since it lifted, and its cell may show another by now.
  func dragInteraction(
    _: UIDragInteraction, previewForCancelling item: UIDragItem, withDefault preview: UITargetedDragPreview
  )
    -> UITargetedDragPreview?
  {
    guard !preview.isOutOfReach, let path = lifts.values.lazy.compactMap({ $0.rows[item] }).first,
      let frame = engine.layout.frame(of: .row(path)), frame.intersects(engine.owner.bounds)
    else { return nil }
    return preview.retargetedPreview(with: UIDragPreviewTarget(container: engine.owner, center: frame.center))
  }

  func dragInteraction(_: UIDragInteraction, session: any UIDragSession, didEndWith _: UIDropOperation) {
    forget(session)
  }

  private func draggableRow(at point: CGPoint) -> IndexPath? {
    engine.placeViews()
    return engine.owner.isDragEnabled ? engine.row(at: point, in: engine.shownLayout) : nil
  }

  private func take(_ paths: [IndexPath], for session: any UIDragSession, addingAt point: CGPoint?)
    -> [UIDragItem]
  {
    askedRows = paths
    defer { askedRows = [] }
    var items = paths.indices.map { index in
      askedRows[index].map { engine.handler.askItems(at: $0, for: session, addingAt: point) } ?? []
    }
    let isOwn = point == nil && engine.closures == nil && items.allSatisfy(\.isEmpty)
    if isOwn {
      items = askedRows.map {
        $0.map(engine.owner.liftsForReordering) == true ? [UIDragItem(itemProvider: NSItemProvider())] : []
      }
    }
    guard items.contains(where: { !$0.isEmpty }) else { return [] }
    let rows = zip(items, askedRows).flatMap { items, path in
      items.compactMap { item in path.map { (item, $0) } }
    }
    lifts[ObjectIdentifier(session), default: Lift(session: session, isOwn: isOwn)].rows.merge(rows) {
      first, _ in first
    }
    setPhase(.lifting, of: session)
    return items.flatMap(\.self)
  }

  private func setPhase(_ phase: DragPhase, of session: any UIDragSession) {
    lifts[ObjectIdentifier(session)]?.phase = phase
    engine.refreshCells()
  }

  private func forget(_ session: any UIDragSession) {
    guard let lift = lifts.removeValue(forKey: ObjectIdentifier(session)) else { return }
    engine.refreshCells()
    if lift.hasBegun, !lift.isOwn { engine.owner.tellDrag(session, hasBegun: false) }
  }
}

extension ListEngine {
  /// Returns a preview that lies over a cell.
  func preview(of cell: UIView, _ parameters: UIDragPreviewParameters?) -> UITargetedDragPreview {
    let whole = UIDragPreviewParameters()
    // A table's row has square corners in its place, and looks like a card out of it.
    if !layout.style.flows || cell is UICollectionViewListCell {
      whole.visiblePath = UIBezierPath(roundedRect: cell.bounds, cornerRadius: 8)
      whole.backgroundColor = .tertiarySystemBackground
    }
    return UITargetedDragPreview(view: cell, parameters: parameters ?? whole)
  }
}
