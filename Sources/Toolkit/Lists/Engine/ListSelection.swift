import DragKitRows
import DragKitViews
import Foundation

/// Which rows are selected, and how clicks and keys change that.
@MainActor
final class ListSelection {
  /// How many rows the user can select.
  enum Mode {
    case none, one
    /// With Ctrl and Shift.
    case several
    /// Each click ticks or unticks a row, as in a list that is being edited.
    case ticks

    var allowsSeveral: Bool { self == .several || self == .ticks }

    init(allowsSelection: Bool, several: Bool) {
      self = several && allowsSelection ? .several : allowsSelection ? .one : .none
    }
  }

  private unowned let engine: ListEngine
  private(set) var rows = RowSet()
  /// Where a Shift selection grows from.
  private var anchor: IndexPath?
  /// The row that the arrow keys move from.
  private(set) var cursor: IndexPath?
  /// The row that the button is down on, which is highlighted.
  private(set) var pressedRow: IndexPath?

  init(engine: ListEngine) { self.engine = engine }

  /// The selected rows in order, or `nil` if there are none.
  var sortedRows: [IndexPath]? { rows.isEmpty ? nil : rows.paths }

  /// Selects a row for the app, or clears the selection for `nil`. No delegate is told.
  func select(_ path: IndexPath?) {
    let keepsOthers = path != nil && engine.owner.selectionMode.allowsSeveral
    if !keepsOthers { rows = RowSet() }
    if let path, engine.counts.hasRow(at: path) {
      anchor = path
      cursor = path
      rows.insert(path)
    }
    if keepsOthers, let path { engine.refreshCell(at: path) } else { engine.refreshCells() }
  }

  /// Gives a row the keyboard focus, leaving the selection as it is.
  func moveCursor(to path: IndexPath) {
    if engine.counts.hasRow(at: path) { cursor = path }
    engine.owner.window?.setNeedsFrame()
  }

  func clear() { if !rows.isEmpty { select(nil) } }

  func deselect(_ path: IndexPath) {
    rows.remove(path)
    engine.refreshCell(at: path)
  }

  func update(by map: (IndexPath) -> IndexPath?) {
    // Out of order, each row would shift all the stretches behind it.
    rows = RowSet(rows.paths.compactMap(map).sorted { $0.precedes($1) })
    anchor = anchor.flatMap(map)
    cursor = cursor.flatMap(map)
    pressedRow = pressedRow.flatMap(map)
  }

  // MARK: Input

  /// Nothing is selected until the button comes up, so that a press can still drag the selection as it is.
  func touchesBegan(_ touches: Set<UITouch>) {
    engine.owner.becomeFirstResponder()
    endPress()
    // A click beside a row's swipe actions only puts them away. A press on that row may yet drag it back.
    if let swiped = engine.swipe.row {
      if swiped != row(under: touches) { engine.swipe.close() }
      return
    }
    guard let path = row(under: touches) else { return }
    moveCursor(to: path)
    guard engine.owner.askToHighlight(path) else { return }
    pressedRow = path
    showHighlight(of: path, isHighlighted: true)
  }

  func touchesMoved(_ touches: Set<UITouch>) { if pressedRow != row(under: touches) { endPress() } }

