internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// A GTK event controller on a widget, with its signal handlers.
@MainActor
final class EventController {
  private let object: Object<GtkEventController>?
  private let widget: Widget
  private var handlers: [SignalHandler?] = []

  /// Adds a new controller to a widget.
  init(_ controller: OpaquePointer?, on widget: Widget, phase: GtkPropagationPhase = GTK_PHASE_BUBBLE) {
    self.widget = widget
    object = Object(retaining: controller)
    gtk_event_controller_set_propagation_phase(controller, phase)
    gtk_widget_add_controller(widget.pointer, controller)
  }

  /// Returns the controller as the class that it was made as, or an ancestor of that.
  func `as`<Class: ObjectClass>(_ type: Class.Type) -> Object<Class>? { object?.as(type) }

  /// Makes the controller forget the events that it has seen.
  func reset() { gtk_event_controller_reset(object?.gtkEventController) }

  func on(_ signal: String, _ handler: @escaping (SignalArguments) -> Void) {
    handlers.append(object?.observe(signal, handler))
  }

  /// The `GdkEvent` that is being handled.
  var event: OpaquePointer? { gtk_event_controller_get_current_event(object?.gtkEventController) }

  /// The time of the event that is being handled.
  var eventTime: UInt32 { gtk_event_controller_get_current_event_time(object?.gtkEventController) }

  /// The modifier keys of the event that is being handled.
  var modifiers: UIKeyModifierFlags {
    UIKeyModifierFlags(gtk_event_controller_get_current_event_state(object?.gtkEventController))
  }

  /// Stops the handlers, and leaves the controller on its widget.
  func silence() { handlers = [] }

  /// Stops the handlers at once. GTK may be in the middle of telling the controller something, so that goes later.
  func remove() {
    silence()
    MainLoop.afterCurrentEvent { [self] in
      guard gtk_event_controller_get_widget(object?.gtkEventController) != nil else { return }
      gtk_widget_remove_controller(widget.pointer, object?.gtkEventController)
    }
  }
}

enum GtkEventController: OpaqueClass { static let type = gtk_event_controller_get_type() }
extension Object<GtkEventController> { var gtkEventController: OpaquePointer { OpaquePointer(raw) } }

extension Widget {
  /// Every controller that the widget has, ours or not.
  var controllers: [Object<GtkEventController>] {
    Object<GListModel>(owning: gtk_widget_observe_controllers(pointer))?.items(of: GtkEventController.self)
      ?? []
  }

  /// Has the widget's own controllers get no events.
  package func turnOffControllers() {
    for controller in controllers {
      gtk_event_controller_set_propagation_phase(controller.gtkEventController, GTK_PHASE_NONE)
    }
  }
}

extension SignalArguments {
  /// The point whose coordinates are the argument at `index` and the next.
  func point(_ index: Int) -> CGPoint { CGPoint(x: double(index), y: double(index + 1)) }
}
