internal import DragKitCGTK
import DragKitCrossing
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Gives an adopted widget's drags, drops and keys to its view, and leaves the rest to the widget.
final class AdoptedHost: WidgetHost {
  private let view: WidgetView
  private let wasFocusable: Bool
  private var overlay: WindowCover?
  private var refresh: Timeout?
  private var unmapping: SignalHandler?
  private var opacity: CGFloat = 1

  init(of view: WidgetView, in window: UIWindow, widget: Widget, on desktop: Desktop) {
    self.view = view
    wasFocusable = gtk_widget_get_focusable(widget.pointer) != 0
    super.init(of: window, in: widget, on: desktop)
    unmapping = widget.object.observe("unmap") { [weak self] _ in self?.widgetWasHidden() }
    // A row of GTK's would take Space to select itself, and the list inside a column view the arrows of a drag.
    input.intercept { key, modifiers in
      let isSpace = key == GDK_KEY_space && modifiers.isEmpty
      return desktop.keyboard.isDragging || isSpace && view.adoptedRows?.focusedRow != nil
    }
  }

  // GTK tells nobody of a widget's new size, so the window catches up whenever it is about to be used.
  override var isShown: Bool {
    fitWindow()
    return super.isShown
  }

  override func position(at point: CGPoint) -> WindowPosition {
    WindowPosition(point.relative(to: fitWindow().origin), in: window)
  }

  override var hasKeyboard: Bool {
    // A widget that could always take the focus shows that in its theme's way.
    overlay?.hasFocus == true || !wasFocusable && isFocus && super.hasKeyboard
  }

  override var visibleArea: CGRect? {
    let corner = widget.bounds(in: widget).origin
    return widget.visibleArea(in: widget).offsetBy(dx: -corner.x, dy: -corner.y)
  }

  override func reveal(_ area: CGRect) {
    let corner = widget.bounds(in: widget).origin
    widget.reveal(area.offsetBy(dx: corner.x, dy: corner.y))
  }

  override func willPress(at point: CGPoint) -> Bool {
    guard !view.dragInteractions.isEmpty, view.adoptedRows?.willPress(at: point) != false else {
      return false
    }
    view.holdPicture()
    return true
  }

  override func didRelease() {
    view.releasePicture()
    view.adoptedRows?.didRelease()
  }

  override func keyPressed(_ key: UIKey, isRepeat: Bool) -> Bool {
    guard !desktop.keyboard.isDragging else { return super.keyPressed(key, isRepeat: isRepeat) }
    if overlay?.hasFocus == true { takeKeyboard() }
    // Text is typed, copied and pasted as ever.
    let editsText = [gtk_text_view_get_type(), gtk_editable_get_type()].contains(
      where: widget.object.isInstance)
    guard key.keyCode != .keyboardTab, !editsText else { return false }
    fitWindow()
    // Of the keys that come up from a widget inside this one, only a paste concerns it.
    window.setFocus(on: isFocus || view.adoptedRows?.focusedRow != nil ? view : nil, showingRing: true)
    return super.keyPressed(key, isRepeat: isRepeat)
  }

  /// During a drag the keys go to the cover, since the widget may be unable to take them, or use them itself.
  override func takeKeyboard() {
    if desktop.keyboard.isDragging, let cover = cover() { return focus(cover.widget) }
    if view.adoptedRows?.takeKeyboard() == true { return }
    // A widget that cannot take the focus leaves it where it is.
    if !widget.containsFocus, gtk_widget_grab_focus(widget.pointer) == 0, overlay?.hasFocus == true {
      gtk_widget_child_focus(widget.toplevel?.pointer, GTK_DIR_TAB_FORWARD)
    }
  }

  override func announce(_ text: String) { cover()?.announce(text) }

  /// The widget may be of any size, and what is drawn over it takes no clicks.
  override func openWindowForSheet(size: CGSize) -> UIWindow? {
    guard let toplevel = widget.toplevel, let platform = window.platform else { return nil }
    let sheet = UIWindow(frame: CGRect(origin: .zero, size: size))
    sheet.backgroundColor = nil
    sheet.open(on: platform) { SheetHost(showing: $0, over: toplevel, on: desktop) }
    return sheet
  }

  override func setNeedsFrame() {
    refresh = refresh ?? desktop.clock.schedule(after: 0) { [weak self] in self?.showChanges() }
  }

  override func close() {
    refresh.take()?.cancel()
    unmapping = nil
    gtk_widget_set_focusable(widget.pointer, wasFocusable ? 1 : 0)
    super.close()
    overlay.take()?.remove()
  }

  /// GTK does not tell a widget that a drag has left it when another page takes its place.
  private func widgetWasHidden() {
    if desktop.router.current != nil { desktop.router.leave(window) }
    setNeedsFrame()
  }

  private var isFocus: Bool { gtk_widget_is_focus(widget.pointer) != 0 }

  /// Returns the widget's area in its own coordinates, which begin inside its border and padding.
  @discardableResult
  private func fitWindow() -> CGRect {
    let area = widget.bounds(in: widget)
    if window.bounds.size != area.size { window.frame.size = area.size }
    return area
  }

  private func showChanges() {
    refresh = nil
    if view.alpha != opacity {
      opacity = view.alpha
      gtk_widget_set_opacity(widget.pointer, Double(opacity))
    }
    let isSource = !view.dragInteractions.isEmpty && view.adoptedRows?.takesFocus != true
    gtk_widget_set_focusable(widget.pointer, wasFocusable || isSource ? 1 : 0)
    if isSource { desktop.letTabReach(view) }
    if isFocus, let toplevel = widget.toplevel {
      fitWindow()
      window.setFocus(on: view, showingRing: gtk_window_get_focus_visible(toplevel.gtkWindow) != 0)
    }
    if window.renderFrame(over: view).node != nil || overlay != nil { cover()?.setNeedsFrame() }
  }

  private func cover() -> WindowCover? {
    guard overlay == nil, let toplevel = widget.toplevel else { return overlay }
    let cover = WindowCover(over: toplevel, alignedWith: widget) { [window, view] in
      window.renderFrame(over: view)
    }
    cover.onSilence = { [weak self] in if self?.overlay?.hasFocus == true { self?.takeKeyboard() } }
    input.listenForKeys(on: cover.widget)
    overlay = cover
    return cover
  }
}
