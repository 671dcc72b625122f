internal import DragKitCX11
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// The modifier keys and the wheel during a drag of ours on X11.
///
/// GDK offers a target nothing at all while the keys ask for an action that the drag does not have, so those keys
/// are hidden from it. It has no use for the wheel.
@MainActor
final class X11DragInput {
  private static let wheelNotches: [Int32: CGPoint] = [
    4: CGPoint(x: 0, y: -1), 5: CGPoint(x: 0, y: 1), 6: CGPoint(x: -1, y: 0), 7: CGPoint(x: 1, y: 0),
  ]
  /// The key symbols of both Shift keys and both Ctrl keys.
  private static let modifierKeys: ClosedRange<KeySym> = 0xFFE1...0xFFE4

  /// Is called with each notch by which the wheel turns.
  var onWheel: ((CGPoint) -> Void)?
  private let offered: DropOperation.Set
  private let display: X11Display
  private var handler: SignalHandler?

  init(offering operations: DropOperation.Set, on display: X11Display) {
    offered = operations
    self.display = display
    handler = display.observeEvents { [weak self] in self?.handle($0) ?? false }
  }

  /// Returns whether the event is used up.
  private func handle(_ event: XEvent) -> Bool {
    guard
      let input = display.input(in: event, ofKinds: [XI_Motion, XI_ButtonPress, XI_KeyPress, XI_KeyRelease])
    else { return false }
    switch input.evtype {
    case XI_Motion:
      hideUselessKeys(in: event)
    case XI_ButtonPress:
      if let notch = Self.wheelNotches[input.detail] { onWheel?(notch) }
    case _
    where Self.modifierKeys.contains(where: { XKeysymToKeycode(display.connection, $0) == input.detail }):
      // For a key GDK would ask the server what is held. A move by nothing has it tell the target instead.
      XWarpPointer(display.connection, 0, 0, 0, 0, 0, 0, 0, 0)
      return true
    default:
      break
    }
    return false
  }

  private func hideUselessKeys(in event: XEvent) {
    guard let input = event.xcookie.data?.assumingMemoryBound(to: XIDeviceEvent.self) else { return }
    let held = input.pointee.mods.effective
    let keys: UIKeyModifierFlags = [
      held & ShiftMask == 0 ? [] : .shift, held & ControlMask == 0 ? [] : .control,
    ]
    if !offered.isSuperset(of: DropOperation.Set(askedForBy: keys)) {
      input.pointee.mods.effective = held & ~(ShiftMask | ControlMask)
    }
  }
}
