internal import DragKitCGTK
import DragKitSessions
import DragKitViews
import Foundation

/// What has to be known of the keys across all widgets, since the focus may move while one is down.
@MainActor
final class KeyTracker {
  /// No desktop waits this long to repeat a key. Its release may have gone to a widget that is not ours.
  private static let longestRepeatDelay: TimeInterval = 1

  private unowned let desktop: Desktop
  private var held: (code: UInt32, time: TimeInterval)?
  private var clickWatch: EventController?

  init(on desktop: Desktop) { self.desktop = desktop }

  /// Handles a key going down in a host, and returns whether there was a use for it.
  func press(_ value: UInt32, code: UInt32, modifiers: UIKeyModifierFlags, in host: WidgetHost) -> Bool {
    let now = desktop.clock.now
    let isRepeat = exchange(&held, with: (code, now)).map {
      $0.code == code && now - $0.time < Self.longestRepeatDelay
    }
    let key = UIKey(
      keyval: modifiers.contains(.control) ? latinValue(value, code: code) : value, modifiers: modifiers)
    // Keys that were typed while the window opened come before its first frame, and a drag goes by where things are.
    host.widget.layOutIfJustOpened()
    defer { watchForClicks(around: host) }
    return host.keyPressed(key, isRepeat: isRepeat == true)
  }

  func release(code: UInt32) {
    if held?.code == code { held = nil }
  }

  /// Shortcuts go by the Latin letter that a key has in another layout, as GTK's own do.
  private func latinValue(_ value: UInt32, code: UInt32) -> UInt32 {
    var values: UnsafeMutablePointer<guint>? = nil
    var count: Int32 = 0
    guard gdk_keyval_to_unicode(value) > 0x7F,
      gdk_display_map_keycode(desktop.display.gdkDisplay, code, nil, &values, &count) != 0
    else { return value }
    defer { g_free(values) }
    return UnsafeBufferPointer(start: values, count: Int(count)).first { (0x61...0x7A).contains($0) } ?? value
  }

  /// A click cancels a drag by keyboard, even one on a widget that is not ours.
  private func watchForClicks(around host: WidgetHost) {
    clickWatch.take()?.remove()
    guard desktop.keyboard.isDragging, let toplevel = host.widget.toplevel else { return }
    clickWatch = EventController(gtk_gesture_click_new(), on: toplevel, phase: GTK_PHASE_CAPTURE)
    clickWatch?.on("pressed") { [weak self] _ in
      self?.desktop.keyboard.cancelDrag()
      self?.clickWatch.take()?.remove()
    }
  }
}
