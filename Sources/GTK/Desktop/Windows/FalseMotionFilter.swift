internal import DragKitCGTK
import DragKitSystem

/// Keeps the moves that GDK makes up from reaching any gesture, unless the button is up by all accounts.
///
/// After a layout GDK asks the display where the pointer is, and delivers the answer as a move. The answer can be
/// ahead of the events that wait in the queue. If the button has come up meanwhile, each gesture takes the move as a
/// sign that it has missed the release, and the click is lost. If the next press has begun, the click becomes a drag.
@MainActor
final class FalseMotionFilter {
  let controller: EventController
  private var isButtonDown = false

  init(on widget: Widget) {
    controller = EventController(gtk_event_controller_legacy_new(), on: widget, phase: GTK_PHASE_CAPTURE)
    controller.on("event") { [self] in $0.setResult(stops(OpaquePointer($0.pointer(0)))) }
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
