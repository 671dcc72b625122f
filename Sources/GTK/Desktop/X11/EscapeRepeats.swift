internal import DragKitCX11
import DragKitSystem

/// Hides from GTK the repeats of an Escape whose press it never got.
///
/// That press has cancelled a drag, here or in another program. GDK reports a repeat as a new press, so a key that is
/// held a moment longer would go on to close a window.
@MainActor
final class EscapeRepeats {
  private static let escapeKey: KeySym = 0xFF1B

  private unowned let display: X11Display
  private var wasPressDelivered = false
  private var handler: SignalHandler?

  init(on display: X11Display) {
    self.display = display
    handler = display.observeEvents { [weak self] in self?.hides($0) ?? false }
  }

  func isEscape(_ code: Int32) -> Bool { code == XKeysymToKeycode(display.connection, Self.escapeKey) }

  /// Notes that the press which is being handled will not reach GTK.
  func pressWasUsed() { wasPressDelivered = false }

  private func hides(_ event: XEvent) -> Bool {
    if display.isInput(event, ofKinds: [XI_FocusOut]) { wasPressDelivered = false }
    guard let key = display.input(in: event, ofKinds: [XI_KeyPress, XI_KeyRelease]), isEscape(key.detail)
    else {
      return false
    }
    let isRepeat = key.flags & XIKeyRepeat != 0
    if !isRepeat { wasPressDelivered = key.evtype == XI_KeyPress }
    return isRepeat && !wasPressDelivered
  }
}
