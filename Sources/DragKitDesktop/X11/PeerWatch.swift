internal import DragKitCX11

/// Notices when the other program in an X11 drag dies. The protocol sends nothing then, and GDK waits for ever.
@MainActor
final class PeerWatch {
  /// Is called when the peer's window is destroyed.
  var onDeath: (() -> Void)?
  private(set) var isPeerDead = false
  /// Whether the target finished the drop by saying that it failed. GDK reports that as a success.
  private(set) var didTargetRefuse = false
  private let display: Object
  private let connection: OpaquePointer?
  private var peer: Window?
  private var handler: SignalHandler?

  /// Watches the source of the drag that is over one of our windows.
  static func ofSource(on display: Object) -> PeerWatch? {
    guard let watch = PeerWatch(display, followsTargets: false) else { return nil }
    watch.follow(XGetSelectionOwner(watch.connection, XInternAtom(watch.connection, "XdndSelection", 0)))
    return watch
  }

  /// Watches whichever window last answered our drag. Call it before the drag begins, or GDK hides the answers.
  static func ofTarget(on display: Object) -> PeerWatch? { PeerWatch(display, followsTargets: true) }

  private init?(_ display: Object, followsTargets: Bool) {
    guard X11.isRunning(display) else { return nil }
    self.display = display
    connection = gdk_x11_display_get_xdisplay(display.raw)
    let status = XInternAtom(connection, "XdndStatus", 0)
    let finished = XInternAtom(connection, "XdndFinished", 0)
    handler = display.observe("xevent") { [weak self] arguments in
      guard let self, let event = arguments.pointer(0)?.assumingMemoryBound(to: XEvent.self).pointee else {
        return
      }
      if followsTargets, event.type == ClientMessage, event.xclient.message_type == status {
        follow(Window(truncatingIfNeeded: event.xclient.data.l.0))
      } else if followsTargets, event.type == ClientMessage, event.xclient.message_type == finished {
        didTargetRefuse = event.xclient.data.l.1 & 1 == 0 && targetReportsOutcomes
      } else if event.type == DestroyNotify, event.xdestroywindow.window == peer {
        isPeerDead = true
        onDeath?()
      }
    }
  }

  /// Only from version 5 of the protocol does a target say whether it took a drop.
  private var targetReportsOutcomes: Bool {
    gdk_x11_display_error_trap_push(display.raw)
    let version = try? WindowProperty(
      XInternAtom(connection, "XdndAware", 0), of: peer ?? 0, on: connection, deleting: false)
    return gdk_x11_display_error_trap_pop(display.raw) == 0 && version?.data.max() ?? 0 >= 5
  }

  private func follow(_ window: Window) {
    guard window != 0, exchange(&peer, with: window) != window else { return }
    // GDK may have asked for events of its own on that window, and it may be gone already.
    gdk_x11_display_error_trap_push(display.raw)
    var attributes = XWindowAttributes()
    XGetWindowAttributes(connection, window, &attributes)
    XSelectInput(connection, window, attributes.your_event_mask | StructureNotifyMask)
    isPeerDead = gdk_x11_display_error_trap_pop(display.raw) != 0
  }
}
