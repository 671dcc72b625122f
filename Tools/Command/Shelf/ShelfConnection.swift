import DragKit
internal import DragKitCGIO
import DragKitSystem

/// A connection between the shelf and another command of the same user. Each end sends one message. Its calls block.
struct ShelfConnection: Sendable {
  private let connection: Object<GSocketConnection>

  /// Returns `nil` unless the process at the other end is this user's.
  init?(_ connection: Object<GSocketConnection>?) {
    guard let connection else { return nil }
    self.connection = connection
    guard let peer = Object<GCredentials>(owning: g_socket_get_credentials(socket, nil)),
      g_credentials_get_unix_user(peer.gCredentials, nil) == getuid()
    else { return nil }
  }

  /// Connects, or returns `nil` if no shelf of this user's is listening. Any later call fails after `timeout`.
  init?(to address: Object<GSocketAddress>?, timeout: Duration) {
    let client = Object(owning: g_socket_client_new())
    g_socket_client_set_enable_proxy(client?.pointer, 0)
    g_socket_client_set_timeout(client?.pointer, guint(timeout.components.seconds))
    let target = address?.as(GSocketConnectable.self)
    self.init(Object(owning: g_socket_client_connect(client?.pointer, target?.gSocketConnectable, nil, nil)))
  }

  /// Sends this end's message, and marks its end.
  func send(_ message: Data) throws {
    let output = g_io_stream_get_output_stream(stream)
    try message.withUnsafeBytes { bytes in
      _ = try throwingGError {
        g_output_stream_write_all(output, bytes.baseAddress, gsize(bytes.count), nil, nil, $0)
      }
    }
    // It fails only if the other end has gone, whose answer may still be there to read.
    g_socket_shutdown(socket, 0, 1, nil)
  }

  /// Returns the other end's message.
  func readToEnd() throws -> Data {
    let input = g_io_stream_get_input_stream(stream)
    var message = Data()
    while true {
      let piece = Bytes(owning: try throwingGError { g_input_stream_read_bytes(input, 1 << 16, nil, $0) })
        .data
      if piece.isEmpty { return message }
      message += piece
    }
  }

  private var stream: UnsafeMutablePointer<GIOStream>? { connection.pointer.pointer(to: \.parent_instance) }
  private var socket: UnsafeMutablePointer<GSocket>? { g_socket_connection_get_socket(connection.pointer) }
}

extension GSocketConnection: ObjectClass { package static let type: UInt = g_socket_connection_get_type() }

private enum GSocketConnectable: OpaqueClass { static let type = g_socket_connectable_get_type() }
extension Object<GSocketConnectable> {
  fileprivate var gSocketConnectable: OpaquePointer { OpaquePointer(raw) }
}

private enum GCredentials: OpaqueClass { static let type = g_credentials_get_type() }
extension Object<GCredentials> { fileprivate var gCredentials: OpaquePointer { OpaquePointer(raw) } }