  func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    engine.swipe.close()
    let revision = engine.revision
    guard let path = endPress(), engine.revision == revision, path == row(under: touches) else { return }
    click(path, modifiers: event?.modifierFlags ?? [])
  }

  /// Takes the highlight from the pressed row, and returns which that was.
  @discardableResult
  func endPress() -> IndexPath? {
    guard let path = pressedRow.take() else { return nil }
    showHighlight(of: path, isHighlighted: false)
    return path
  }

  /// Returns whether a row is highlighted by a press, which it is only where a click could select it.
  func highlights(_ path: IndexPath) -> Bool { pressedRow == path && engine.owner.selectionMode != .none }

  private func showHighlight(of path: IndexPath, isHighlighted: Bool) {
    engine.refreshCells()
    if engine.owner.selectionMode != .none {
      engine.owner.tellHighlight(of: path, isHighlighted: isHighlighted)
    }
  }

  /// Moves the selection for an arrow, Home or End, and returns whether the key was one of those.
  ///
  /// With Ctrl, or where nothing can be selected, only the cursor moves.
  func handle(_ key: UIKey) -> Bool {
    guard let path = row(after: key.keyCode) else { return false }
    moveCursor(to: path)
    engine.owner.window?.setFocus(on: engine.owner, showingRing: true)
    if !key.modifierFlags.contains(.control), engine.owner.selectionMode != .ticks,
      engine.owner.askToHighlight(path)
    {
      choose(path, modifiers: key.modifierFlags.intersection(.shift), isPassing: true)
    }
    if engine.counts.hasRow(at: path) { engine.scroll(toRowAt: path, alignment: nil, animated: false) }
    return true
  }

  func click(_ path: IndexPath, modifiers: UIKeyModifierFlags) {
    moveCursor(to: path)
    if !engine.owner.toggleIfHeader(at: path) { choose(path, modifiers: modifiers) }
  }

  /// Selects a row for the user.
  func choose(_ chosen: IndexPath, modifiers: UIKeyModifierFlags = [], isPassing: Bool = false) {
    let owner = engine.owner
    moveCursor(to: chosen)
    let mode = owner.selectionMode
    guard mode != .none else { return }
    let modifiers = mode == .ticks ? modifiers.union(.control) : mode == .several ? modifiers : []
    var wanted = modifiers.contains(.control) ? rows : RowSet()
    var newlySelected: [IndexPath] = []
    if modifiers.contains(.shift), let anchor {
      let span = allRows(from: min(anchor, chosen), through: max(anchor, chosen))
      newlySelected = span.filter { !rows.contains($0) }.compactMap(owner.askToSelect)
      wanted.insert(contentsOf: span.filter(rows.contains))
    } else if wanted.contains(chosen) {
      wanted.remove(chosen)
    } else {
      guard let path = owner.askToSelect(chosen) else { return }
      anchor = chosen
      newlySelected = [path]
    }
    wanted.insert(contentsOf: newlySelected)
    var deselected: [IndexPath] = []
    for path in rows.paths where !wanted.contains(path) {
      if mode == .one || owner.askToDeselect(path) { deselected.append(path) } else { wanted.insert(path) }
    }
    rows = wanted
    engine.refreshCells()
    // A delegate that changes the list outdates the paths that it has yet to hear of.
    let revision = engine.revision
    for path in deselected where engine.revision == revision {
      owner.tellSelection(of: path, isSelected: false)
    }
    if !isPassing, modifiers.isEmpty, let path = newlySelected.first, engine.revision == revision {
      (engine.cell(at: path) as (any ListCell)?)?.onChoose?()
    }
    for path in newlySelected where engine.revision == revision {
      owner.tellSelection(of: path, isSelected: true)
    }
    if !isPassing, modifiers.isEmpty, let path = newlySelected.first, engine.revision == revision {
      owner.performPrimaryAction(at: path)
    }
  }

  private func row(under touches: Set<UITouch>) -> IndexPath? {
    touches.first.flatMap { engine.row(at: $0.location(in: engine.owner), in: engine.layout) }
  }

  private func allRows(from first: IndexPath, through last: IndexPath) -> [IndexPath] {
    (first.section...last.section).flatMap { section in
      let start = section == first.section ? first.row : 0
      let end = section == last.section ? last.row + 1 : engine.counts[section]
      return (start..<end).map { IndexPath(row: $0, section: section) }
    }
  }

  private func row(after key: UIKeyboardHIDUsage) -> IndexPath? {
    let counts = engine.counts
    let style = engine.layout.style
    let first = counts.firstIndex { $0 > 0 }.map { IndexPath(row: 0, section: $0) }
    let last = counts.lastIndex { $0 > 0 }.map { IndexPath(row: counts[$0] - 1, section: $0) }
    guard let arrow = Direction(key), arrow.isVertical || style.flows else {
      return key == .keyboardHome ? first : key == .keyboardEnd ? last : nil
    }
    guard let cursor else { return first }
    let step = style.isMirrored && !arrow.isVertical ? -arrow.step : arrow.step
    return engine.layout.row(step, from: cursor, byLine: arrow.isVertical != style.isHorizontal)
      ?? cursor
  }
}
