internal import DragKitCGTK

/// A GTK event controller on a widget, with its signal handlers.
@MainActor
final class EventController {
  let object: Object?
  private let widget: Widget
  private var handlers: [SignalHandler?] = []

  /// Adds a new controller to a widget.
  init(_ controller: OpaquePointer?, on widget: Widget) {
    self.widget = widget
    object = Object(retaining: controller)
    gtk_widget_add_controller(widget.pointer, controller)
  }

  func on(_ signal: String, _ handler: @escaping (SignalArguments) -> Void) {
    handlers.append(object?.observe(signal, handler))
  }

  /// The `GdkEvent` that is being handled.
  var event: OpaquePointer? { gtk_event_controller_get_current_event(object?.opaque) }

  /// The modifier keys of the event that is being handled.
  var modifiers: UIKeyModifierFlags {
    UIKeyModifierFlags(gtk_event_controller_get_current_event_state(object?.opaque))
  }

  /// Stops the handlers, and leaves the controller on its widget.
  func silence() { handlers = [] }

  /// Stops the handlers at once. GTK may be in the middle of telling the controller something, so that goes later.
  func remove() {
    silence()
    MainLoop.afterCurrentEvent { [self] in
      guard gtk_event_controller_get_widget(object?.opaque) != nil else { return }
      gtk_widget_remove_controller(widget.pointer, object?.opaque)
    }
  }
}

extension Widget {
  /// Every `GtkEventController` that the widget has, ours or not.
  var controllers: [Object] { Object(owning: gtk_widget_observe_controllers(pointer))?.listItems ?? [] }
}

extension SignalArguments {
  /// The point whose coordinates are the argument at `index` and the next.
  func point(_ index: Int) -> CGPoint { CGPoint(x: double(index), y: double(index + 1)) }
}
