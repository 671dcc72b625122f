internal import DragKitCGTK

/// Ties a `UIWindow` to the widget whose input and drops it gets. Subclasses put it on screen.
@MainActor
class WidgetHost: WindowHost {
  let window: UIWindow
  let desktop: Desktop
  let input: WidgetInput
  private let receiver: DropReceiver
  private var scaleChanges: SignalHandler?

  init(of window: UIWindow, in widget: Object, on desktop: Desktop) {
    (self.window, self.desktop) = (window, desktop)
    input = WidgetInput(widget: widget, for: window, on: desktop)
    receiver = DropReceiver(input: input, on: desktop)
    scaleChanges = widget.observe("notify::scale-factor") { _ in window.hostTraitsDidChange() }
    desktop.add(self)
  }

  var widget: Object { input.widget }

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

  func setNeedsFrame() {}

  func update(raising: Bool) {}

  func takeKeyboard() {
    if !widget.containsFocus { gtk_widget_grab_focus(widget.cast()) }
    // Only a drag that is going from one of the app's windows to another brings that one forward.
    if !hasKeyboard, desktop.hosts.contains(where: \.hasKeyboard) {
      toplevel.map { gtk_window_present($0.cast()) }
    }
  }

  func announce(_ text: String) {}

  func close() {
    scaleChanges = nil
    input.detach()
    receiver.detach()
    desktop.forget(self)
  }
}
