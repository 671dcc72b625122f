internal import DragKitCGIO
import DragKitSystem
import Foundation

/// The desktop's own D-Bus. Its calls block.
package struct SessionBus: Sendable {
  /// An object in another program, and one of its interfaces.
  struct Address {
    let name: String
    let path: String
    let interface: String
  }

  /// Whether there is a session bus. Asking GIO for one when there is none would start one.
  package static var exists: Bool {
    g_getenv("DBUS_SESSION_BUS_ADDRESS") != nil
      || FileManager.default.fileExists(atPath: String(cString: g_get_user_runtime_dir()) + "/bus")
  }

  private let connection: Object<GDBusConnection>

  init() throws {
    let connection = Self.exists ? try throwingGError { g_bus_get_sync(G_BUS_TYPE_SESSION, nil, $0) } : nil
    guard let connection = Object<GDBusConnection>(owning: connection) else {
      throw Failure("there is no session bus")
    }
    self.connection = connection
  }

  /// Calls a method, and returns its results. `arguments` refers to each of `descriptors` by its index.
  @discardableResult
  func call(
    _ method: String, _ arguments: Variant, descriptors: [FileDescriptor] = [], of object: Address,
    timeout: Duration = .seconds(5)
  ) throws -> Variant {
    guard g_dbus_is_name(object.name) != 0, g_variant_is_object_path(object.path) != 0 else {
      throw Failure("its source named no object on the session bus")
    }
    let list = Object(owning: g_unix_fd_list_new())
    for file in descriptors { try throwingGError { g_unix_fd_list_append(list?.pointer, file.number, $0) } }
    let milliseconds = Int32(clamping: Int(timeout / .milliseconds(1)))
    return Variant(
      owning: try throwingGError {
        g_dbus_connection_call_with_unix_fd_list_sync(
          connection.gdbusConnection, object.name, object.path, object.interface, method, arguments.pointer,
          nil,
          GDBusCallFlags(rawValue: 0), milliseconds, list?.pointer, nil, nil, $0)
      })
  }
}
