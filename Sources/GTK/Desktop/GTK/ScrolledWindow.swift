internal import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// A `GtkScrolledWindow`.
@MainActor
struct ScrolledWindow: Scroller {
  let widget: Widget
  private let object: Object<GtkScrolledWindow>

  init?(_ widget: Widget) {
    guard let object = widget.object.as(GtkScrolledWindow.self) else { return nil }
    self.object = object
    self.widget = widget
  }

  /// What can be seen of it, in the coordinates of its GTK window.
  var scrollingArea: CGRect { widget.ancestry.last.map(widget.visibleArea) ?? .null }

  var contentOffset: CGPoint {
    CGPoint(x: gtk_adjustment_get_value(across), y: gtk_adjustment_get_value(down))
  }

  var offsetRange: CGRect {
    let least = CGPoint(x: gtk_adjustment_get_lower(across), y: gtk_adjustment_get_lower(down))
    let most = CGPoint(
      x: gtk_adjustment_get_upper(across) - gtk_adjustment_get_page_size(across),
      y: gtk_adjustment_get_upper(down) - gtk_adjustment_get_page_size(down))
    return CGRect(x: least.x, y: least.y, width: max(0, most.x - least.x), height: max(0, most.y - least.y))
  }

  @discardableResult
  func scroll(by distance: CGPoint) -> CGPoint {
    let start = contentOffset
    gtk_adjustment_set_value(across, Double(start.x + distance.x))
    gtk_adjustment_set_value(down, Double(start.y + distance.y))
    return contentOffset.relative(to: start)
  }

  /// Scrolls as little as brings an area, in its own coordinates, into sight. One that is too large then fills it.
  func reveal(_ area: CGRect) {
    func distance(from start: CGFloat, to end: CGFloat, in length: Int32) -> CGFloat {
      let choices = [start, end - CGFloat(length)].sorted()
      return min(max(0, choices[0]), choices[1])
    }
    scroll(
      by: CGPoint(
        x: distance(from: area.minX, to: area.maxX, in: gtk_widget_get_width(widget.pointer)),
        y: distance(from: area.minY, to: area.maxY, in: gtk_widget_get_height(widget.pointer))))
  }

  private var across: UnsafeMutablePointer<GtkAdjustment>? {
    gtk_scrolled_window_get_hadjustment(object.gtkScrolledWindow)
  }
  private var down: UnsafeMutablePointer<GtkAdjustment>? {
    gtk_scrolled_window_get_vadjustment(object.gtkScrolledWindow)
  }
}

private enum GtkScrolledWindow: OpaqueClass { static let type = gtk_scrolled_window_get_type() }
extension Object<GtkScrolledWindow> {
  fileprivate var gtkScrolledWindow: OpaquePointer { OpaquePointer(raw) }
}
