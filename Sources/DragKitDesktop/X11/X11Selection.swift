internal import DragKitCX11
import DragKitWire

/// Reads a drag's or the clipboard's data on X11, in place of GDK.
///
/// GDK's own reader hangs on every drop from Qt, which wants a request stamped with the drop's time; it
/// cannot be cancelled; and one read that hangs takes the answer meant for the next drag. Here each read
/// has a connection and a window of its own, on a background thread, so nothing outlives it.
struct X11Selection: Sendable {
  private let displayName: String
  private let name: String
  /// The window that the drag is over. Before the drop, Qt answers only that window's children.
  private let toplevel: Window?

  /// Returns `nil` if the display is not an X server.
  @MainActor init?(forDropOn surface: Object, display: Object) {
    self.init("XdndSelection", on: display, over: surface)
  }

  /// Returns `nil` if the display is not an X server.
  @MainActor init?(clipboardOf display: Object) { self.init("CLIPBOARD", on: display, over: nil) }

  @MainActor private init?(_ name: String, on display: Object, over surface: Object?) {
    guard X11.isRunning(display) else { return nil }
    displayName = String(cString: XDisplayString(gdk_x11_display_get_xdisplay(display.raw)))
    (self.name, toplevel) = (name, surface.map { gdk_x11_surface_get_xid($0.raw) })
  }

  func read(
    _ target: String, at dropTime: UInt32? = nil, silence: Duration,
    receive: @escaping @Sendable (Data) throws -> Void
  ) async throws {
    try await BlockingIO.run(silence: silence) { waiter in
      let request = try SelectionRequest(
        name, on: displayName, parent: dropTime == nil ? toplevel : nil, waiter: waiter)
      try request.read(target, at: Time(dropTime ?? 0), receive: receive)
    }
  }

  /// Returns the types on offer, which are none if the selection has no owner.
  func targets(silence: Duration) async throws -> [String] {
    try await BlockingIO.run(silence: silence) {
      try SelectionRequest(name, on: displayName, parent: nil, waiter: $0).targets()
    }
  }
}

/// One conversion of a selection. Its calls block.
private final class SelectionRequest {
  /// Room for a thousand types, in bytes.
  private static let targetListLimit = 4000

  private let connection: OpaquePointer
  private let window: Window
  private let selection: Atom
  private let property: Atom
  private let waiter: BlockingIO

  init(_ name: String, on displayName: String, parent: Window?, waiter: BlockingIO) throws {
    guard let connection = XOpenDisplay(displayName) else {
      throw Failure("the X server takes no more connections")
    }
    (self.connection, self.waiter) = (connection, waiter)
    selection = XInternAtom(connection, name, 0)
    property = XInternAtom(connection, "DRAGKIT_SELECTION", 0)
    window = XCreateWindow(
      connection, parent ?? XDefaultRootWindow(connection), -1, -1, 1, 1, 0, 0, UInt32(InputOnly), nil, 0, nil
    )
    XSelectInput(connection, window, PropertyChangeMask)
  }

  deinit { XCloseDisplay(connection) }

  func targets() throws -> [String] {
    guard XGetSelectionOwner(connection, selection) != 0 else { return [] }
    var list = Data()
    try read("TARGETS", at: 0) { list += $0.prefix(Self.targetListLimit - list.count) }
    return stride(from: 0, to: list.count - 3, by: 4).compactMap { offset in
      let atom = list.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt32.self) }
      guard atom != 0, let name = XGetAtomName(connection, Atom(atom)) else { return nil }
      defer { XFree(name) }
      return String(cString: name)
    }
  }

  func read(_ target: String, at time: Time, receive: (Data) throws -> Void) throws {
    let owner = XGetSelectionOwner(connection, selection)
    guard owner != 0 else { throw Self.sourceIsGone }
    // The owner's window goes when its program does, which is the only sign of that.
    XSelectInput(connection, owner, StructureNotifyMask)
    XConvertSelection(connection, selection, XInternAtom(connection, target, 0), property, window, time)

    let reply = try nextEvent { $0.type == SelectionNotify }
    guard reply.xselection.property != 0 else { throw Failure("its source refused to send \(target)") }
    let first = try takeProperty()
    guard first.type == XInternAtom(connection, "INCR", 0) else { return try receive(first.data) }
    // Large data comes a piece at a time, each when the last has been deleted, and ends with an empty one.
    while true {
      _ = try nextEvent {
        $0.type == PropertyNotify && $0.xproperty.atom == property && $0.xproperty.state == PropertyNewValue
      }
      let piece = try takeProperty()
      guard piece.type != 0 else { continue }
      if piece.data.isEmpty { return }
      try receive(piece.data)
    }
  }

  private func nextEvent(where isWanted: (XEvent) -> Bool) throws -> XEvent {
    let start = ContinuousClock.now
    var event = XEvent()
    while true {
      while XPending(connection) > 0 {
        XNextEvent(connection, &event)
        if isWanted(event) { return event }
        if event.type == DestroyNotify { throw Self.sourceIsGone }
      }
      try waiter.wait(for: XConnectionNumber(connection), since: start)
    }
  }

  private func takeProperty() throws -> WindowProperty {
    try WindowProperty(property, of: window, on: connection, deleting: true)
  }

  private static var sourceIsGone: Failure {
    Failure("the program that it came from has quit, or taken it back")
  }
}
