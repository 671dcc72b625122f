internal import DragKitCGTK
import DragKitDesktop
import DragKitSystem
import DragKitViews
import Foundation

/// Follows `org.a11y.Status`, in which the desktop says whether its screen reader is on.
@MainActor
final class ScreenReaderStatus {
  static let didChange = Notification.Name("UIAccessibilityVoiceOverStatusDidChangeNotification")

  /// Is `nil` with no session bus, and under the test driver, whose results must not depend on the machine.
  static var current: ScreenReaderStatus? { Platforms.current is Desktop ? shared : nil }
  private static let shared = ScreenReaderStatus()
  /// `G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START`, which Swift imports under another name from newer GLibs.
  private static let doNotAutoStart = GDBusProxyFlags(rawValue: 1 << 2)

  private(set) var isOn = false
  private let proxy: Object<GDBusProxy>

  private init?() {
    let pointer = g_dbus_proxy_new_for_bus_sync(
      G_BUS_TYPE_SESSION, Self.doNotAutoStart, nil, "org.a11y.Bus", "/org/a11y/bus",
      "org.a11y.Status", nil, nil)
    guard let proxy = Object(owning: pointer) else { return nil }
    self.proxy = proxy
    isOn = reportedValue
    SignalHandler.connect("g-properties-changed", of: proxy.raw) { [weak self] _ in self?.update() }
  }

  private var reportedValue: Bool {
    guard let value = g_dbus_proxy_get_cached_property(proxy.pointer, "ScreenReaderEnabled") else {
      return false
    }
    defer { g_variant_unref(value) }
    return g_variant_classify(value) == G_VARIANT_CLASS_BOOLEAN && g_variant_get_boolean(value) != 0
  }

  private func update() {
    guard reportedValue != isOn else { return }
    isOn.toggle()
    NotificationCenter.default.post(name: Self.didChange, object: nil)
  }
}
