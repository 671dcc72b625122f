internal import DragKitCGTK
import DragKitSessions
import DragKitSystem

/// Has Tab stop at the adopted boxes of one window.
///
/// Tab passes a `GtkBox` by, even one that is focusable, since its class only ever offers the focus to its children.
/// So when the window has moved its focus, a box that it has passed takes that.
@MainActor
final class BoxTabStops {
  private let toplevel: Widget
  private var boxes = WeakList<WidgetView>()
  private var handlers: [SignalHandler] = []
  /// Where the focus was before the move that is under way.
  private var start: Widget?

  init(in toplevel: Widget) {
    self.toplevel = toplevel
    handlers = [
      toplevel.object.observe("move-focus") { [weak self] in self?.focusWillMove($0.enumeration(0)) },
      toplevel.object.observe("move-focus", isAfterDefault: true) { [weak self] in
        self?.focusDidMove($0.enumeration(0))
      },
    ]
  }

  func add(_ box: WidgetView) { boxes.insert(box) }

  private var stops: [(view: WidgetView, widget: Widget)] {
    boxes.objects.compactMap { view in
      guard let widget = view.liveWidget, widget.toplevel == toplevel, widget.isMapped,
        gtk_widget_get_focusable(widget.pointer) != 0, gtk_widget_is_sensitive(widget.pointer) != 0
      else { return nil }
      return (view, widget)
    }
  }

  /// Going back from a box, GTK would go to the last widget inside it.
  private func focusWillMove(_ direction: Int) {
    start = toplevel.windowsFocus
    guard direction == GTK_DIR_TAB_BACKWARD.rawValue, let start, stops.contains(where: { $0.widget == start })
    else {
      return
    }
    gtk_widget_set_can_focus(start.pointer, 0)
  }

  private func focusDidMove(_ direction: Int) {
    let isBackward = direction == GTK_DIR_TAB_BACKWARD.rawValue
    guard isBackward || direction == GTK_DIR_TAB_FORWARD.rawValue else { return }
    let start = start.take()
    if isBackward, let start { gtk_widget_set_can_focus(start.pointer, 1) }
    guard let (view, widget) = firstStop(after: start, upTo: toplevel.windowsFocus, isBackward: isBackward)
    else {
      return
    }
    // A viewport scrolls to the middle of a tall box that takes the focus. So the row is chosen first, and shown after.
    view.rowNavigator?.revealFocusedRow()
    gtk_widget_grab_focus(widget.pointer)
    view.rowNavigator?.revealFocusedRow()
  }

  /// Returns the first box that lies between two widgets, in the order of the window's widgets and round its end.
  private func firstStop(after start: Widget?, upTo end: Widget?, isBackward: Bool) -> (WidgetView, Widget)? {
    func precedes(_ one: [Int], _ other: [Int]) -> Bool {
      isBackward ? other.lexicographicallyPrecedes(one) : one.lexicographicallyPrecedes(other)
    }
    let ordered = stops.map { (stop: $0, path: $0.widget.indexPath) }.sorted { precedes($0.path, $1.path) }
    let onward = ordered.filter { box in start.map { precedes($0.indexPath, box.path) } ?? true }
    guard let end = end?.indexPath else { return (onward.first ?? ordered.first)?.stop }
    let ahead = ordered.filter { precedes($0.path, end) }
    let wentRound = start.map { !precedes($0.indexPath, end) } ?? false
    return (wentRound ? onward.first ?? ahead.first : onward.first { precedes($0.path, end) })?.stop
  }
}
