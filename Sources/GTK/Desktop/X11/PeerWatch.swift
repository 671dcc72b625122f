internal import DragKitCX11
import DragKitSystem

/// Notices when the other program in an X11 drag dies. The protocol sends nothing then, and GDK waits for ever.
@MainActor
final class PeerWatch {
  /// Is called when the peer's window is destroyed, or at once if it has been.
  var onDeath: (() -> Void)? { didSet { if isPeerDead { onDeath?() } } }
  /// The peer's window, or 0.
  private(set) var window: Window = 0
  private let display: X11Display
  private var isPeerDead = false
  private var handler: SignalHandler?

  init(on display: X11Display) {
    self.display = display
    handler = display.observeEvents { [weak self] event in
      guard let self, event.type == DestroyNotify, event.xdestroywindow.window == window else { return false }
      isPeerDead = true
      onDeath?()
      return false
    }
  }

  /// Watches the source of the drag that is over one of our windows.
  convenience init(ofDragSourceOn display: X11Display) {
    self.init(on: display)
    follow(display.owner(of: "XdndSelection"))
  }

  func follow(_ peer: Window) {
    guard peer != 0, peer != window else { return }
    window = peer
    let outcome = display.trappingErrors {
      // GDK may have asked for events of its own on that window.
      var attributes = XWindowAttributes()
      XGetWindowAttributes(display.connection, peer, &attributes)
      return XSelectInput(display.connection, peer, attributes.your_event_mask | StructureNotifyMask)
    }
    isPeerDead = outcome == nil
  }
}
