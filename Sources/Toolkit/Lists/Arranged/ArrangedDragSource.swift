/// Drags a container's rows, as the delegate of an ordinary drag interaction.
final class ArrangedDragSource: NSObject, UIDragInteractionDelegate {
  /// The drag that is in the user's hand, and the row of it that was taken hold of.
  private struct Lift {
    let drag: RowDrag
    let grabbed: Int
    let size: CGSize
    var hasBegun = false
  }

  private(set) lazy var interaction = makeInteraction()
  private weak var list: ArrangedList?
  private var lift: Lift?
  /// The rows of the items that are being lifted.
  private var liftingRows: [UIDragItem: Int] = [:]

  init(list: ArrangedList) { self.list = list }

  private func makeInteraction() -> UIDragInteraction {
    let interaction = UIDragInteraction(delegate: self)
    interaction.gathers = { false }
    interaction.isAvailable = { [weak list] in list?.actions.canDrag == true }
    interaction.onSessionOver = { [weak self, actions = list?.actions] session in
      self?.letGo(of: session)
      actions?.sessionIsOver(session)
      self?.list?.refresh()
    }
    return interaction
  }

  var draggedRows: [Int] { lift?.hasBegun == true ? lift?.drag.rows ?? [] : [] }

  /// The row that was taken hold of, which is the one that leaves its place when a gap opens.
  var movingRow: VisibleRows.MovingRow? {
    guard let lift, let rows = lift.drag.rows else { return nil }
    return VisibleRows.MovingRow(index: rows[lift.grabbed], size: lift.size)
  }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    guard let list, let view = list.view, list.actions.canDrag else { return [] }
    let geometry = list.geometry()
    guard let pressed = geometry.row(at: session.location(in: view))?.path.row else { return [] }
    let moving = list.actions.rowsMoving(with: pressed, among: list.rows.selection)
    let taken = list.actions.take(moving, of: list.rows, for: session)
    guard let drag = list.actions.drag(of: session) else { return [] }
    lift = Lift(
      drag: drag, grabbed: taken.firstIndex { $0.row == pressed } ?? 0,
      size: geometry.frame(ofRow: pressed)?.size ?? .zero)
    // The row that was taken hold of must be among the few that get a card.
    let shown = taken.filter { geometry.frame(ofRow: $0.row) != nil }.sorted {
      abs($0.row - pressed) < abs($1.row - pressed)
    }
    liftingRows = Dictionary(uniqueKeysWithValues: shown.prefix(12).map { ($0.item, $0.row) })
    list.cursor = pressed
    return taken.map(\.item)
  }

  func dragInteraction(_: UIDragInteraction, previewForLifting item: UIDragItem, session _: any UIDragSession)
    -> UITargetedDragPreview?
  {
    guard let row = liftingRows.removeValue(forKey: item), let target = target(atRow: row),
      let (picture, setting) = list?.rows.picture(ofRow: row)
    else { return nil }
    let parameters = UIDragPreviewParameters()
    parameters.fillIn(from: setting, around: picture)
    return UITargetedDragPreview(view: picture, parameters: parameters, target: target)
  }

  func dragInteraction(_: UIDragInteraction, sessionWillBegin _: any UIDragSession) {
    lift?.hasBegun = true
    list?.refresh()
  }

  func dragInteraction(_: UIDragInteraction, prefersFullSizePreviewsFor _: any UIDragSession) -> Bool { true }

  func dragInteraction(
    _: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation
  ) {
    if operation.isDrop { lift?.hasBegun = false }
  }

  /// The row may have moved or scrolled since it lifted.
  func dragInteraction(
    _: UIDragInteraction, previewForCancelling item: UIDragItem, withDefault preview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    guard let drag = lift?.drag, let index = drag.items.firstIndex(of: item), let row = drag.rows?[index],
      !preview.isOutOfReach
    else { return nil }
    return target(atRow: row).map { preview.retargetedPreview(with: $0) }
  }

  private func target(atRow row: Int) -> UIDragPreviewTarget? {
    guard let view = list?.view, let frame = list?.geometry().frame(ofRow: row) else { return nil }
    return UIDragPreviewTarget(container: view, center: frame.center)
  }

  private func letGo(of session: any UIDragSession) {
    if list?.actions.drag(of: session) === lift?.drag { lift = nil }
  }
}
