internal import DragKitCGTK
import DragKitSystem
import Foundation

/// Draws some of a container's rows fainter or not at all, and then gives each its own opacity back.
@MainActor
final class RowFader {
  private struct Fade {
    let ownOpacity: Double
    let parent: Widget?
    let changes: SignalHandler?
    var shownOpacity: Double
  }

  /// GTK keeps an opacity in one byte.
  private static let opacityStep = 1.0 / 255

  private var fades: [Widget: Fade] = [:]
  /// The rows that were last in sight, if any row is faded or culled.
  private var lastInSight: Set<Widget> = []
  /// The box whose rows out of sight are left undrawn.
  private var culledBox: Widget?

  isolated deinit { for row in Array(fades.keys) { restore(row) } }

  var isCulling: Bool { culledBox != nil }
  var isIdle: Bool { fades.isEmpty && !isCulling }

  func isFaded(_ row: Widget) -> Bool { fades[row] != nil }

  /// Is told which rows are in sight, and what part of its own opacity each is to have.
  func show(_ rows: [Widget: CGFloat]) {
    for row in lastInSight where rows[row] == nil { setOpacity(isCulled(row) ? 0 : 1, of: row) }
    for (row, opacity) in rows { setOpacity(opacity, of: row) }
    lastInSight = isIdle ? [] : Set(rows.keys)
  }

  /// Leaves those of a box's rows undrawn that are out of sight.
  ///
  /// When one child moves, GTK 4.8 records, compares and paints all of them again, apart from those that are transparent.
  func startCulling(_ rows: [Widget], of box: Widget, keeping inSight: [Widget]) {
    culledBox = box
    lastInSight = Set(inSight)
    for row in rows where !lastInSight.contains(row) { setOpacity(0, of: row) }
  }

  func stopCulling() {
    guard culledBox.take() != nil else { return }
    for row in Array(fades.keys) where !lastInSight.contains(row) { restore(row) }
    if isIdle { lastInSight = [] }
  }

  /// A row that the app has moved to another container may be in sight there.
  private func isCulled(_ row: Widget) -> Bool { isCulling && row.parent == culledBox }

  private func setOpacity(_ part: CGFloat, of row: Widget) {
    guard part != 1 else { return restore(row) }
    var fade = fades[row] ?? beginFade(of: row)
    fade.shownOpacity = fade.ownOpacity * Double(part)
    fades[row] = fade
    gtk_widget_set_opacity(row.pointer, fade.shownOpacity)
  }

  private func beginFade(of row: Widget) -> Fade {
    let opacity = gtk_widget_get_opacity(row.pointer)
    let changes = row.object.observe("notify") { [weak self] _ in self?.rowDidChange(row) }
    return Fade(ownOpacity: opacity, parent: row.parent, changes: changes, shownOpacity: opacity)
  }

  /// Lets go of a row that the app has given another opacity, or taken out of the container.
  private func rowDidChange(_ row: Widget) {
    guard let fade = fades[row] else { return }
    if abs(gtk_widget_get_opacity(row.pointer) - fade.shownOpacity) > Self.opacityStep {
      fades[row] = nil
    } else if row.parent != fade.parent {
      restore(row)
    }
  }

  private func restore(_ row: Widget) {
    if let fade = fades.removeValue(forKey: row) { gtk_widget_set_opacity(row.pointer, fade.ownOpacity) }
  }
}
