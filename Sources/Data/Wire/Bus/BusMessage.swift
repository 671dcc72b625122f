internal import DragKitCGIO
import DragKitSystem

/// A D-Bus message on the line's interface.
struct BusMessage: Sendable {
  private static let interface = "org.dragkit.Line1"
  private static let path = "/org/dragkit/Line"

  private let object: Object<GDBusMessage>?

  init(_ object: Object<GDBusMessage>?) { self.object = object }

  var gdbusMessage: OpaquePointer? { OpaquePointer(object?.raw) }

  /// Creates a method call. Only one that `wantsReply` is answered.
  init(call member: String, _ body: Variant, wantsReply: Bool = false) {
    self.init(g_dbus_message_new_method_call(nil, Self.path, Self.interface, member), body)
    if !wantsReply { g_dbus_message_set_flags(gdbusMessage, GDBusMessageFlags(rawValue: 1)) }
  }

  init(signal member: String, _ body: Variant, descriptors: [FileDescriptor] = []) throws {
    self.init(g_dbus_message_new_signal(Self.path, Self.interface, member), body)
    guard !descriptors.isEmpty else { return }
    let list = Object(owning: g_unix_fd_list_new())
    for descriptor in descriptors {
      try throwingGError { g_unix_fd_list_append(list?.pointer, descriptor.number, $0) }
    }
    g_dbus_message_set_unix_fd_list(gdbusMessage, list?.pointer)
  }

  private init(_ message: OpaquePointer?, _ body: Variant) {
    object = Object(owning: message)
    g_dbus_message_set_body(message, body.pointer)
  }

  func reply(_ body: Variant) -> BusMessage {
    BusMessage(g_dbus_message_new_method_reply(gdbusMessage), body)
  }

  func refusal(_ reason: String) -> BusMessage {
    BusMessage(
      Object(
        owning: g_dbus_message_new_method_error_literal(gdbusMessage, "org.dragkit.Error.Refused", reason)))
  }

  var isReply: Bool { g_dbus_message_get_reply_serial(gdbusMessage) != 0 }

  var isRefusal: Bool { g_dbus_message_get_message_type(gdbusMessage) == G_DBUS_MESSAGE_TYPE_ERROR }

  var wantsReply: Bool {
    g_dbus_message_get_message_type(gdbusMessage) == G_DBUS_MESSAGE_TYPE_METHOD_CALL
      && g_dbus_message_get_flags(gdbusMessage).rawValue & 1 == 0
  }

  /// The method or signal, or `nil` if the message is for another interface.
  var member: String? {
    guard g_dbus_message_get_interface(gdbusMessage).map(String.init(cString:)) == Self.interface else {
      return nil
    }
    return g_dbus_message_get_member(gdbusMessage).map(String.init(cString:))
  }

  var body: Variant { g_dbus_message_get_body(gdbusMessage).map(Variant.init(retaining:)) ?? .tuple() }

  /// Takes the descriptors that the body refers to by their places.
  func takeDescriptors() -> [FileDescriptor] {
    var count: Int32 = 0
    let numbers = g_dbus_message_get_unix_fd_list(gdbusMessage).flatMap {
      g_unix_fd_list_steal_fds($0, &count)
    }
    defer { g_free(numbers) }
    return UnsafeBufferPointer(start: numbers, count: Int(count)).map {
      FileDescriptor(owning: $0, name: "the item")
    }
  }
}

enum GDBusMessage: OpaqueClass { static let type = g_dbus_message_get_type() }
