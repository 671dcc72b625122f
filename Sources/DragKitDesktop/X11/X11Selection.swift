internal import DragKitCX11
import DragKitWire

/// Reads a drag's data on X11, in place of GDK.
///
/// GDK's own reader hangs on every drop from Qt, which wants a request stamped with the drop's time; it
/// cannot be cancelled; and one read that hangs takes the answer meant for the next drag. Here each read
/// has a connection and a window of its own, on a background thread, so nothing outlives it.
struct X11Selection: Sendable {
  private let displayName: String
  /// The window that the drag is over. Before the drop, Qt answers only that window's children.
  private let toplevel: Window

  /// Returns `nil` if the display is not an X server.
  @MainActor init?(forDropOn surface: Object, display: Object) {
    guard X11.isRunning(display) else { return nil }
    displayName = String(cString: XDisplayString(gdk_x11_display_get_xdisplay(display.raw)))
    toplevel = gdk_x11_surface_get_xid(surface.raw)
  }

  func read(
    _ target: String, at dropTime: UInt32?, silence: Duration,
    receive: @escaping @Sendable (Data) throws -> Void
  ) async throws {
    let (alarm, bell) = try FileDescriptor.socketPair()
    try await withTaskCancellationHandler {
      try await LoadQueue.result {
        let request = try SelectionRequest(displayName: displayName, parent: dropTime == nil ? toplevel : nil)
        try request.read(target, at: Time(dropTime ?? 0), silence: silence, alarm: alarm, receive: receive)
      }
    } onCancel: {
      bell.shutDown()
    }
  }
}

/// One conversion of `XdndSelection`. Its calls block.
private final class SelectionRequest {
  private let connection: OpaquePointer
  private let window: Window
  private let selection: Atom
  private let property: Atom

  init(displayName: String, parent: Window?) throws {
    guard let connection = XOpenDisplay(displayName) else {
      throw Failure("the X server takes no more connections")
    }
    self.connection = connection
    selection = XInternAtom(connection, "XdndSelection", 0)
    property = XInternAtom(connection, "DRAGKIT_SELECTION", 0)
    window = XCreateWindow(
      connection, parent ?? XDefaultRootWindow(connection), -1, -1, 1, 1, 0, 0, UInt32(InputOnly), nil, 0, nil
    )
    XSelectInput(connection, window, PropertyChangeMask)
  }

  deinit { XCloseDisplay(connection) }

  func read(
    _ target: String, at time: Time, silence: Duration, alarm: FileDescriptor, receive: (Data) throws -> Void
  ) throws {
    let owner = XGetSelectionOwner(connection, selection)
    guard owner != 0 else { throw Self.sourceIsGone }
    // The owner's window goes when its program does, which is the only sign of that.
    XSelectInput(connection, owner, StructureNotifyMask)
    XConvertSelection(connection, selection, XInternAtom(connection, target, 0), property, window, time)

    let reply = try nextEvent(silence: silence, alarm: alarm) { $0.type == SelectionNotify }
    guard reply.xselection.property != 0 else { throw Failure("its source refused to send \(target)") }
    let first = try takeProperty()
    guard first.type == XInternAtom(connection, "INCR", 0) else { return try receive(first.data) }
    // Large data comes a piece at a time, each when the last has been deleted, and ends with an empty one.
    while true {
      _ = try nextEvent(silence: silence, alarm: alarm) {
        $0.type == PropertyNotify && $0.xproperty.atom == property && $0.xproperty.state == PropertyNewValue
      }
      let piece = try takeProperty()
      guard piece.type != 0 else { continue }
      if piece.data.isEmpty { return }
      try receive(piece.data)
    }
  }

  private func nextEvent(silence: Duration, alarm: FileDescriptor, where isWanted: (XEvent) -> Bool) throws
    -> XEvent
  {
    let deadline = ContinuousClock.now + silence
    var event = XEvent()
    while true {
      while XPending(connection) > 0 {
        XNextEvent(connection, &event)
        if isWanted(event) { return event }
        if event.type == DestroyNotify { throw Self.sourceIsGone }
      }
      let wait = (deadline - .now) / .milliseconds(1)
      guard wait > 0 else { throw Failure.silent(for: silence) }
      var sources = [XConnectionNumber(connection), alarm.number].map {
        pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
      }
      poll(&sources, 2, Int32(min(wait, 60_000).rounded(.up)))
      if sources[1].revents != 0 { throw CancellationError() }
    }
  }

  private func takeProperty() throws -> WindowProperty {
    try WindowProperty(property, of: window, on: connection, deleting: true)
  }

  private static var sourceIsGone: Failure {
    Failure("the program that it came from has quit, or given up the drag")
  }
}
