import DragKitSystem

/// The bus on which programs speak to screen readers.
package enum AccessibilityBus {
  private static let launcher = SessionBus.Address(
    name: "org.a11y.Bus", path: "/org/a11y/bus", interface: "org.a11y.Bus")

  /// Asks the session for the bus's address, and waits as long as GTK would. Returns `nil` if it has no such bus.
  package static func findAddress() -> String? {
    let answer = try? SessionBus().call("GetAddress", .tuple(), of: launcher, timeout: .seconds(25))
    guard let answer, answer.signature == "(s)" else { return nil }
    return answer[0].string
  }
}
