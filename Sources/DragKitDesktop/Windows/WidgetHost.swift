internal import DragKitCGTK

/// Ties a `UIWindow` to the widget whose input and drops it gets. Subclasses put it on screen.
@MainActor
class WidgetHost: WindowHost {
  let window: UIWindow
  let desktop: Desktop
  let widget: Object
  private(set) lazy var input = WidgetInput(for: self)
  private var receiver: DropReceiver?
  private var scaleChanges: SignalHandler?

  init(of window: UIWindow, in widget: Object, on desktop: Desktop) {
    (self.window, self.widget, self.desktop) = (window, widget, desktop)
    _ = input
    receiver = DropReceiver(for: self)
    scaleChanges = widget.observe("notify::scale-factor") { _ in window.hostTraitsDidChange() }
    desktop.add(self)
  }

  /// Whether the user can see and use the widget.
  var isShown: Bool {
    gtk_widget_get_mapped(widget.cast()) != 0 && gtk_widget_is_sensitive(widget.cast()) != 0
  }

  var traits: UITraitCollection {
    UITraitCollection(
      style: desktop.settings.style, scale: CGFloat(gtk_widget_get_scale_factor(widget.cast())))
  }

  var hasKeyboard: Bool {
    widget.containsFocus && toplevel.map { gtk_window_is_active($0.cast()) != 0 } == true
  }

  var isEmbedded: Bool { true }

  /// The GTK window that the widget is in.
  var toplevel: Object? {
    Object(retaining: gtk_widget_get_root(widget.cast())).flatMap {
      $0.isInstance(of: gtk_window_get_type()) ? $0 : nil
    }
  }

  /// Turns a point of the widget into one of the window.
  func place(at point: CGPoint) -> Place { Place(point, in: window) }

  /// Is called when the main button goes down, and returns whether the views should hear of it.
  func willPress() -> Bool {
    takeKeyboard()
    return true
  }

  func keyPressed(_ key: UIKey, isRepeat: Bool) -> Bool {
    desktop.machine.keyPressed(key, in: window, isRepeat: isRepeat)
  }

  func setNeedsFrame() {}

  func update(raising: Bool) {}

  func takeKeyboard() {
    focus(widget)
  }

  /// Moves GTK's focus to a widget, unless it is inside that already.
  func focus(_ target: Object) {
    if !target.containsFocus { gtk_widget_grab_focus(target.cast()) }
    // A drag that goes from one of the app's windows to another brings that one forward.
    if desktop.machine.isKeyboardDragging, let toplevel, gtk_window_is_active(toplevel.cast()) == 0 {
      gtk_window_present(toplevel.cast())
    }
  }

  func announce(_ text: String) {}

  func close() {
    scaleChanges = nil
    input.detach()
    receiver.take()?.detach()
    desktop.forget(self)
  }
}
