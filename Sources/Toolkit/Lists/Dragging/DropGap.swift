import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// The room that a table's or a collection's rows have made, for a drop or for a move that the app steers.
@MainActor
final class DropGap {
  /// What the list is to be laid out with.
  private(set) var current: ListLayout.Gap?
  private unowned let engine: ListEngine
  /// The gap that will open, or with `nil` close, if the pointer stays where it is.
  private var pending: (gap: ListLayout.Gap?, timer: Timeout?)?

  init(engine: ListEngine) { self.engine = engine }

  /// Forgets the gap, and leaves the views where they are until they are next placed.
  func discard() {
    current = nil
    cancelPending()
  }

  /// Moves the gap once the pointer has rested for as long as the list's reordering cadence asks.
  func moveAfterDelay(to wanted: ListLayout.Gap?) {
    let delay = engine.owner.gapDelay
    guard delay > 0, wanted != current else { return move(to: wanted) }
    if let pending, pending.gap == wanted { return }
    cancelPending()
    let clock = engine.owner.window?.platform?.clock
    pending = (wanted, clock?.schedule(after: delay) { [weak self] in self?.move(to: wanted) })
  }

  func move(to wanted: ListLayout.Gap?) {
    cancelPending()
    if engine.needsAnimatedLayout { engine.placeViews() }
    let before = engine.shownLayout
    current = wanted
    guard wanted != before.gap else { return }
    let wereHidden = before.gap?.hiddenRows ?? []
    let areHidden = wanted?.hiddenRows ?? []
    guard wereHidden != areHidden else { return engine.animateLayoutChange() }
    // When rows leave their places, others come under the pointer.
    engine.rowInteraction.dropping.setNeedsPlan()
    animateKeepingVisibleRowsStill(from: before, changing: [wereHidden, areHidden])
  }

  private func cancelPending() { pending.take()?.timer?.cancel() }

  /// Rows that leave or return above the visible area must not push what is visible about.
  private func animateKeepingVisibleRowsStill(from before: ListLayout, changing changed: [[IndexPath]]) {
    let owner = engine.owner
    func hasChanged(_ row: IndexPath) -> Bool { changed.contains { $0.sortedIndex(of: row) != nil } }
    let visible = before.elements(in: owner.bounds)
    guard owner.contentOffset != owner.offsetRange.origin,
      let firstChanged = changed.compactMap(\.first).min(),
      let firstVisible = visible.lazy.compactMap(\.element.row).first, firstChanged < firstVisible,
      let anchor = visible.first(where: { $0.element.row.map(hasChanged) == false })
    else { return engine.animateLayoutChange() }
    let after = current.map(engine.layout(with:)) ?? engine.layout
    guard let moved = after.frame(of: anchor.element) else { return engine.animateLayoutChange() }

    let start = owner.contentOffset
    owner.contentSize = after.contentSize
    let step = moved.origin.relative(to: anchor.frame.origin)
    owner.contentOffset = start.offset(by: step).clamped(to: owner.offsetRange)
    let shift = owner.contentOffset.relative(to: start)
    let placed = Set(engine.views.values)
    for view in owner.subviews where view is SectionScroller || placed.contains(view) {
      view.center = view.center.offset(by: shift)
    }
    engine.placeViews { before.frame(of: $0)?.offsetBy(dx: shift.x, dy: shift.y) }
  }
}
