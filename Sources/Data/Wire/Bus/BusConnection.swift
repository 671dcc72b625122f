internal import DragKitCGIO
import DragKitSystem

/// A D-Bus connection to one other process, with no bus between.
@LineActor
final class BusConnection {
  private typealias Filter = @Sendable (BusMessage) -> Void

  /// `GDBusConnectionFlags`, which Swift imports under other names with newer headers.
  private enum Flag {
    static let client: UInt32 = 1
    static let server: UInt32 = 2
    /// Holds messages back until there is a filter for them.
    static let delayMessages: UInt32 = 16
    static let sameUserOnly: UInt32 = 32
  }

  private let connection: Object<GDBusConnection>
  private var filter: UInt32?
  private var closing: SignalHandler?
  private var onMessage: ((BusMessage) -> Void)?
  private var onClose: (() -> Void)?

  private init(_ connection: Object<GDBusConnection>) { self.connection = connection }

  /// Connects to a socket in the abstract namespace.
  static func connect(toSocketNamed name: String, within timeout: Duration) async throws -> BusConnection {
    let flags = Flag.client | Flag.delayMessages
    return try await open(
      Object(owning: dragkit_dbus_connection("unix:abstract=\(name)", nil, nil, flags)), within: timeout)
  }

  /// Authenticates the peer at the other end of a stream, who must be the same user.
  static func accept(_ stream: Object<GIOStream>, within timeout: Duration) async throws -> BusConnection {
    let identity = g_dbus_generate_guid()
    defer { g_free(identity) }
    let flags = Flag.server | Flag.sameUserOnly | Flag.delayMessages
    return try await open(
      Object(owning: dragkit_dbus_connection(nil, stream.pointer, identity, flags)), within: timeout)
  }

  /// Does the handshake on a thread of ours. GIO's asynchronous calls share ten, so with both ends in one
  /// process, clients could take them all and wait for servers that had none.
  private static func open(_ connection: Object<GDBusConnection>?, within timeout: Duration) async throws
    -> BusConnection
  {
    guard let connection else { throw Failure("the connection could not be made") }
    let cancellable = Object(owning: g_cancellable_new())
    let deadline = Task {
      try await Task.sleep(for: timeout)
      g_cancellable_cancel(cancellable?.pointer)
    }
    defer { deadline.cancel() }
    _ = try await ThreadPool.result(.prompt) {
      try throwingGError { g_initable_init(connection.base.gInitable, cancellable?.pointer, $0) }
    }
    return BusConnection(connection)
  }

  /// Starts delivering messages. The connection keeps both closures until it calls `onClose`, once.
  func start(onMessage: @escaping (BusMessage) -> Void, onClose: @escaping () -> Void) {
    self.onMessage = onMessage
    self.onClose = onClose
    // The close waits its turn behind the messages that came before it.
    closing = connection.observe("closed") { _ in LineActor.run { self.close() } }
    // A filter is the only way to the descriptors of a signal. It runs on GDBus's own thread.
    let deliver: Filter = { [weak self] message in LineActor.run { [self] in self?.onMessage?(message) } }
    filter = Self.addFilter(deliver, to: connection)
    g_dbus_connection_start_message_processing(connection.gdbusConnection)
    if g_dbus_connection_is_closed(connection.gdbusConnection) != 0 { LineActor.run { self.close() } }
  }

  private nonisolated static func addFilter(
    _ filter: @escaping Filter, to connection: Object<GDBusConnection>
  ) -> UInt32 {
    g_dbus_connection_add_filter(
      connection.gdbusConnection,
      { _, message, isIncoming, box in
        guard isIncoming != 0 else { return message }
        Box<Filter>.peek(box)?(BusMessage(Object(owning: message)))
        return nil
      }, Box<Filter>.retain(filter), { releaseBox($0) })
  }

  /// Sends a message. A failure needs no report, since the connection then closes.
  func send(_ message: BusMessage) {
    g_dbus_connection_send_message(
      connection.gdbusConnection, message.gdbusMessage, GDBusSendMessageFlags(rawValue: 0), nil, nil)
  }

  /// Closes the connection once all that was sent has left. ``close()`` throws that away.
  func closeAfterSending(within timeout: Duration) async {
    let deadline = Task {
      try await Task.sleep(for: timeout)
      close()
    }
    _ = try? await ThreadPool.result(.prompt) { [connection] in
      g_dbus_connection_flush_sync(connection.gdbusConnection, nil, nil)
    }
    deadline.cancel()
    close()
  }

  func close() {
    guard let filter = filter.take() else { return }
    g_dbus_connection_remove_filter(connection.gdbusConnection, filter)
    g_dbus_connection_close(connection.gdbusConnection, nil, nil, nil)
    closing = nil
    onMessage = nil
    onClose.take()?()
  }
}

enum GDBusConnection: OpaqueClass, DerivedClass {
  typealias Base = GInitable
  static let type = g_dbus_connection_get_type()
}
extension Object<GDBusConnection> { var gdbusConnection: OpaquePointer { OpaquePointer(raw) } }

enum GInitable: OpaqueClass { static let type = g_initable_get_type() }
extension Object<GInitable> { fileprivate var gInitable: OpaquePointer { OpaquePointer(raw) } }
