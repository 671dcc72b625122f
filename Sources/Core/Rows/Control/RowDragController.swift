import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// Lifts the rows of any list, as the delegate of an ordinary drag interaction.
package final class RowDragController: NSObject, UIDragInteractionDelegate {
  /// What one session has taken from the list.
  private struct Lift {
    let session: any UIDragSession
    let handler: any RowDragHandler
    /// The item of the row that was taken hold of, and the size that the row had then.
    var grabbed: (item: UIDragItem, size: CGSize)?
    /// Where that item last was among the rows, which saves a search of them all at each move.
    var grabbedIndex = 0
    var phase = DragPhase.lifting
    var hasBegun = false
    var hasEnded = false

    @MainActor var rows: LiftedRows { handler.rows(in: session) }
  }

  /// Only so many rows get a card, since taking a row's picture is slow.
  private static let previewLimit = 12

  var handler: (any RowDragHandler)?
  private(set) lazy var interaction = makeInteraction()
  private let container: any RowContainer
  private var lifts: [ObjectIdentifier: Lift] = [:]
  /// Those of the items that are being lifted which get a card.
  private var itemsToPreview: [UIDragItem] = []

  init(for container: any RowContainer, handler: (any RowDragHandler)?) {
    self.container = container
    self.handler = handler
  }

  private func makeInteraction() -> UIDragInteraction {
    let interaction = UIDragInteraction(delegate: self)
    interaction.gathers = { [weak self] in self?.container.gathersRows == true }
    interaction.isAvailable = { [weak self] in self?.canDrag == true }
    interaction.liftsAt = { [weak self] in self?.isOnHandle($0) == true }
    interaction.onSessionOver = { [weak self] in self?.forget($0) }
    return interaction
  }

  /// Whether rows have been lifted, and have yet to be dropped or put back.
  package var isActive: Bool { lifts.values.contains { !$0.hasEnded } }

  /// Whether any session may yet need the list's rows.
  var hasSessions: Bool { !lifts.isEmpty }

  /// The rows that are in a drag, and how far along that is.
  package var phases: DragPhases {
    DragPhases(lifts: lifts.values.filter { $0.phase != .none }.map { ($0.rows, $0.phase) })
  }

  func grabbedRow(in session: (any UIDragSession)?) -> GrabbedRow? {
    guard let session, let lift = self[session], let (item, size) = lift.grabbed else {
      return nil
    }
    let rows = lift.rows
    guard let index = rows.index(of: item, tryingFirst: lift.grabbedIndex) else { return nil }
    lifts[ObjectIdentifier(session)]?.grabbedIndex = index
    return GrabbedRow(path: rows.paths[index], size: size)
  }

  // MARK: Lifting

  package func dragInteraction(_: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let handler, let pressed = rowToLift(at: interaction.view.map(session.location)) else { return [] }
    let items = handler.items(beginning: session, at: pressed, selection: container.selection)
    if !items.isEmpty { lift(items, at: pressed, in: session, by: handler) }
    return items
  }

  package func dragInteraction(
    _: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  ) -> [UIDragItem] {
    guard let handler = self[session]?.handler ?? handler, let path = rowToLift(at: point),
      phases[path] == .none
    else { return [] }
    let items = handler.items(joining: session, at: path, point: point)
    if !items.isEmpty { lift(items, at: path, in: session, by: handler) }
    return items
  }

  package func dragInteraction(
    _: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
  )
    -> UITargetedDragPreview?
  {
    guard let index = itemsToPreview.firstIndex(where: { $0 === item }) else { return nil }
    itemsToPreview.remove(at: index)
    return self[session]?.rows.path(of: item).flatMap(container.preview)
  }

  package func dragInteraction(_: UIDragInteraction, prefersFullSizePreviewsFor _: any UIDragSession) -> Bool
  { true }

  private var canDrag: Bool { container.allowsDrags && handler?.canDrag == true }

  /// A row that has no handle is one all over.
  private func isOnHandle(_ point: CGPoint) -> Bool {
    let handles = container.geometry.row(at: point).map { container.framesOfHandles(ofRowAt: $0.path) } ?? []
    return handles.isEmpty || handles.contains { $0.contains(point) }
  }

  private func rowToLift(at point: CGPoint?) -> IndexPath? {
    guard let point, container.allowsDrags else { return nil }
    return container.rowToLift(at: point)
  }

  private func lift(
    _ items: [UIDragItem], at pressed: IndexPath, in session: any UIDragSession,
    by handler: any RowDragHandler
  ) {
    var lift = self[session] ?? Lift(session: session, handler: handler)
    let isFirst = self[session] == nil
    let nearest = rowsInSight(among: lift.rows, nearestTo: pressed).filter {
      isFirst || items.contains($0.row.item)
    }
    let previewed = nearest.prefix(Self.previewLimit).map(\.row)
    itemsToPreview = previewed.map(\.item)
    handler.willPreview(previewed)
    if lift.grabbed == nil, let (row, frame) = nearest.first {
      lift.grabbed = (row.item, frame.size)
      let geometry = container.geometry
      session.noteGrabbedRow(
        size: frame.size,
        fillsLine: !geometry.isHorizontal && !geometry.hasRowsSideBySide(in: row.path.section))
    }
    lift.phase = .lifting
    self[session] = lift
    container.dragDidChange()
  }

  private func rowsInSight(among lifted: LiftedRows, nearestTo pressed: IndexPath) -> [(
    row: LiftedRow, frame: CGRect
  )] {
    let geometry = container.geometry
    let counts = geometry.counts
    func distance(to row: LiftedRow) -> Int { abs(counts.number(of: row.path) - counts.number(of: pressed)) }
    let rows = container.shownPaths.sorted().flatMap { path in
      lifted.items(at: path).map { (item: $0, path: path) }
    }
    let inSight = rows.compactMap { row in frameInSight(ofRowAt: row.path, in: geometry).map { (row, $0) } }
    return inSight.sorted { distance(to: $0.0) < distance(to: $1.0) }
  }

  private func frameInSight(ofRowAt path: IndexPath, in geometry: any RowGeometry) -> CGRect? {
    guard let view = interaction.view, let frame = geometry.frame(ofRowAt: path) else { return nil }
    return frame.intersects(view.bounds) ? frame : nil
  }

  // MARK: Dragging

  package func dragInteraction(_: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    begin(session)
  }

  /// Rows that join in mid-drag have missed the beginning.
  package func dragInteraction(_: UIDragInteraction, sessionDidMove session: any UIDragSession) {
    if self[session]?.phase == .lifting { begin(session) }
    // A stack reports no change of its rows.
    if self[session]?.rows.items.isEmpty == true { container.interaction?.cancelDragsOfLostRows() }
  }

  package func dragInteraction(_: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
    -> Bool
  {
    self[session]?.handler.allowsMove(session) ?? true
  }

  package func dragInteraction(
    _: UIDragInteraction, sessionIsRestrictedToDraggingApplication session: any UIDragSession
  ) -> Bool {
    self[session]?.handler.isRestrictedToApp(session) ?? false
  }

  private func begin(_ session: any UIDragSession) {
    guard let lift = self[session] else { return }
    self[session]?.hasBegun = true
    setPhase(.dragging, of: session)
    if !lift.hasBegun { lift.handler.session(session, didReach: .began) }
  }

  // MARK: Ending

  package func dragInteraction(
    _: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation
  ) {
    if operation.isDrop { setPhase(.none, of: session) }
  }

  /// The row may have moved or scrolled since it lifted.
  package func dragInteraction(
    _: UIDragInteraction, previewForCancelling item: UIDragItem, withDefault preview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    guard !preview.isOutOfReach, let view = interaction.view,
      let path = lifts.values.compactMap({ $0.rows.path(of: item) }).first,
      let frame = frameInSight(ofRowAt: path, in: container.geometry)
    else { return nil }
    return preview.retargetedPreview(with: UIDragPreviewTarget(container: view, center: frame.center))
  }

  package func dragInteraction(
    _: UIDragInteraction, session: any UIDragSession, didEndWith _: UIDropOperation
  ) {
    end(session)
  }

  private func end(_ session: any UIDragSession) {
    guard let lift = self[session], !lift.hasEnded else { return }
    self[session]?.hasEnded = true
    setPhase(.none, of: session)
    if lift.hasBegun { lift.handler.session(session, didReach: .ended) }
  }

  private func forget(_ session: any UIDragSession) {
    end(session)
    guard let lift = self[session] else { return }
    self[session] = nil
    lift.handler.session(session, didReach: .over)
    container.dragDidChange()
  }

  private func setPhase(_ phase: DragPhase, of session: any UIDragSession) {
    self[session]?.phase = phase
    container.dragDidChange()
  }

  private subscript(session: any UIDragSession) -> Lift? {
    get { lifts[ObjectIdentifier(session)] }
    set { lifts[ObjectIdentifier(session)] = newValue }
  }
}
