internal import DragKitCGTK
import Foundation

/// Draws some of a container's rows fainter or not at all, and then gives each its own opacity back.
@MainActor
struct RowFader {
  /// The opacities that the rows which have been changed had before.
  private var originals: [Widget: Double] = [:]
  /// Those that were last in sight, if any row is faded or culled.
  private var lastInSight: Set<Widget> = []
  /// Whether the rows out of sight are left undrawn.
  private(set) var isCulling = false

  var isIdle: Bool { originals.isEmpty && !isCulling }

  func isFaded(_ row: Widget) -> Bool { originals[row] != nil }

  /// Is told which rows are in sight, and what part of its own opacity each is to have.
  mutating func show(_ rows: [Widget: CGFloat]) {
    for row in lastInSight where rows[row] == nil { setOpacity(isCulling ? 0 : 1, of: row) }
    for (row, opacity) in rows { setOpacity(opacity, of: row) }
    lastInSight = isIdle ? [] : Set(rows.keys)
  }

  /// Leaves those of a box's rows undrawn that are out of sight.
  ///
  /// When one child moves, GTK 4.8 records, compares and paints all of them again, apart from those that are transparent.
  mutating func startCulling(_ rows: [Widget], keeping inSight: [Widget]) {
    isCulling = true
    lastInSight = Set(inSight)
    for row in rows where !lastInSight.contains(row) { setOpacity(0, of: row) }
  }

  mutating func stopCulling() {
    guard exchange(&isCulling, with: false) else { return }
    for row in Array(originals.keys) where !lastInSight.contains(row) { setOpacity(1, of: row) }
    if isIdle { lastInSight = [] }
  }

  private mutating func setOpacity(_ part: CGFloat, of row: Widget) {
    guard let original = originals[row] ?? (part == 1 ? nil : gtk_widget_get_opacity(row.pointer)) else {
      return
    }
    originals[row] = part == 1 ? nil : original
    gtk_widget_set_opacity(row.pointer, original * Double(part))
  }
}
