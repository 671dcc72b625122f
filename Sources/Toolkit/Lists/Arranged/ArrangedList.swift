/// Serves `onMove` and its fellows for a container that lays out its own rows. It holds what the parts share.
@MainActor
final class ArrangedList {
  /// What a drop's plan was made from. Rows that are sorted change places and leave their frames as they were.
  private struct Layout: Equatable {
    let visibleRows: [PlacedRow]
    let count: Int
    let draggedRows: [Int]
  }

  /// How opaque a row is while it is being dragged.
  private static let draggedOpacity = DragPhase.dragging.alpha

  let rows: any ArrangedRows
  let actions: RowActions
  private(set) weak var view: UIView?
  private(set) lazy var dragging = ArrangedDragSource(list: self)
  private(set) lazy var dropping = ArrangedDropTarget(list: self)
  /// The row that keys act on, in a container that has no focus of its own.
  var cursor: Int?
  private var lastLayout: Layout?

  init(_ rows: any ArrangedRows, actions: RowActions) {
    self.rows = rows
    self.actions = actions
  }

  func install(in view: UIView) {
    self.view = view
    view.rows = ArrangedNavigator(list: self)
    view.addInteraction(dragging.interaction)
    view.addInteraction(dropping.interaction)
    if rows.mayBeTree { view.addInteraction(TreeSpring(list: self)) }
  }

  func geometry(moving movingRow: VisibleRows.MovingRow? = nil) -> VisibleRows {
    VisibleRows(rows.visibleRows, of: rows.count, flow: rows.flow, moving: movingRow)
  }

  /// Brings every row's pose up to date, and watches the container for as long as a drag concerns it.
  func refresh(animated: Bool = true) {
    var poses = Dictionary(uniqueKeysWithValues: rows.visibleRows.map { ($0.index, RowPose()) })
    for row in dragging.draggedRows { poses[row]?.opacity = Self.draggedOpacity }
    dropping.pose(&poses)
    rows.show(poses, animated: animated)
    let isActive = !actions.drags.isEmpty || dropping.isActive
    rows.onLayout = isActive ? { [weak self] in self?.rowsDidLayOut() } : nil
  }

  private func rowsDidLayOut() {
    for drag in actions.drags.values { drag.cancelIfRowsHaveGone() }
    let layout = Layout(visibleRows: rows.visibleRows, count: rows.count, draggedRows: dragging.draggedRows)
    if layout != lastLayout { dropping.interaction.setNeedsUpdate() }
    lastLayout = layout
    refresh()
  }
}
