import DragKit
internal import DragKitCGIO
import DragKitSystem

/// The open shelf's end of its socket. This process is the shelf for as long as it is kept.
@MainActor
final class ShelfListener {
  private let service = Object(owning: g_socket_service_new())
  private let lock: FileDescriptor
  private var accepting: SignalHandler?

  /// Makes the socket. Other commands wait there until ``serve(_:)`` is called.
  init(at address: Object<GSocketAddress>?, holding lock: FileDescriptor) throws {
    self.lock = lock
    g_socket_service_stop(service?.pointer)
    let listener = service?.pointer.pointer(to: \.parent_instance)
    // GIO's own limit is ten, and a script may start many more commands at once.
    g_socket_listener_set_backlog(listener, SOMAXCONN)
    try throwingGError {
      g_socket_listener_add_address(
        listener, address?.pointer, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, nil, nil, $0
      )
    }
  }

  /// Calls `receive` with what each other command sends, and then tells that command so.
  func serve(_ receive: @escaping @MainActor ([DragContent]) -> Void) {
    accepting = service?.observe("incoming") { arguments in
      arguments.setResult(true)
      guard let connection = ShelfConnection(Object(checking: arguments.pointer(0))) else { return }
      Task {
        let message = try? await ThreadPool.result(.prompt) { try connection.readToEnd() }
        guard let things = message.flatMap(ShelfMessage.decode) else { return }
        receive(things)
        try? connection.send(ShelfMessage.receipt)
      }
    }
    g_socket_service_start(service?.pointer)
  }
}
