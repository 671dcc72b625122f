import DragKitViews
import Foundation

/// A platform that can carry a drag beyond the window that it starts in.
package protocol DragPlatform: Platform {
  var machine: DragMachine { get }
  var keyboard: KeyboardController { get }
  /// Whether a drop that takes a while is given a progress sheet.
  var showsSlowDrops: Bool { get }
  /// How far the pointer moves with its button down before a drag starts.
  var dragThreshold: CGFloat { get }
  /// The modifier keys that are down, as far as the desktop says during a drag.
  var heldModifiers: UIKeyModifierFlags { get }
  /// What `UIPasteboard.general` is.
  var pasteboard: UIPasteboard { get }

  /// Takes over the pointer for a session, and from then on sends the session its inputs.
  func startDrag(_ session: SourceSession, from window: UIWindow) -> (any DragCarrier)?
}

extension DragPlatform {
  package func viewsDidLeave() { machine.viewsDidLeave() }
}

/// What moves a drag that started here: the desktop's pointer, or the keys.
@MainActor
package protocol DragCarrier: AnyObject {
  /// Whether the desktop shows the picture over the app's own windows too, and not only outside them.
  var showsPictureEverywhere: Bool { get }
  /// Whether the drag jumps from place to place, so that its picture glides and nothing scrolls by itself.
  var movesInSteps: Bool { get }

  /// Gives up the pointer, if it still has it. The session has ended or been dropped in this app.
  func end(keepingPictureFor duration: TimeInterval)
}
