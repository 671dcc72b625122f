internal import DragKitCGTK

/// Feeds one widget's pointer, wheel and keys to the drag machine.
@MainActor
final class WidgetInput {
  /// How far a notch of the wheel scrolls.
  private static let wheelStep: CGFloat = 60
  /// What GTK's own scrolled windows multiply a touchpad's movement by.
  private static let touchpadFactor: CGFloat = 2.5

  let widget: Object
  let window: UIWindow
  private let desktop: Desktop
  private let pointer: Pointer
  private let gesture: Controller
  private let keys: Controller
  private let wheel: Controller
  private let focus: Controller
  /// The key that is down, which the desktop repeats.
  private var heldKey: UInt32?
  private var lastPress: (point: CGPoint, time: TimeInterval, count: Int)?

  init(widget: Object, for window: UIWindow, on desktop: Desktop) {
    (self.widget, self.window, self.desktop) = (widget, window, desktop)
    pointer = Pointer(machine: desktop.machine)
    gesture = Controller(gtk_gesture_drag_new(), on: widget)
    keys = Controller(gtk_event_controller_key_new(), on: widget)
    wheel = Controller(
      gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(rawValue: 3)), on: widget)

    focus = Controller(gtk_event_controller_focus_new(), on: widget)

    gesture.on("drag-begin") { [self] in press(at: $0.point(0)) }
    gesture.on("drag-update") { [self] in pointer.move(to: $0.point(0).offset(by: lastPress?.point ?? .zero))
    }
    gesture.on("drag-end") { [self] _ in pointer.release() }
    gesture.on("cancel") { [self] _ in pointer.cancel() }
    keys.on("key-pressed") { [self] in $0.setResult(press(key: $0.uint(0))) }
    keys.on("key-released") { [self] _ in heldKey = nil }
    for signal in ["enter", "leave"] {
      focus.on(signal) { [self] _ in
        heldKey = nil
        window.setNeedsFrame()
      }
    }
    wheel.on("scroll") { [self] in $0.setResult(scroll(by: $0.point(0))) }
  }

  func detach() {
    pointer.cancel()
    for controller in [gesture, keys, wheel, focus] { controller.remove() }
  }

  var surface: OpaquePointer? { gtk_widget_get_native(widget.cast()).flatMap(gtk_native_get_surface) }

  /// The device that is pressing, or else the mouse.
  var device: OpaquePointer? {
    gtk_gesture_get_device(gesture.object?.opaque)
      ?? gdk_seat_get_pointer(gdk_display_get_default_seat(desktop.display.opaque))
  }

  /// Where the pointer is now, in the widget's coordinates.
  var pointerLocation: CGPoint? {
    guard let native = gtk_widget_get_native(widget.cast()) else { return nil }
    var (x, y, left, top) = (0.0, 0.0, 0.0, 0.0)
    gdk_surface_get_device_position(surface, device, &x, &y, nil)
    gtk_native_get_surface_transform(native, &left, &top)
    let isKnown = gtk_widget_translate_coordinates(
      UnsafeMutablePointer(native), widget.cast(), x - left, y - top, &x, &y)
    return isKnown != 0 ? CGPoint(x: x, y: y) : nil
  }

  /// Makes the gesture forget the press. GDK's drag swallows the release that would end it.
  func surrenderPointer() {
    gtk_gesture_set_state(gesture.object?.opaque, GTK_EVENT_SEQUENCE_CLAIMED)
    gtk_event_controller_reset(gesture.object?.opaque)
  }

  private func press(at point: CGPoint) {
    let now = desktop.clock.now
    let earlier = lastPress.flatMap {
      now - $0.time < desktop.settings.doubleClickInterval
        && hypot($0.point.x - point.x, $0.point.y - point.y) < 5 ? $0.count : nil
    }
    lastPress = (point, now, (earlier ?? 0) + 1)
    window.host?.takeKeyboard()
    let isFinger = gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN
    pointer.press(
      at: Place(point, in: window), modifiers: gesture.modifiers, clickCount: (earlier ?? 0) + 1,
      isFinger: isFinger)
  }

  private func press(key value: UInt32) -> Bool {
    let key = UIKey(keyval: value, modifiers: keys.modifiers)
    return desktop.machine.keyPressed(key, in: window, isRepeat: exchange(&heldKey, with: value) == value)
  }

  private func scroll(by delta: CGPoint) -> Bool {
    guard let location = pointerLocation else { return false }
    let isWheel = gtk_event_controller_scroll_get_unit(wheel.object?.opaque) == GDK_SCROLL_UNIT_WHEEL
    let distance = delta.scaled(by: isWheel ? Self.wheelStep : Self.touchpadFactor)
    return window.scroll(
      by: wheel.modifiers.contains(.shift) ? CGPoint(x: distance.y, y: distance.x) : distance, at: location)
  }
}
