import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

/// A table or a collection, which makes room for a drop by laying itself out again around a gap.
final class ReflowingContainer: RowContainer {
  /// What the cells show of a drop.
  private struct DropState: Equatable {
    var isHovering = false
    var highlightedRow: IndexPath?
    /// The rows that previews are landing on.
    var hiddenRows: Set<IndexPath> = []
  }

  weak var interaction: RowInteraction?
  let gap: DropGap
  private unowned let engine: ListEngine
  private let numberedRows: NumberedRows
  private var phases = DragPhases()
  private var dropState = DropState()

  init(engine: ListEngine) {
    self.engine = engine
    gap = DropGap(engine: engine)
    numberedRows = NumberedRows(engine: engine)
  }

  var rows: any RowSequence { numberedRows }
  var selection: [IndexPath] { engine.selection.rows.paths }
  var shownPaths: [IndexPath] { engine.views.keys.compactMap(\.row) }
  var accentColor: UIColor { engine.owner.tintColor }

  var geometry: any RowGeometry {
    engine.placeViews()
    return LayoutGeometry(counts: engine.counts, plain: engine.layout, shown: engine.shownLayout)
  }

  /// Is told where each row has gone in an update, and drops what was worked out from the rows as they were.
  func update(by map: (IndexPath) -> IndexPath?) {
    numberedRows.update(by: map)
    phases.lifts = phases.lifts.map { ($0.rows.moved(by: map), $0.phase) }
    dropState.highlightedRow = nil
    dropState.hiddenRows = Set(dropState.hiddenRows.compactMap(map))
    gap.discard()
    interaction?.cancelDragsOfLostRows()
    interaction?.dropping.discardPlan()
    guard interaction?.dragging.isActive == true else { return }
    // Rows that have identifiers are found again after a reload, once the app has done changing its model.
    engine.owner.window?.platform?.clock.schedule(after: 0) { [weak engine] in
      engine?.container.dragDidChange()
    }
  }

  /// Has a cell show its row's part in any drag or drop.
  func showState(in cell: any ListCell, at path: IndexPath) {
    let isTargeted = dropState.highlightedRow == path
    let isHighlighted = isTargeted || engine.selection.highlights(path)
    if cell.isHighlighted != isHighlighted { cell.isHighlighted = isHighlighted }
    if cell.dragPhase != phase(ofRowAt: path) { cell.dragPhase = phase(ofRowAt: path) }
    if dropState.hiddenRows.contains(path) { cell.isHidden = true }
    cell.state.cellDropState = isTargeted ? .targeted : dropState.isHovering ? .notTargeted : .none
  }

  // MARK: Dragging

  var allowsDrags: Bool { engine.owner.isDragEnabled }
  var gathersRows: Bool { !engine.owner.selectionMode.allowsSeveral }

  func phase(ofRowAt path: IndexPath) -> DragPhase { phases[path] }

  func rowToLift(at point: CGPoint) -> IndexPath? {
    engine.placeViews()
    // A row that shows its actions is slid back by a drag.
    return engine.row(at: point, in: engine.shownLayout).flatMap { $0 == engine.swipe.row ? nil : $0 }
  }

  func framesOfHandles(ofRowAt path: IndexPath) -> [CGRect] {
    engine.views[.row(path)]?.framesOfHandles(in: engine.owner) ?? []
  }

  func preview(ofRowAt path: IndexPath) -> UITargetedDragPreview? {
    // The picture is of the row at rest.
    engine.selection.endPress()
    engine.swipe.close(animated: false)
    guard let cell = engine.views[.row(path)] else { return nil }
    return engine.preview(of: cell, engine.owner.askPreviewParameters(at: path, isDropping: false))
  }

  func dragDidChange() {
    phases = interaction?.dragging.phases ?? DragPhases()
    engine.refreshCells()
  }

  // MARK: Dropping

  /// A gap cannot show how deep in a tree a drop would go.
  func showsWithRows(_ plan: DropPlan) -> Bool { plan.depth == nil && !plan.isIntoEmptyList }

  func frame(of plan: DropPlan) -> CGRect? {
    guard let insertionPath = plan.insertionPath else { return plan.destination.flatMap(frame(ofRowAt:)) }
    // A gap that waits for the pointer to rest may have yet to open.
    return engine.shownLayout.frame(of: .gap) ?? edge(before: insertionPath, indent: plan.indent)
  }

