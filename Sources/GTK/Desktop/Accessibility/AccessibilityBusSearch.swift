internal import DragKitCGTK
import DragKitSystem
import DragKitWire
import Foundation
import Synchronization

/// Looks for the accessibility bus in GTK's place, which would warn of a desktop that has none, and would wait.
final class AccessibilityBusSearch: Sendable {
  private let address = Mutex<String?>(nil)
  private let underWay = DispatchGroup()

  /// Starts looking in the background. Returns `nil` if the user has told GTK what to do.
  init?() {
    guard g_getenv("GTK_A11Y") == nil, g_getenv("AT_SPI_BUS_ADDRESS") == nil else { return nil }
    underWay.enter()
    if !KernelThread.start(named: "DragKit.a11y", search) { search() }
  }

  @Sendable private func search() {
    let found = AccessibilityBus.findAddress()
    address.withLock { $0 = found }
    underWay.leave()
  }

  /// Waits for the answer, and gives it to GTK. Call it before the first widget is made.
  @MainActor func finish(for display: Display) {
    underWay.wait()
    let address = address.withLock { $0 }
    guard address != nil || display.x11?.namesAccessibilityBus != true else { return }
    // GTK takes an empty address to mean that there is no bus.
    g_object_set_data_full(
      UnsafeMutablePointer(display.gdkDisplay), "-gtk-atspi-bus-address", g_strdup(address ?? ""), g_free)
  }
}

extension X11Display {
  /// Whether the server has an address of its own, which GTK tries last.
  fileprivate var namesAccessibilityBus: Bool { property(atom("AT_SPI_BUS"), of: root) != nil }
}
