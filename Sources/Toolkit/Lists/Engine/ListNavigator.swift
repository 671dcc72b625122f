/// Presents a list's rows to the keyboard and to screen readers.
final class ListNavigator: RowContainer {
  private unowned let engine: ListEngine

  init(engine: ListEngine) { self.engine = engine }

  var shownRows: [(cell: UIView, isSelected: Bool)] {
    engine.visibleRows.map { ($0.cell, engine.selection.rows.contains($0.path)) }
  }

  var focusedRow: UIView? {
    engine.dropping.isActive ? nil : engine.selection.cursor.flatMap { engine.views[.row($0)] }
  }

  func revealFocusedRow() {
    guard let path = engine.selection.cursor ?? engine.visibleRows.first?.path else { return }
    engine.selection.moveCursor(to: path)
    engine.scroll(toRowAt: path, alignment: nil, animated: false)
    engine.placeViews()
  }

  func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool {
    if let cursor = engine.selection.cursor { engine.selection.click(cursor, modifiers: modifiers) }
    return true
  }

  func moveFocusedRow(_: Direction) -> Bool { false }

  func aimDrop(_ direction: Direction?) -> CGPoint? {
    guard let plan = engine.dropping.plan,
      var position = engine.dropping.keyboardPosition ?? KeyboardDropPosition(plan, in: engine.geometry)
    else { return nil }
    if let direction {
      guard
        let next = position.moved(
          direction, in: engine.geometry, following: plan, takesDropInside: engine.dropping.takesDrop)
      else { return nil }
      position = next
    }
    engine.dropping.keyboardPosition = position

    var gap = engine.shownLayout.gap
    gap?.insertionPath = position.path
    let gapFrame = position.isInside ? nil : gap.flatMap { engine.layout(with: $0).frame(of: .gap) }
    let rows = [position.path, position.path.offset(by: -1)].filter(engine.counts.hasRow)
    let frame = gapFrame ?? rows.first.flatMap { engine.layout.frame(of: .row($0)) } ?? engine.owner.bounds
    engine.owner.scrollRectToVisible(
      frame.insetBy(dx: -frame.width / 2, dy: -frame.height / 2).intersection(
        CGRect(center: frame.center, size: engine.owner.bounds.size)), animated: false)
    return frame.center.clamped(to: engine.owner.bounds.insetBy(dx: 1, dy: 1))
  }

  func describeDrop(in announcement: inout DragAnnouncement) {
    guard let plan = engine.dropping.plan,
      let path = plan.destination ?? engine.dropping.keyboardPosition?.path ?? engine.geometry.endPath
    else { return }
    guard plan.intent != .insertInto else {
      announcement.targetName = engine.cell(at: path)?.spokenName ?? announcement.targetName
      return
    }
    let leaving = Reorder.rows(of: plan.reorder?.sources ?? [], in: path.section).count
    announcement.position = (path.row + 1, engine.counts[path.section] - leaving + 1)
    if engine.counts.count > 1 {
      let section = engine.views[.header(path.section)]?.spokenName ?? "section \(path.section + 1)"
      announcement.targetName = announcement.targetName.map { "\($0), \(section)" }
    }
  }

  func focusNextDrop() { engine.dropping.movesCursor = true }
}