  func dropDidChange(animated _: Bool) {
    guard let dropping = interaction?.dropping else { return }
    let wanted = dropping.plan.flatMap(gap(for:))
    if dropping.isHovering { gap.moveAfterDelay(to: wanted) } else { gap.move(to: nil) }
    let highlightedRow = dropping.plan.flatMap { $0.intent == .insertInto ? $0.destination : nil }
    let state = DropState(
      isHovering: dropping.isHovering, highlightedRow: highlightedRow, hiddenRows: Set(dropping.trackRows()))
    guard state != dropState else { return }
    for path in exchange(&dropState, with: state).hiddenRows { engine.views[.row(path)]?.isHidden = false }
    engine.refreshCells()
  }

  /// The views stay as they are for now, so that a row which the app inserts slides into the gap.
  func dropWillBePerformed() {
    dropState = DropState(hiddenRows: dropState.hiddenRows)
    gap.discard()
    engine.refreshCells()
  }

  private func gap(for plan: DropPlan) -> ListLayout.Gap? {
    guard let insertionPath = plan.insertionPath, showsWithRows(plan) else { return nil }
    let height =
      plan.vacatedRows.first.flatMap(frame(ofRowAt:))?.height
      ?? plan.grabbedRow.flatMap { self.height(ofGapFor: $0, inSection: insertionPath.section) }
    return ListLayout.Gap(insertionPath: insertionPath, height: height, hiddenRows: plan.vacatedRows)
  }

  /// A row from another column keeps its height in this one, since its preview lies in the gap.
  private func height(ofGapFor row: GrabbedRow, inSection section: Int) -> CGFloat? {
    let layout = engine.layout
    let isColumn = layout.sections.indices.contains(section) && !layout.sections[section].flows
    return row.fillsLine && isColumn && !layout.style.isHorizontal ? row.size.height : nil
  }

  private func frame(ofRowAt path: IndexPath) -> CGRect? {
    engine.counts.hasRow(at: path) ? engine.layout.frame(of: .row(path)) : nil
  }

  /// Returns the line along the top of a row, or along the bottom of the one before it.
  private func edge(before path: IndexPath, indent: CGFloat) -> CGRect? {
    let next = frame(ofRowAt: path)
    guard let row = next ?? frame(ofRowAt: path.offset(by: -1)) else { return nil }
    let start = engine.layout.style.isMirrored ? row.minX : row.minX + indent
    return CGRect(
      x: start, y: next?.minY ?? row.maxY, width: max(row.width - indent, 0), height: 0)
  }

  // MARK: The keyboard

  var shownRows: [(cell: UIView, isSelected: Bool)] {
    engine.visibleRows.map { ($0.cell, engine.selection.rows.contains($0.path)) }
  }

  var focusedPath: IndexPath? { engine.selection.cursor }

  func view(ofRowAt path: IndexPath) -> UIView? { engine.views[.row(path)] }

  func name(ofSection section: Int) -> String? { engine.views[.header(section)]?.spokenName }

  func focus(rowAt path: IndexPath) { engine.selection.moveCursor(to: path) }

  func reveal(_ position: KeyboardDropPosition, following _: DropPlan) -> CGRect? {
    var gap = position.isInside ? nil : engine.shownLayout.gap
    gap?.insertionPath = position.path
    let gapFrame = gap.flatMap { engine.layout(with: $0).frame(of: .gap) }
    guard
      let frame = gapFrame ?? frame(ofRowAt: position.path) ?? frame(ofRowAt: position.path.offset(by: -1))
    else {
      return nil
    }
    let withNeighbours = frame.insetBy(dx: -frame.width / 2, dy: -frame.height / 2)
    let atMostOneScreen = CGRect(center: frame.center, size: engine.owner.bounds.size)
    engine.owner.scrollRectToVisible(withNeighbours.intersection(atMostOneScreen), animated: false)
    engine.placeViews()
    return frame
  }

  func revealFocusedRow() {
    guard let path = focusedPath ?? engine.visibleRows.first?.path else { return }
    focus(rowAt: path)
    engine.scroll(toRowAt: path, alignment: nil, animated: false)
    engine.placeViews()
  }

  func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool {
    if let focusedPath { engine.selection.click(focusedPath, modifiers: modifiers) }
    return true
  }

  /// The list's selection has taken the arrows already.
  func moveFocusedRow(_: Direction) -> Bool { false }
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
