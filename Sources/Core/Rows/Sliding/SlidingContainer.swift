import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// A container that lays out its own rows, and makes room for a drop by drawing some of them out of place.
final class SlidingContainer: RowContainer {
  /// What a drop's plan was made from. Rows that are sorted change places and leave their frames as they were.
  private struct Layout: Equatable {
    let visibleRows: [PlacedRow]
    let count: Int
    let draggedRows: [[IndexPath]]
  }

  weak var interaction: RowInteraction?
  private let slidable: any SlidableRows
  /// The focused row, where the rows take no focus themselves.
  private var cursor: Int?
  private var lastLayout: Layout?
  /// The room that has been asked for, for a row from another list, and whether there is that much.
  private var room = (length: CGFloat.zero, isThere: false)

  init(_ rows: any SlidableRows) { slidable = rows }

  var rows: any RowSequence { slidable }
  var geometry: any RowGeometry { plainGeometry }
  var selection: [IndexPath] { slidable.selection.map(IndexPath.init(flat:)) }
  var shownPaths: [IndexPath] { slidable.visibleRows.map { IndexPath(flat: $0.index) } }
  var accentColor: UIColor { slidable.accentColor }

  private var plainGeometry: SlidingGeometry {
    let area = room.isThere ? interaction?.view.map { $0.convert($0.unclippedAreaOfWindow, from: nil) } : nil
    return SlidingGeometry(slidable.visibleRows, of: slidable.count, flow: slidable.flow, roomyArea: area)
  }

  // MARK: Dragging

  var allowsDrags: Bool { true }
  var gathersRows: Bool { false }

  func rowToLift(at point: CGPoint) -> IndexPath? {
    guard let path = plainGeometry.row(at: point)?.path else { return nil }
    cursor = path.row
    return path
  }

  func framesOfHandles(ofRowAt path: IndexPath) -> [CGRect] { slidable.framesOfHandles(ofRow: path.row) }

  func preview(ofRowAt path: IndexPath) -> UITargetedDragPreview? {
    guard let view = interaction?.view, let frame = plainGeometry.frame(ofRowAt: path),
      let (picture, setting) = slidable.picture(ofRow: path.row)
    else { return nil }
    let parameters = UIDragPreviewParameters()
    parameters.fillIn(from: setting, around: picture)
    let target = UIDragPreviewTarget(container: view, center: frame.center)
    return UITargetedDragPreview(view: picture, parameters: parameters, target: target)
  }

  func dragDidChange() { poseRows(animated: true) }

  // MARK: Dropping

  /// A gap that has no row behind it could not be seen, and so is marked too.
  func showsWithRows(_ plan: DropPlan) -> Bool {
    let geometry = plainGeometry.vacating(plan.grabbedRow)
    return geometry.hasGap && plan.aim?.insertion.flatMap(geometry.gapBehindLastRow) == nil
  }

  func frame(of plan: DropPlan) -> CGRect? {
    switch plan.aim {
    case nil: nil
    case .inside(let row): plainGeometry.frame(ofRowAt: IndexPath(flat: row))
    case .before(let row), .endOfSection(_, let row):
      frame(before: row, prefersPrevious: false, following: plan)
    case .after(let row, _): frame(before: row + 1, prefersPrevious: true, following: plan)
    }
  }

  func dropDidChange(animated: Bool) {
    makeRoom(for: interaction?.dropping.plan)
    poseRows(animated: animated)
  }

  func dropWillBePerformed() { poseRows(animated: false) }

  private func frame(before insertion: Int, prefersPrevious: Bool, following plan: DropPlan) -> CGRect? {
    let geometry = plainGeometry.vacating(plan.grabbedRow)
    guard !geometry.hasGap else { return geometry.gap(before: insertion) }
    return geometry.edge(before: insertion, prefersPrevious: prefersPrevious, indent: plan.indent)
  }

