internal import DragKitCGIO
import Synchronization

/// The desktop's file-transfer portal, through which files reach a sandboxed program and leave one.
package enum FilePortal {
  /// The types whose data is a transfer's key. GTK long used the second by mistake.
  static let mimeTypes = ["application/vnd.portal.filetransfer", "application/vnd.portal.files"]

  private static let interface = "org.freedesktop.portal.FileTransfer"
  /// The session bus passes no more descriptors than this in one message.
  private static let batchSize = 16
  private static let bus = Mutex<Object?>(nil)

  /// Whether a portal has answered ``look()``.
  static var isPresent: Bool { bus.withLock { $0 != nil } }

  /// Whether there is a session bus. Asking GIO for one when there is none would start one.
  package static var hasSessionBus: Bool {
    g_getenv("DBUS_SESSION_BUS_ADDRESS") != nil
      || FileManager.default.fileExists(atPath: String(cString: g_get_user_runtime_dir()) + "/bus")
  }

  /// Looks for the portal in the background, since a drag must list its types at once.
  package static func look() {
    guard hasSessionBus else { return }
    ThreadPool.run {
      guard let session = Object(owning: g_bus_get_sync(G_BUS_TYPE_SESSION, nil, nil)),
        (try? call(
          "Get", .tuple(Variant(interface), Variant("version")), of: "org.freedesktop.DBus.Properties",
          on: session)) != nil
      else { return }
      bus.withLock { $0 = session }
      DebugLog.note("found the file portal")
    }
  }

  /// Registers files, and returns the key by which one other program can have them. It blocks.
  static func key(for files: [FilePath]) throws -> Data {
    let started = try call("StartTransfer", .tuple(noOptions))
    guard started.signature == "(s)" else { throw Failure("the file portal gave no key") }
    for start in stride(from: 0, to: files.count, by: batchSize) {
      let list = Object(owning: g_unix_fd_list_new())
      let indices = try files[start...].prefix(batchSize).map { path in
        let file = try FileDescriptor(reading: path)
        return try withExtendedLifetime(file) {
          Variant(descriptorAt: try throwingGError { g_unix_fd_list_append(list?.cast(), file.number, $0) })
        }
      }
      try call("AddFiles", .tuple(started[0], .array(of: "h", indices), noOptions), descriptors: list)
    }
    return Data(started[0].string.utf8) + [0]
  }

  /// Returns where this process can reach the files of a key. It blocks.
  static func files(for key: Data) throws -> [FilePath] {
    let reply = try call("RetrieveFiles", .tuple(Variant(try TextEncoding.decode(key)), noOptions))
    return reply.signature == "(as)" ? reply[0].elements.compactMap { FilePath(bytes: $0.string.utf8) } : []
  }

  private static var noOptions: Variant { .array(of: "{sv}", []) }

  @discardableResult
  private static func call(
    _ method: String, _ arguments: Variant, descriptors: Object? = nil, of interface: String = interface,
    on session: Object? = bus.withLock { $0 }
  ) throws -> Variant {
    guard let session else { throw Failure("there is no file portal") }
    return Variant(
      owning: try throwingGError {
        g_dbus_connection_call_with_unix_fd_list_sync(
          session.opaque, "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents", interface,
          method, arguments.pointer,
          nil, GDBusCallFlags(rawValue: 0), 5000, descriptors?.cast(), nil, nil, $0)
      })
  }
}
