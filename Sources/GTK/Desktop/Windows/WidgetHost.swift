internal import DragKitCGTK
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Ties a `UIWindow` to the widget whose input and drops it gets. Subclasses put it on screen.
@MainActor
class WidgetHost: WindowHost {
  let window: UIWindow
  let desktop: Desktop
  let widget: Widget
  private(set) lazy var input = WidgetInput(for: self)
  private var receiver: DropReceiver?
  private var scaleChanges: SignalHandler?

  init(of window: UIWindow, in widget: Widget, on desktop: Desktop) {
    self.window = window
    self.widget = widget
    self.desktop = desktop
    _ = input
    receiver = DropReceiver(for: self)
    scaleChanges = widget.object.observe("notify::scale-factor") { _ in window.hostTraitsDidChange() }
    desktop.add(self)
  }

  /// Whether the user can see and use the widget.
  var isShown: Bool {
    widget.isMapped && gtk_widget_is_sensitive(widget.pointer) != 0
  }

  var traits: UITraitCollection {
    UITraitCollection(
      style: desktop.settings.style, scale: CGFloat(gtk_widget_get_scale_factor(widget.pointer)))
  }

  var hasKeyboard: Bool {
    widget.containsFocus && widget.toplevel?.isActiveWindow == true
  }

  var isEmbedded: Bool { true }

  /// The widget that hears presses and the wheel for this host: its own, or one around it.
  var pointerWidget: Widget { widget }

  /// Turns a point of the widget into one of the window.
  func position(at point: CGPoint) -> WindowPosition { WindowPosition(point, in: window) }

  /// Is called when the main button goes down, and returns whether the views should hear of it.
  func willPress(at point: CGPoint) -> Bool {
    takeKeyboard()
    return true
  }

  /// Is called when the views have heard the last of that press.
  func didRelease() {}

  func keyPressed(_ key: UIKey, isRepeat: Bool) -> Bool {
    desktop.keyboard.press(key, in: window, isRepeat: isRepeat)
  }

  func keyReleased() {}

  /// Is called when GTK's focus has come or gone.
  func keyboardDidChange() { window.setNeedsFrame() }

  var visibleArea: CGRect? { nil }

  var placement: WindowPlacement? {
    guard isEmbedded, let toplevel = widget.toplevel else { return nil }
    let corner = widget.bounds(in: toplevel).origin
    return WindowPlacement(
      in: toplevel, whoseAreaIs: toplevel.bounds(in: toplevel).offsetBy(dx: -corner.x, dy: -corner.y))
  }

  var enclosingView: UIView? {
    widget.ancestry.dropFirst().lazy.compactMap { Subclass.owner(WidgetView.self, of: $0.pointer) }.first
  }

  func reveal(_ area: CGRect) {}

  func setNeedsFrame() {}

  func update(raising: Bool) {}

  func takeKeyboard() {
    focus(widget)
  }

  /// Moves GTK's focus to a widget, unless it is inside that already.
  func focus(_ target: Widget) {
    if !target.containsFocus { gtk_widget_grab_focus(target.pointer) }
    // A drag that goes from one of the app's windows to another brings that one forward.
    if desktop.keyboard.isDragging, let toplevel = widget.toplevel, !toplevel.isActiveWindow {
      gtk_window_present(toplevel.gtkWindow)
    }
  }

  func announce(_ text: String) {}

  func offerToInputMethod(_ key: UIKey) -> Bool { false }

  func resetInputMethod() {}

  func textInputDidChange() {}

  func openWindowForSheet(size: CGSize) -> UIWindow? { nil }

  /// Stops all input. This may be called from inside any of GTK's signals, so the widgets outlast that.
  func close() {
    MainLoop.afterCurrentEvent { [ancestry = widget.ancestry] in withExtendedLifetime(ancestry) {} }
    scaleChanges = nil
    input.detach()
    receiver.take()?.detach()
    desktop.forget(self)
  }
}
