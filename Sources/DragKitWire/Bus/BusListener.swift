internal import DragKitCGIO

/// A socket that takes D-Bus connections from processes of the same user.
///
/// It is in the abstract namespace, so not even a process that is killed leaves a file behind.
@Line
final class BusListener {
  private let server: Object?
  private var accepting: SignalHandler?

  init(socketName: String, onConnection: @escaping (BusConnection) -> Void) throws {
    let identity = g_dbus_generate_guid()
    defer { g_free(identity) }
    let sameUserOnly = GDBusServerFlags(rawValue: 4)
    server = Object(
      owning: try throwingGError { g_dbus_server_new_sync("unix:abstract=\(socketName)", sameUserOnly, identity, nil, nil, $0) })
    accepting = server?.observe("new-connection") { arguments in
      guard let connection = Object(retaining: arguments.pointer(0)) else { return }
      onConnection(BusConnection(connection))
      arguments.setResult(true)
    }
    g_dbus_server_start(server?.opaque)
  }

  func stop() {
    accepting = nil
    g_dbus_server_stop(server?.opaque)
  }
}
