internal import DragKitCGTK
import DragKitWire

extension Display {
  /// Looks for the accessibility bus in GTK's place, which would warn of a desktop that has none.
  ///
  /// Call it before the first widget is made. GTK takes an empty address to mean that there is no bus.
  func findAccessibilityBus() {
    guard g_getenv("GTK_A11Y") == nil, g_getenv("AT_SPI_BUS_ADDRESS") == nil else { return }
    let address = AccessibilityBus.findAddress()
    guard address != nil || x11?.namesAccessibilityBus != true else { return }
    g_object_set_data_full(
      UnsafeMutablePointer(gdkDisplay), "-gtk-atspi-bus-address", g_strdup(address ?? ""), g_free)
  }
}

extension X11Display {
  /// Whether the server has an address of its own, which GTK tries last.
  fileprivate var namesAccessibilityBus: Bool { property(atom("AT_SPI_BUS"), of: root) != nil }
}
