internal import DragKitCGTK
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Draws a `UIWindow` in a widget, and presents its views to screen readers.
class CanvasHost: WidgetHost {
  let canvas: Canvas
  private let proxies: ProxyTree?
  /// It is made when a text control first needs it, since it may load a module and call a service.
  private var inputMethod: (any KeyFiltering)?
  private var hover: EventController?
  private var rightClick: EventController?

  init(showing window: UIWindow, on desktop: Desktop) {
    canvas = Canvas(naturalSize: window.bounds.size)
    proxies = ProxyTree(of: window, in: canvas.widget)
    super.init(of: window, in: canvas.widget, on: desktop)
    canvas.render = window.renderFrame
    canvas.onResize = { window.frame.size = $0 }
    canvas.onTab = { isBackwards in
      window.setFocus(on: nil, showingRing: true)
      return window.moveFocus(backwards: isBackwards)
    }
    canvas.invisibleChild = proxies?.root.widget
    gtk_widget_set_focusable(widget.pointer, 1)
    hover = EventController(gtk_event_controller_motion_new(), on: widget)
    hover?.on("motion") { [weak self] in
      self?.chooseCursor(at: $0.point(0))
      (window.subviews.last as? any HoverFollowing)?.pointerDidMove(to: $0.point(0))
    }
    listenForRightClicks()
  }

  override func setNeedsFrame() {
    canvas.setNeedsFrame()
    proxies?.setNeedsUpdate()
  }

  override func announce(_ text: String) { proxies?.announce(text) }

  override func offerToInputMethod(_: UIKey) -> Bool { inputMethod?.filter(input.keyEvent) == true }

  override func keyReleased() { _ = inputMethod?.filter(input.keyEvent) }

  override func resetInputMethod() { inputMethod?.reset() }

  override func textInputDidChange() {
    if inputMethod == nil, window.textInput != nil {
      inputMethod = desktop.services?.makeInputMethod(for: window, in: widget)
    }
    inputMethod?.setNeedsUpdate()
  }

  override func keyboardDidChange() {
    super.keyboardDidChange()
    // GTK has yet to finish moving the focus.
    desktop.clock.schedule(after: 0) { [window] in window.textInput?.keyboardDidChange() }
  }

  private func listenForRightClicks() {
    guard let menus = window as? any ContextMenuShowing else { return }
    let click = EventController(gtk_gesture_click_new(), on: pointerWidget)
    gtk_gesture_single_set_button(
      click.as(GtkGestureSingle.self)?.gtkGestureSingle, guint(GDK_BUTTON_SECONDARY))
    click.on("pressed") { [unowned self] in
      takeKeyboard()
      menus.showContextMenu(at: pointerWidget.convert($0.point(1), to: widget))
    }
    rightClick = click
  }

  private func chooseCursor(at point: CGPoint) {
    let view = window.view(at: point)
    let isOverText =
      !(view is any PointerCapturing)
      && view?.ancestry.contains { $0.textClient != nil && $0.canBecomeFirstResponder } == true
    guard isOverText != (gtk_widget_get_cursor(widget.pointer) != nil) else { return }
    if isOverText {
      gtk_widget_set_cursor_from_name(widget.pointer, "text")
    } else {
      gtk_widget_set_cursor(widget.pointer, nil)
    }
  }

  override func close() {
    hover.take()?.remove()
    rightClick.take()?.remove()
    inputMethod.take()?.close()
    proxies?.close()
    canvas.render = nil
    canvas.onResize = nil
    canvas.onTab = nil
    canvas.invisibleChild = nil
    super.close()
  }
}

private enum GtkGestureSingle: OpaqueClass { static let type = gtk_gesture_single_get_type() }
extension Object<GtkGestureSingle> { fileprivate var gtkGestureSingle: OpaquePointer { OpaquePointer(raw) } }
