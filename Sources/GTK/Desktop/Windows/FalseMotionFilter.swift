internal import DragKitCGTK
import DragKitSystem

/// Keeps the moves that GDK makes up from reaching any gesture, unless the button is up by all accounts.
///
/// After a layout GDK asks the display where the pointer is, and delivers the answer as a move. The answer can be
/// ahead of the events that wait in the queue. If the button has come up meanwhile, each gesture takes the move as a
/// sign that it has missed the release, and the click is lost. If the next press has begun, the click becomes a drag.
///
/// Our animations lay a window out at each frame, so the filter covers the app's own widgets there too.
@MainActor
final class FalseMotionFilter {
  private static let mark = "dragkit-false-motion-filter"

  private var isButtonDown = false

  /// Gives a filter to each window or popover that a widget is ever shown in. It stays as long as that does.
  static func cover(windowsOf widget: Widget) -> SignalHandler {
    install(around: widget)
    return widget.object.observe("realize") { _ in install(around: widget) }
  }

  private static func install(around widget: Widget) {
    guard let native = widget.native, let object = native.object.as(GObject.self),
      g_object_get_data(object.pointer, mark) == nil, let controller = gtk_event_controller_legacy_new()
    else { return }
    let filter = FalseMotionFilter()
    SignalHandler.connect("event", of: UnsafeMutableRawPointer(controller)) {
      $0.setResult(filter.stops(OpaquePointer($0.pointer(0))))
    }
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
    gtk_widget_add_controller(native.pointer, controller)
    g_object_set_data(object.pointer, mark, UnsafeMutableRawPointer(controller))
  }

  private func stops(_ event: OpaquePointer?) -> Bool {
    let claimsButton = gdk_event_get_modifier_state(event).rawValue & GDK_BUTTON1_MASK.rawValue != 0
    switch gdk_event_get_event_type(event) {
    case GDK_BUTTON_PRESS:
      isButtonDown = true
    case GDK_BUTTON_RELEASE:
      isButtonDown = false
    case GDK_MOTION_NOTIFY where gdk_event_get_time(event) == GDK_CURRENT_TIME:
      return isButtonDown || claimsButton
    case GDK_MOTION_NOTIFY:
      // A drag swallows the release that ends it.
      isButtonDown = claimsButton
    default:
      break
    }
    return false
  }
}
