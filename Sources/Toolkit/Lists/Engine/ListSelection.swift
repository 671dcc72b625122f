import DragKitRows
import DragKitViews
import Foundation

/// Which rows are selected, and how clicks and keys change that.
@MainActor
final class ListSelection {
  private unowned let engine: ListEngine
  private(set) var rows: Set<IndexPath> = []
  /// Where a Shift selection grows from.
  private var anchor: IndexPath?
  /// The row that the arrow keys move from.
  private(set) var cursor: IndexPath?
  private var pressedRow: IndexPath?

  init(engine: ListEngine) { self.engine = engine }

  /// The selected rows in order, or `nil` if there are none.
  var sortedRows: [IndexPath]? { rows.isEmpty ? nil : rows.sorted() }

  /// Selects a row for the app, or clears the selection for `nil`. No delegate is told.
  func select(_ path: IndexPath?) {
    if path == nil || !engine.owner.allowsMultipleSelection { rows = [] }
    if let path, engine.counts.hasRow(at: path) {
      anchor = path
      cursor = path
      rows.insert(path)
    }
    engine.refreshCells()
  }

  /// Gives a row the keyboard focus, leaving the selection as it is.
  func moveCursor(to path: IndexPath) {
    if engine.counts.hasRow(at: path) { cursor = path }
    engine.owner.window?.setNeedsFrame()
  }

  func deselect(_ path: IndexPath) {
    rows.remove(path)
    engine.refreshCells()
  }

  func update(by map: (IndexPath) -> IndexPath?) {
    rows = Set(rows.compactMap(map))
    anchor = anchor.flatMap(map)
    cursor = cursor.flatMap(map)
    pressedRow = pressedRow.flatMap(map)
  }

  // MARK: Input

  /// Nothing is selected until the button comes up, so that a press can still drag the selection as it is.
  func touchesBegan(_ touches: Set<UITouch>) {
    engine.owner.becomeFirstResponder()
    pressedRow = row(under: touches)
  }

  func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let path = pressedRow.take(), path == row(under: touches) else { return }
    click(path, modifiers: event?.modifierFlags ?? [])
  }

  /// Moves the selection for an arrow, Home or End, and returns whether the key was one of those.
  ///
  /// With Ctrl, or where nothing can be selected, only the cursor moves.
  func handle(_ key: UIKey) -> Bool {
    guard engine.owner.window?.textInput == nil, let path = row(after: key.keyCode) else { return false }
    moveCursor(to: path)
    engine.owner.window?.setFocus(on: engine.owner, showingRing: true)
    if !key.modifierFlags.contains(.control) {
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
    guard owner.allowsSelection else { return }
    let modifiers = owner.allowsMultipleSelection ? modifiers : []
    var wanted = modifiers.contains(.control) ? rows : []
    var newlySelected: [IndexPath] = []
    if modifiers.contains(.shift), let anchor {
      let span = allRows(from: min(anchor, chosen), through: max(anchor, chosen))
      newlySelected = span.filter { !rows.contains($0) }.compactMap(owner.askToSelect)
      wanted.formUnion(span.filter(rows.contains))
    } else if wanted.contains(chosen) {
      wanted.remove(chosen)
    } else {
      guard let path = owner.askToSelect(chosen) else { return }
      anchor = chosen
      newlySelected = [path]
    }
    wanted.formUnion(newlySelected)
    let deselected = rows.subtracting(wanted).sorted()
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
    return engine.layout.row(arrow.step, from: cursor, byLine: arrow.isVertical != style.isHorizontal)
      ?? cursor
  }
}
