internal import DragKitCGTK
import DragKitSystem
import DragKitViews

/// Follows the modifier keys, of which a drag's widgets get no events.
@MainActor
final class ModifierKeys {
  private let keyboard: Object<GdkDevice>?
  private var changes: SignalHandler?

  init(on display: Display, onChange: @escaping () -> Void) {
    keyboard = Object(
      retaining: gdk_display_get_default_seat(display.gdkDisplay).flatMap(gdk_seat_get_keyboard))
    changes = keyboard?.observe("notify::modifier-state") { _ in onChange() }
  }

  var held: UIKeyModifierFlags {
    keyboard.map { UIKeyModifierFlags(gdk_device_get_modifier_state($0.gdkDevice)) } ?? []
  }
}
