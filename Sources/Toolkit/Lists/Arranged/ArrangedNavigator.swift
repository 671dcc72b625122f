/// Presents a container's rows to the keyboard and to screen readers. The view keeps it, and it keeps the list.
final class ArrangedNavigator: RowContainer {
  private let list: ArrangedList

  init(list: ArrangedList) { self.list = list }

  var shownRows: [(cell: UIView, isSelected: Bool)] {
    let selection = Set(list.rows.selection)
    return list.rows.visibleRows.compactMap { row in
      list.rows.view(ofRow: row.index).map { ($0, selection.contains(row.index)) }
    }
  }

  var focusedRow: UIView? { list.dropping.offer == nil ? list.keyRow.flatMap(list.rows.view) : nil }

  func revealFocusedRow() {
    if let row = list.keyRow { list.moveCursor(to: row) }
  }

  func chooseFocusedRow(modifiers _: UIKeyModifierFlags) -> Bool { false }

  func moveFocusedRow(_ direction: Direction) -> Bool {
    guard list.rows.focus == nil, direction.isVertical != list.rows.flow.isHorizontal, let row = list.keyRow
    else {
      return false
    }
    let step = reading(direction).step
    let onward = stride(from: row + step, to: step > 0 ? list.rows.count : -1, by: step)
    guard let next = onward.first(where: { !list.rows.isHidden(row: $0) }) else { return false }
    list.moveCursor(to: next)
    return true
  }

  func aimDrop(_ direction: Direction?) -> CGPoint? {
    let dropping = list.dropping
    guard let view = list.view, let plan = dropping.plan, let geometry = dropping.geometry,
      var position = dropping.keyboardPosition ?? start(of: plan, in: geometry)
    else { return nil }
    if let direction {
      guard let next = step(reading(direction), from: position, in: geometry, following: plan) else {
        return nil
      }
      position = next
    }

    for row in [position.path.row - 1, position.path.row] where (0..<list.rows.count).contains(row) {
      list.rows.reveal(row: row)
    }
    dropping.steer(to: position)
    let area = view.convert(view.visibleFrame, from: nil)
    return (dropping.frame ?? area).center.clamped(to: area.insetBy(dx: 1, dy: 1))
  }

  func describeDrop(in announcement: inout DragAnnouncement) {
    guard let aim = list.dropping.aim, let offer = list.dropping.offer else { return }
    guard let insertion = aim.insertion else {
      announcement.targetName = list.rows.view(ofRow: aim.row)?.spokenName ?? announcement.targetName
      return
    }
    let leaving = offer.isReorder ? offer.movingRows : []
    announcement.position = (
      insertion - leaving.count { $0 < insertion } + 1, list.rows.count - leaving.count + 1
    )
  }

  func focusNextDrop() { list.dropping.movesCursor = true }

  private func start(of plan: DropPlan, in geometry: VisibleRows) -> KeyboardDropPosition? {
    guard let tree = list.dropping.offer?.tree, let aim = list.dropping.aim, let insertion = aim.insertion
    else {
      return KeyboardDropPosition(plan, in: geometry)
    }
    return KeyboardDropPosition(
      path: IndexPath(flat: insertion), depth: aim.depth(in: tree, count: geometry.count))
  }

  /// Returns the next place in a tree that takes the drop, and that is not the same as the one before it.
  private func step(_ step: Int, from start: KeyboardDropPosition, in tree: any RowTree, for offer: RowOffer)
    -> KeyboardDropPosition?
  {
    let count = list.rows.count
    let leaving = Set(offer.isReorder ? offer.movingRows : [])
    return sequence(first: start) { $0.moved(by: step, in: tree, count: count) }.dropFirst().first {
      position in
      let row = position.path.row
      guard !position.isInside else { return !leaving.contains(row) && offer.takesDrop(inside: row) }
      let gap = TreeGap(before: row, in: tree, count: count)
      let followsLeavingRow = gap.siblings(atDepth: position.depth, below: false).prefix(1).contains(
        where: leaving.contains)
      return !followsLeavingRow && offer.allows(gap.aim(atDepth: position.depth))
    }
  }

  /// Returns the next position that can be seen, or `nil` at the list's edge or a pinned row.
  private func step(
    _ direction: Direction, from start: KeyboardDropPosition, in geometry: VisibleRows,
    following plan: DropPlan
  ) -> KeyboardDropPosition? {
    guard let offer = list.dropping.offer else { return nil }
    if let tree = offer.tree, direction.isVertical {
      return step(direction.step, from: start, in: tree, for: offer)
    }
    let onward = sequence(first: start) { position in
      position.moved(direction, in: geometry, following: plan) { offer.takesDrop(inside: $0.row) }
    }
    let next = onward.dropFirst().first { position in
      let passed = position.path.row - (direction.step > 0 && !position.isInside ? 1 : 0)
      return !(0..<geometry.count).contains(passed) || !list.rows.isHidden(row: passed)
    }
    guard let next, !next.isInside else { return next }
    let limited = list.actions.limit(
      next.path.row, moving: offer.isReorder ? offer.ownRows : [], count: geometry.count)
    return limited == next.path.row ? next : nil
  }

  private func reading(_ direction: Direction) -> Direction {
    list.rows.flow.isRightToLeft && !direction.isVertical ? direction.reversed : direction
  }
}

extension ArrangedList {
  /// The row that keys act on.
  fileprivate var keyRow: Int? {
    let row = rows.focus?.focusedRow ?? cursor
    return row.flatMap { $0 < rows.count ? $0 : nil } ?? rows.visibleRows.first?.index
  }

  func moveCursor(to wanted: Int) {
    guard rows.count > 0 else { return }
    let row = min(wanted, rows.count - 1)
    cursor = row
    rows.reveal(row: row)
    rows.focus?.focus(row: row)
    view?.window?.setNeedsFrame()
  }
}
