internal import DragKitCGIO
import DragKitSystem

/// A socket that takes D-Bus connections from processes of the same user.
///
/// It is in the abstract namespace, so not even a process that is killed leaves a file behind.
/// `GDBusServer` is not used because its connections report their closing on the main thread.
@LineActor
final class BusListener {
  private let service = Object(owning: g_socket_service_new())
  private var accepting: SignalHandler?

  init(socketName: String, onConnection: @escaping @LineActor (BusConnection) -> Void) throws {
    let address = Object(
      owning: g_unix_socket_address_new_with_type(socketName, -1, G_UNIX_SOCKET_ADDRESS_ABSTRACT))
    try throwingGError {
      g_socket_listener_add_address(
        service?.base.pointer, address?.pointer, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, nil, nil, $0
      )
    }
    accepting = service?.observe("incoming") { arguments in
      arguments.setResult(true)
      guard let stream = Object<GIOStream>(checking: arguments.pointer(0)) else { return }
      // A peer that fails to authenticate is simply not let in.
      Task { (try? await BusConnection.accept(stream, within: LineClient.timeout)).map(onConnection) }
    }
    g_socket_service_start(service?.pointer)
  }

  func stop() {
    accepting = nil
    g_socket_service_stop(service?.pointer)
    g_socket_listener_close(service?.base.pointer)
  }
}

extension GSocketService: DerivedClass { typealias Base = GSocketListener }

extension GSocketListener: ObjectClass { static let type = g_socket_listener_get_type() }

extension GIOStream: ObjectClass { static let type = g_io_stream_get_type() }
