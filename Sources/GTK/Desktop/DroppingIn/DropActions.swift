internal import DragKitCGTK

/// Chooses the actions with which another program's drag is answered, so that its source never deletes anything.
///
/// A DragKit app only ever copies from another program, but some file managers offer nothing but move.
@MainActor
final class DropActions {
  private let drop: Object
  private let isX11: Bool
  /// Wayland's GDK shows all of the source's actions only until the compositor has chosen one.
  private var wasCopyOffered = false

  init(of drop: Object, on display: Display) {
    self.drop = drop
    isX11 = display.x11 != nil
    wasCopyOffered = offered.includes(.copy)
  }

  /// Returns the actions with which to accept the drag, of which copy is the one to prefer.
  func accepting() -> GdkDragAction {
    // X11's protocol lets a target answer any drag with copy, but GDK gives only an answer that it thinks is on offer.
    if isX11, !offered.includes(.copy) { dragkit_drop_add_action(drop.opaque, .copy) }
    if offered.includes(.copy) { wasCopyOffered = true }
    return wasCopyOffered ? .copy : .copyOrMove
  }

  /// The action with which to finish a drop that was taken.
  ///
  /// On Wayland, finishing with one that is not on offer is a fatal error, and finishing with move would have the
  /// source delete its data. So a source that offers only move is told that its drop was not taken.
  var finishing: GdkDragAction { isX11 || wasCopyOffered || offered.includes(.copy) ? .copy : .none }

  private var offered: GdkDragAction { gdk_drop_get_actions(drop.opaque) }
}
