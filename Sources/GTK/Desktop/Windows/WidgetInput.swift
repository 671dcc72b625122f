internal import DragKitCGTK
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Feeds one widget's pointer, wheel and keys to the drag machine.
@MainActor
final class WidgetInput {
  /// How far a notch of the wheel scrolls.
  static let wheelStep: CGFloat = 60
  /// How much a notch enlarges with Ctrl held.
  private static let zoomStep: CGFloat = 1.1
  /// What GTK's own scrolled windows multiply a touchpad's movement by.
  private static let touchpadFactor: CGFloat = 2.5

  private unowned let host: WidgetHost
  private let pointer: Pointer
  private let gesture: EventController
  /// The `GdkEvent` of the key that is being handled.
  private(set) var keyEvent: OpaquePointer?
  private var others: [EventController] = []
  private var filtering: SignalHandler?
  private var lastPress: (point: CGPoint, time: TimeInterval, count: Int)?

  init(for host: WidgetHost) {
    self.host = host
    pointer = Pointer(machine: host.desktop.machine)
    gesture = EventController(gtk_gesture_drag_new(), on: host.pointerWidget)
    // The host may close, and go, in the middle of any of these.
    gesture.on("drag-begin") { [self, host] in
      press(at: host.pointerWidget.convert($0.point(0), to: host.widget), in: host)
    }
    gesture.on("drag-update") { [self, host] in
      pointer.move(to: host.position(at: $0.point(0).offset(by: lastPress?.point ?? .zero)).point)
    }
    gesture.on("drag-end") { [self, host] _ in
      pointer.release()
      host.didRelease()
    }
    gesture.on("cancel") { [self, host] _ in
      pointer.cancel()
      host.didRelease()
    }
    pointer.onHold = { [weak self] in self?.claimPress() }

    let wheel = EventController(
      gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(rawValue: 3)), on: host.pointerWidget)
    wheel.on("scroll") { [self] in $0.setResult(scroll(by: $0.point(0), with: wheel)) }
    others = [wheel, makeGestureReviver()]
    filtering = FalseMotionFilter.cover(windowsOf: host.pointerWidget)
    listenForKeys(on: host.widget)
  }

  /// A button or a row that claims a click keeps the release to itself, and the gesture would then ignore the next
  /// press. So it is reset when that press is on its way in.
  private func makeGestureReviver() -> EventController {
    let events = EventController(
      gtk_event_controller_legacy_new(), on: host.pointerWidget, phase: GTK_PHASE_CAPTURE)
    events.on("event") { [gesture] in
      let isPress = gdk_event_get_event_type(OpaquePointer($0.pointer(0))) == GDK_BUTTON_PRESS
      let isDenied =
        gtk_gesture_get_sequence_state(gesture.as(GtkGesture.self)?.gtkGesture, nil)
        == GTK_EVENT_SEQUENCE_DENIED
      if isPress, isDenied { gesture.reset() }
    }
    return events
  }

  /// Takes the keys of a widget, and of those inside it that have no use for them.
  func listenForKeys(on widget: Widget) {
    let keys = EventController(gtk_event_controller_key_new(), on: widget)
    keys.on("key-pressed") { [self, host] in
      keyEvent = keys.event
      defer { keyEvent = nil }
      $0.setResult(host.desktop.keys.press($0.uint(0), code: $0.uint(1), modifiers: keys.modifiers, in: host))
    }
    keys.on("key-released") { [self, host] in
      keyEvent = keys.event
      defer { keyEvent = nil }
      host.desktop.keys.release(code: $0.uint(1))
      host.keyReleased()
    }
    let focus = EventController(gtk_event_controller_focus_new(), on: widget)
    for signal in ["enter", "leave"] { focus.on(signal) { [host] _ in host.keyboardDidChange() } }
    others += [keys, focus]
  }

  /// Takes those keys that `isWanted` says to, ahead of the widgets inside this one.
  func intercept(where isWanted: @escaping (_ keyValue: UInt32, UIKeyModifierFlags) -> Bool) {
    let keys = EventController(gtk_event_controller_key_new(), on: host.widget, phase: GTK_PHASE_CAPTURE)
    keys.on("key-pressed") { [host] in
      guard isWanted($0.uint(0), keys.modifiers) else { return }
      $0.setResult(host.desktop.keys.press($0.uint(0), code: $0.uint(1), modifiers: keys.modifiers, in: host))
    }
    keys.on("key-released") { [host] in host.desktop.keys.release(code: $0.uint(1)) }
    others.append(keys)
  }

  func detach() {
    pointer.cancel()
    filtering = nil
    for controller in [gesture] + others { controller.remove() }
  }

  /// The device that is pressing, or else the mouse.
  var device: Object<GdkDevice>? {
    let pressing = gtk_gesture_get_device(gesture.as(GtkGesture.self)?.gtkGesture)
    return Object(
      retaining: pressing
        ?? gdk_seat_get_pointer(gdk_display_get_default_seat(host.desktop.display.gdkDisplay)))
  }

  /// Where the pointer is now.
  var pointerPosition: WindowPosition? {
    guard let surface = host.widget.surface else { return nil }
    var x = 0.0
    var y = 0.0
    gdk_surface_get_device_position(surface.gdkSurface, device?.gdkDevice, &x, &y, nil)
    return host.widget.point(fromSurface: CGPoint(x: x, y: y)).map(host.position)
  }

  /// Makes each gesture that saw the press forget it. GDK's drag swallows the release that would end it, and a
  /// button would then miss its next click.
  func surrenderPointer() {
    claimPress()
    let pressed = host.widget.pick(at: lastPress?.point ?? .zero) ?? host.widget
    for widget in pressed.ancestry {
      for controller in widget.controllers where controller.isInstance(of: GtkGesture.type) {
        gtk_event_controller_reset(controller.gtkEventController)
      }
    }
  }

  private func claimPress() {
    gtk_gesture_set_state(gesture.as(GtkGesture.self)?.gtkGesture, GTK_EVENT_SEQUENCE_CLAIMED)
  }

  private func press(at point: CGPoint, in host: WidgetHost) {
    let now = host.desktop.clock.now
    let earlier = lastPress.flatMap {
      now - $0.time < host.desktop.settings.doubleClickInterval
        && hypot($0.point.x - point.x, $0.point.y - point.y) < 5 ? $0.count : nil
    }
    lastPress = (point, now, (earlier ?? 0) + 1)
    guard host.position(at: point).isInsideWindow, host.willPress(at: point) else { return }
    pointer.press(
      at: host.position(at: point), modifiers: gesture.modifiers, clickCount: (earlier ?? 0) + 1,
      isFinger: gdk_device_get_source(device?.gdkDevice) == GDK_SOURCE_TOUCHSCREEN)
  }

  private func scroll(by delta: CGPoint, with wheel: EventController) -> Bool {
    guard let position = pointerPosition else { return false }
    let controller = wheel.as(GtkEventControllerScroll.self)
    let isWheel =
      gtk_event_controller_scroll_get_unit(controller?.gtkEventControllerScroll) == GDK_SCROLL_UNIT_WHEEL
    let distance = delta.scaled(by: isWheel ? Self.wheelStep : Self.touchpadFactor)
    if wheel.modifiers.contains(.control), let window = position.window as? any WheelGesturing {
      let notches = distance.y / Self.wheelStep
      if wheel.modifiers.contains(.shift), window.rotate(by: notches * .pi / 12, at: position.point) {
        return true
      }
      if window.pinch(by: pow(Self.zoomStep, -notches), at: position.point) { return true }
    }
    return position.window.scroll(
      by: wheel.modifiers.contains(.shift) ? CGPoint(x: distance.y, y: distance.x) : distance,
      at: position.point
    )
  }
}

enum GdkDevice: OpaqueClass { static let type = gdk_device_get_type() }
extension Object<GdkDevice> { var gdkDevice: OpaquePointer { OpaquePointer(raw) } }

private enum GtkGesture: OpaqueClass { static let type = gtk_gesture_get_type() }
extension Object<GtkGesture> { fileprivate var gtkGesture: OpaquePointer { OpaquePointer(raw) } }

private enum GtkEventControllerScroll: OpaqueClass {
  static let type = gtk_event_controller_scroll_get_type()
}
extension Object<GtkEventControllerScroll> {
  fileprivate var gtkEventControllerScroll: OpaquePointer { OpaquePointer(raw) }
}
