internal import DragKitCGTK
import DragKitSystem
import Foundation

extension Widget {
  /// Whether the widget's parent lays it out. A filter or a list that has scrolled on may have hidden it.
  var takesRoom: Bool { Self.takesRoom(pointer) }

  var childrenTakingRoom: [Widget] {
    var found: [Widget] = []
    var next = gtk_widget_get_first_child(pointer)
    while let child = next {
      if Self.takesRoom(child), let widget = Widget(retaining: child) { found.append(widget) }
      next = gtk_widget_get_next_sibling(child)
    }
    return found
  }

  private static func takesRoom(_ widget: UnsafeMutablePointer<GtkWidget>) -> Bool {
    gtk_widget_get_child_visible(widget) != 0 && gtk_widget_get_visible(widget) != 0
  }

  /// Returns the part of this widget that scrollers and the like leave to be seen, in another's coordinates.
  func visibleArea(in other: Widget) -> CGRect {
    let clipping = ancestry.dropFirst().filter { gtk_widget_get_overflow($0.pointer) == GTK_OVERFLOW_HIDDEN }
    return clipping.reduce(bounds(in: other)) { $0.intersection($1.bounds(in: other)) }
  }

  /// Gives the widget the room that it has, a whole number of pixels away.
  func allocateAgain(movedBy offset: CGPoint = .zero) {
    var area = GtkAllocation()
    gtk_widget_get_allocation(pointer, &area)
    // That leaves out the widget's margins, which allocating takes off again.
    let start = gtk_widget_get_margin_start(pointer)
    let end = gtk_widget_get_margin_end(pointer)
    let top = gtk_widget_get_margin_top(pointer)
    area.x += Int32(offset.x) - (isRightToLeft ? end : start)
    area.y += Int32(offset.y) - top
    area.width += start + end
    area.height += top + gtk_widget_get_margin_bottom(pointer)
    // GTK wants a widget measured first.
    gtk_widget_measure(pointer, GTK_ORIENTATION_VERTICAL, area.width, nil, nil, nil, nil)
    gtk_widget_size_allocate(pointer, &area, -1)
  }

  /// The child of the window or popover that the widget is in, or that it is.
  var contentOfWindow: Widget? {
    ancestry.last { $0.parent?.object.isInstance(of: gtk_native_get_type()) == true }
  }

  /// Lays out all that has changed in the widget's window now, and not in the next frame.
  func layOutNow() {
    guard isMapped, let content = contentOfWindow, gtk_widget_get_width(content.pointer) > 0 else { return }
    content.allocateAgain()
  }

  /// Lays out the widget's window now if it has had no frame yet. Until then none of its widgets has a size.
  func layOutIfJustOpened() {
    guard isMapped, let toplevel, gtk_widget_get_width(toplevel.pointer) == 0 else { return }
    dragkit_window_lay_out(toplevel.pointer)
  }

  /// Scrolls each scroller around the widget as little as brings an area of it into sight.
  func reveal(_ area: CGRect) {
    for scroller in ancestry.dropFirst().compactMap(ScrolledWindow.init) {
      scroller.reveal(CGRect(origin: convert(area.origin, to: scroller.widget), size: area.size))
      layOutNow()
    }
  }
}