  /// Has the container make room for a row that a plan brings from another list, or give that room back.
  private func makeRoom(for plan: DropPlan?) {
    let length = plan?.grabbedRow.flatMap(plainGeometry.room) ?? 0
    guard length != room.length else { return }
    room = (length, slidable.makeRoom(for: length) && length > 0)
    if room.isThere { interaction?.dropping.setNeedsPlan() }
  }

  /// Brings every row's pose up to date, and watches the container for as long as a drag concerns it.
  private func poseRows(animated: Bool, phases: DragPhases? = nil) {
    guard let dragging = interaction?.dragging, let dropping = interaction?.dropping else { return }
    let geometry = plainGeometry.vacating(dropping.plan?.grabbedRow)
    var poses = Dictionary(uniqueKeysWithValues: geometry.rowNumbers.map { ($0, RowPose()) })
    let phases = phases ?? dragging.phases
    for row in geometry.rowNumbers { poses[row]?.opacity = phases[IndexPath(flat: row)].alpha }
    for path in dropping.trackRows() { poses[path.row]?.opacity = 0 }
    if let insertion = dropping.plan?.aim?.insertion {
      for (row, slide) in geometry.slides(forGapBefore: insertion) {
        if let slide { poses[row]?.offset = slide } else { poses[row]?.opacity = 0 }
      }
    }
    slidable.show(poses, animated: animated, isHovered: dropping.isHovering)
    let isActive = dragging.hasSessions || dropping.isHovering || dropping.isLanding
    slidable.onLayout = isActive ? { [weak self] in self?.rowsDidLayOut() } : nil
  }

  private func rowsDidLayOut() {
    guard let interaction else { return }
    let phases = interaction.dragging.phases
    if phases.lifts.contains(where: \.rows.items.isEmpty) { interaction.cancelDragsOfLostRows() }
    let layout = Layout(
      visibleRows: slidable.visibleRows, count: slidable.count, draggedRows: phases.lifts.map(\.rows.rows))
    if exchange(&lastLayout, with: layout) != layout { interaction.dropping.setNeedsPlan() }
    poseRows(animated: true, phases: phases)
  }

  // MARK: The keyboard

  var shownRows: [(cell: UIView, isSelected: Bool)] {
    let selection = Set(slidable.selection)
    return slidable.visibleRows.compactMap { row in
      slidable.view(ofRow: row.index).map { ($0, selection.contains(row.index)) }
    }
  }

  var focusedPath: IndexPath? {
    if let row = slidable.focusedRow ?? cursor, row < slidable.count { return IndexPath(flat: row) }
    return slidable.visibleRows.first.map { IndexPath(flat: $0.index) }
  }

  func view(ofRowAt path: IndexPath) -> UIView? { slidable.view(ofRow: path.row) }

  func name(ofSection _: Int) -> String? { nil }

  func focus(rowAt path: IndexPath) {
    cursor = path.row
    slidable.reveal(row: path.row)
    slidable.focus(row: path.row)
    interaction?.view?.window?.setNeedsFrame()
  }

  func reveal(_ position: KeyboardDropPosition, following plan: DropPlan) -> CGRect? {
    let row = position.path.row
    for neighbour in [row - 1, row] where (0..<slidable.count).contains(neighbour) {
      slidable.reveal(row: neighbour)
    }
    guard !position.isInside else { return plainGeometry.frame(ofRowAt: position.path) }
    return frame(before: row, prefersPrevious: false, following: plan)
  }

  func revealFocusedRow() { focusedPath.map(focus) }

  func chooseFocusedRow(modifiers _: UIKeyModifierFlags) -> Bool { false }

  func moveFocusedRow(_ direction: Direction) -> Bool {
    let flow = slidable.flow
    guard !slidable.takesFocus, direction.isVertical != flow.isHorizontal, let row = focusedPath?.row else {
      return false
    }
    let step = direction.asRead(rightToLeft: flow.isRightToLeft).step
    let onward = stride(from: row + step, to: step > 0 ? slidable.count : -1, by: step)
    let isHidden = slidable.isHidden
    guard let next = onward.first(where: { !isHidden($0) }) else { return false }
    focus(rowAt: IndexPath(flat: next))
    return true
  }
}
