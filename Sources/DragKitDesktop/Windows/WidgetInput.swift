internal import DragKitCGTK

/// Feeds one widget's pointer, wheel and keys to the drag machine.
@MainActor
final class WidgetInput {
  /// How far a notch of the wheel scrolls.
  private static let wheelStep: CGFloat = 60
  /// What GTK's own scrolled windows multiply a touchpad's movement by.
  private static let touchpadFactor: CGFloat = 2.5

  private unowned let host: WidgetHost
  private let pointer: Pointer
  private let gesture: Controller
  private var others: [Controller] = []
  private var lastPress: (point: CGPoint, time: TimeInterval, count: Int)?

  init(for host: WidgetHost) {
    self.host = host
    pointer = Pointer(machine: host.desktop.machine)
    gesture = Controller(gtk_gesture_drag_new(), on: host.widget)
    // The host may close, and go, in the middle of any of these.
    gesture.on("drag-begin") { [self, host] in press(at: $0.point(0), in: host) }
    gesture.on("drag-update") { [self, host] in
      pointer.move(to: host.place(at: $0.point(0).offset(by: lastPress?.point ?? .zero)).point)
    }
    gesture.on("drag-end") { [self] _ in pointer.release() }
    gesture.on("cancel") { [self] _ in pointer.cancel() }
    // A button that claims a click keeps the release to itself, and the gesture would then ignore the next press.
    gesture.on("sequence-state-changed") { [gesture] in
      guard $0.enumeration(1) == GTK_EVENT_SEQUENCE_DENIED.rawValue else { return }
      MainLoopClock.shared.schedule(after: 0) { gtk_event_controller_reset(gesture.object?.opaque) }
    }
    pointer.onHold = { [weak self] in self?.claimPress() }

    let wheel = Controller(
      gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(rawValue: 3)), on: host.widget)
    wheel.on("scroll") { [self] in $0.setResult(scroll(by: $0.point(0), with: wheel)) }
    others = [wheel]
    listenForKeys(on: host.widget)
  }

  /// Takes the keys of a widget, and of those inside it that have no use for them.
  func listenForKeys(on widget: Object) {
    let keys = Controller(gtk_event_controller_key_new(), on: widget)
    keys.on("key-pressed") { [host] in
      $0.setResult(
        host.desktop.keyboard.press($0.uint(0), code: $0.uint(1), modifiers: keys.modifiers, in: host))
    }
    keys.on("key-released") { [host] in host.desktop.keyboard.release(code: $0.uint(1)) }
    let focus = Controller(gtk_event_controller_focus_new(), on: widget)
    for signal in ["enter", "leave"] { focus.on(signal) { [host] _ in host.window.setNeedsFrame() } }
    others += [keys, focus]
  }

  func detach() {
    pointer.cancel()
    for controller in [gesture] + others { controller.remove() }
  }

  var surface: OpaquePointer? { gtk_widget_get_native(host.widget.cast()).flatMap(gtk_native_get_surface) }

  /// The device that is pressing, or else the mouse.
  var device: OpaquePointer? {
    gtk_gesture_get_device(gesture.object?.opaque)
      ?? gdk_seat_get_pointer(gdk_display_get_default_seat(host.desktop.display.opaque))
  }

  /// Where the pointer is now.
  var pointerPlace: Place? {
    guard let native = gtk_widget_get_native(host.widget.cast()) else { return nil }
    var (x, y, left, top) = (0.0, 0.0, 0.0, 0.0)
    gdk_surface_get_device_position(surface, device, &x, &y, nil)
    gtk_native_get_surface_transform(native, &left, &top)
    let isKnown = gtk_widget_translate_coordinates(
      UnsafeMutablePointer(native), host.widget.cast(), x - left, y - top, &x, &y)
    return isKnown != 0 ? host.place(at: CGPoint(x: x, y: y)) : nil
  }

  /// Makes each gesture that saw the press forget it. GDK's drag swallows the release that would end it, and a
  /// button would then miss its next click.
  func surrenderPointer() {
    claimPress()
    let point = lastPress?.point ?? .zero
    let pressed = gtk_widget_pick(
      host.widget.cast(), Double(point.x), Double(point.y), GtkPickFlags(rawValue: 0))
    for widget in sequence(first: pressed ?? host.widget.cast(), next: { gtk_widget_get_parent($0) }) {
      let controllers = Object(owning: gtk_widget_observe_controllers(widget))?.listItems ?? []
      for controller in controllers where controller.isInstance(of: gtk_gesture_get_type()) {
        gtk_event_controller_reset(controller.opaque)
      }
    }
  }

  private func claimPress() { gtk_gesture_set_state(gesture.object?.opaque, GTK_EVENT_SEQUENCE_CLAIMED) }

  private func press(at point: CGPoint, in host: WidgetHost) {
    let now = host.desktop.clock.now
    let earlier = lastPress.flatMap {
      now - $0.time < host.desktop.settings.doubleClickInterval
        && hypot($0.point.x - point.x, $0.point.y - point.y) < 5 ? $0.count : nil
    }
    lastPress = (point, now, (earlier ?? 0) + 1)
    guard host.willPress() else { return }
    pointer.press(
      at: host.place(at: point), modifiers: gesture.modifiers, clickCount: (earlier ?? 0) + 1,
      isFinger: gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN)
  }

  private func scroll(by delta: CGPoint, with wheel: Controller) -> Bool {
    guard let place = pointerPlace else { return false }
    let isWheel = gtk_event_controller_scroll_get_unit(wheel.object?.opaque) == GDK_SCROLL_UNIT_WHEEL
    let distance = delta.scaled(by: isWheel ? Self.wheelStep : Self.touchpadFactor)
    return place.window.scroll(
      by: wheel.modifiers.contains(.shift) ? CGPoint(x: distance.y, y: distance.x) : distance, at: place.point
    )
  }
}
