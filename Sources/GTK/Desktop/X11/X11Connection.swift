internal import DragKitCX11
import DragKitSystem

/// A connection to the X server for one transfer, so that nothing of that transfer outlives it. Its calls block.
///
/// It is `Sendable` because the transfer uses it from one thread at a time.
final class X11Connection: @unchecked Sendable {
  let pointer: OpaquePointer

  init(to displayName: String) throws {
    guard let pointer = XOpenDisplay(displayName) else {
      throw Failure("the X server takes no more connections")
    }
    self.pointer = pointer
  }

  deinit { XCloseDisplay(pointer) }

  func atom(_ name: String) -> Atom { XInternAtom(pointer, name, 0) }

  func name(of atom: Atom) -> String? {
    guard atom != 0, let name = XGetAtomName(pointer, atom) else { return nil }
    defer { XFree(name) }
    return String(cString: name)
  }

  /// Asks for events of the other program's window, and for word of its end. Returns whether it exists.
  func watch(_ window: Window, for events: Int = 0) -> Bool {
    XSelectInput(pointer, window, events | StructureNotifyMask)
    var attributes = XWindowAttributes()
    return XGetWindowAttributes(pointer, window, &attributes) != 0
  }

  /// Waits for an event. Returns `nil` if a watched window goes first, which is the only sign that its program has.
  func nextEvent(waitingWith waiter: BlockingIO, where isWanted: (XEvent) -> Bool) throws -> XEvent? {
    let start = ContinuousClock.now
    var event = XEvent()
    while true {
      while XPending(pointer) > 0 {
        XNextEvent(pointer, &event)
        if isWanted(event) { return event }
        if event.type == DestroyNotify { return nil }
      }
      try waiter.wait(for: XConnectionNumber(pointer), since: start)
    }
  }
}
