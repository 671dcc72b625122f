internal import DragKitCX11
import DragKitItems
import DragKitSystem
import Foundation

/// A drag's or the clipboard's data on X11, to be read without GDK.
///
/// GDK's own reader hangs on every drop from Qt, which wants a request stamped with the drop's time; it
/// cannot be cancelled; and one read that hangs takes the answer meant for the next drag.
struct X11Selection: Sendable {
  /// Room for a thousand types.
  private static let targetLimit = 1000

  let name: String
  let displayName: String
  /// The window that requests come from inside, or `nil` for the root.
  let parent: Window?

  /// Asks the owner for a type, and returns when the server has passed that on.
  func request(_ target: String, at time: UInt32? = nil) async throws -> SelectionRequest {
    try await ThreadPool.result(.prompt) {
      try SelectionRequest(target, of: self, at: Time(time ?? 0), on: connect())
    }
  }

  /// Returns the types on offer, which are none if the selection has no owner.
  func targets(silence: Duration) async throws -> [String] {
    try await BlockingIO.run(silence: silence) { waiter in
      let connection = try connect()
      guard XGetSelectionOwner(connection.pointer, connection.atom(name)) != 0 else { return [] }
      var atoms: [Atom] = []
      try SelectionRequest("TARGETS", of: self, at: 0, on: connection).read(waitingWith: waiter) {
        atoms += $0.numbers.prefix(Self.targetLimit - atoms.count)
      }
      return atoms.compactMap(connection.name)
    }
  }

  private func connect() throws -> X11Connection { try X11Connection(to: displayName) }
}

/// One conversion of a selection, with a connection and a window of its own.
struct SelectionRequest: Sendable {
  private static let sourceIsGone = TransferError(
    .sourceGone, "the program that it came from has quit, or taken it back")

  private let target: String
  private let connection: X11Connection
  private let window: Window
  private let property: Atom

  /// Sends the request. It blocks.
  fileprivate init(_ target: String, of selection: X11Selection, at time: Time, on connection: X11Connection)
    throws
  {
    self.target = target
    self.connection = connection
    let server = connection.pointer
    property = connection.atom("DRAGKIT_SELECTION")
    window = XCreateWindow(
      server, selection.parent ?? XDefaultRootWindow(server), -1, -1, 1, 1, 0, 0, UInt32(InputOnly), nil, 0,
      nil)
    XSelectInput(server, window, PropertyChangeMask)
    let name = connection.atom(selection.name)
    let owner = XGetSelectionOwner(server, name)
    guard owner != 0, connection.watch(owner) else { throw Self.sourceIsGone }
    XConvertSelection(server, name, connection.atom(target), property, window, time)
    XSync(server, 0)
  }

  /// Waits for the answer, and hands it on a piece at a time.
  func read(silence: Duration, receive: @escaping @Sendable (Data) throws -> Void) async throws {
    try await BlockingIO.run(silence: silence) { waiter in
      try read(waitingWith: waiter) { try receive($0.data) }
    }
  }

  fileprivate func read(waitingWith waiter: BlockingIO, receive: (WindowProperty) throws -> Void) throws {
    let reply = try nextEvent(waiter) { $0.type == SelectionNotify }
    guard reply.xselection.property != 0 else { throw Failure("its source refused to send \(target)") }
    let first = try takeProperty()
    guard first.type != 0 else { throw Failure("its source answered with no data") }
    guard first.type == connection.atom("INCR") else { return try receive(first) }
    // Large data comes a piece at a time, each when the last has been deleted, and ends with an empty one.
    while true {
      _ = try nextEvent(waiter) {
        $0.type == PropertyNotify && $0.xproperty.atom == property && $0.xproperty.state == PropertyNewValue
      }
      let piece = try takeProperty()
      guard piece.type != 0 else { continue }
      if piece.data.isEmpty { return }
      try receive(piece)
    }
  }

  private func nextEvent(_ waiter: BlockingIO, where isWanted: (XEvent) -> Bool) throws -> XEvent {
    guard let event = try connection.nextEvent(waitingWith: waiter, where: isWanted) else {
      throw Self.sourceIsGone
    }
    return event
  }

  private func takeProperty() throws -> WindowProperty {
    try WindowProperty(property, of: window, on: connection.pointer, deleting: true)
  }
}
