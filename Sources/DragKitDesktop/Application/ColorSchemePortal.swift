internal import DragKitCGTK
import DragKitWire

/// Follows the dark-mode switch of GNOME and KDE, which GTK before 4.20 does not.
@MainActor
final class ColorSchemePortal {
  private static let setting = ["org.freedesktop.appearance", "color-scheme"]

  private let onChange: (_ isDark: Bool) -> Void
  private var changes: SignalHandler?

  /// Returns `nil` if there is no session bus, since asking for one would start one.
  init?(onChange: @escaping (_ isDark: Bool) -> Void) {
    guard FilePortal.hasSessionBus else { return nil }
    self.onChange = onChange
    // With no portal, GTK's own settings decide.
    Task { try? await connect() }
  }

  private func connect() async throws {
    let withoutProperties = GDBusProxyFlags(rawValue: 1)
    let proxy = try await callGIO {
      g_dbus_proxy_new_for_bus(
        G_BUS_TYPE_SESSION, withoutProperties, nil, "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", nil, $0, $1)
    } finish: {
      Object(owning: g_dbus_proxy_new_for_bus_finish($0, $1))
    }
    changes = proxy?.observe("g-signal::SettingChanged") { [weak self] in
      self?.read(OpaquePointer($0.pointer(2)))
    }
    try await callGIO {
      let arguments = g_variant_new_tuple(Self.setting.map { g_variant_new_string($0) }, 2)
      g_dbus_proxy_call(proxy?.cast(), "Read", arguments, GDBusCallFlags(rawValue: 0), -1, nil, $0, $1)
    } finish: { [self] in
      guard let reply = g_dbus_proxy_call_finish(proxy?.cast(), $0, $1) else { return }
      read(reply)
      g_variant_unref(reply)
    }
  }

  /// Reads a reply, which is the value alone, or a signal, which names the setting first.
  private func read(_ message: OpaquePointer?) {
    let fields = (0..<g_variant_n_children(message)).map { g_variant_get_child_value(message, $0) }
    defer { fields.forEach(g_variant_unref) }
    let names = fields.dropLast().map {
      Self.signature(of: $0) == "s" ? String(cString: g_variant_get_string($0, nil)) : ""
    }
    if names.isEmpty || names == Self.setting, let scheme = fields.last.flatMap(Self.number) {
      onChange(scheme == 1)
    }
  }

  /// Unwraps a number. The reply to `Read` wraps it in two variants, and the signal in one.
  private static func number(in value: OpaquePointer?) -> UInt32? {
    guard signature(of: value) == "v" else {
      return signature(of: value) == "u" ? g_variant_get_uint32(value) : nil
    }
    let inner = g_variant_get_variant(value)
    defer { g_variant_unref(inner) }
    return number(in: inner)
  }

  private static func signature(of value: OpaquePointer?) -> String {
    String(cString: g_variant_get_type_string(value))
  }
}
