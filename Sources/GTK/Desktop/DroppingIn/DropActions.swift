internal import DragKitCGTK
import DragKitSystem

/// Chooses the actions with which another program's drag is answered, so that its source never deletes anything.
///
/// A DragKit app only ever copies from another program, but some file managers offer nothing but move.
@MainActor
final class DropActions {
  private static var hasWarned = false

  private let drop: Object<GdkDrop>
  private let isX11: Bool
  /// Wayland's GDK shows all of the source's actions only until the compositor has chosen one.
  private var wasCopyOffered = false

  init(of drop: Object<GdkDrop>, on display: Display) {
    self.drop = drop
    isX11 = display.x11 != nil
    wasCopyOffered = offered.includes(.copy)
  }

  /// Returns the actions with which to accept the drag, of which copy is the one to prefer.
  func accepting() -> GdkDragAction {
    // X11's protocol lets a target answer any drag with copy, but GDK gives only an answer that it thinks is on offer.
    if isX11, !offered.includes(.copy) { addCopy() }
    if offered.includes(.copy) { wasCopyOffered = true }
    // On X11 an answer of move would have the source delete its data.
    return isX11 || wasCopyOffered ? .copy : .copyOrMove
  }

  /// The action with which to finish a drop that was taken.
  ///
  /// On Wayland, finishing with one that is not on offer is a fatal error, and finishing with move would have the
  /// source delete its data. So a source that offers only move is told that its drop was not taken.
  var finishing: GdkDragAction { isX11 || wasCopyOffered || offered.includes(.copy) ? .copy : .none }

  private var offered: GdkDragAction { gdk_drop_get_actions(drop.gdkDrop) }

  private func addCopy() {
    guard dragkit_drop_add_action(drop.gdkDrop, .copy) == 0, !exchange(&Self.hasWarned, with: true) else {
      return
    }
    let version = "\(gtk_get_major_version()).\(gtk_get_minor_version())"
    warn(
      """
      a drag that offers only move cannot be taken as a copy: GTK \(version) keeps a drop's actions in a way that \
      this DragKit does not know
      """)
  }
}
