package import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import Foundation

/// One reference to a `GtkWidget`.
@MainActor
package struct Widget: Hashable {
  package let object: Object<GtkWidget>

  package init(_ object: Object<GtkWidget>) { self.object = object }

  /// A floating widget stays so, since the first reference to it is its maker's to give.
  package init?(retaining pointer: UnsafeMutablePointer<GtkWidget>?) {
    guard let object = Object(retaining: pointer) else { return nil }
    self.object = object
  }

  package nonisolated func hash(into hasher: inout Hasher) { hasher.combine(object) }

  package nonisolated static func == (left: Widget, right: Widget) -> Bool { left.object == right.object }

  package var pointer: UnsafeMutablePointer<GtkWidget> { object.pointer }

  /// Is `nil` unless the widget is a window.
  var gtkWindow: UnsafeMutablePointer<GtkWindow>? { object.as(GtkWindow.self)?.pointer }

  /// This widget and each around it, from the inside out.
  var ancestry: [Widget] { Array(sequence(first: self, next: \.parent)) }

  var parent: Widget? { Widget(retaining: gtk_widget_get_parent(pointer)) }

  package var children: [Widget] {
    guard let first = Widget(retaining: gtk_widget_get_first_child(pointer)) else { return [] }
    return Array(sequence(first: first) { Widget(retaining: gtk_widget_get_next_sibling($0.pointer)) })
  }

  var cssName: String { String(cString: gtk_widget_get_css_name(pointer)) }

  /// Its place among its siblings, after that of each widget around it.
  var indexPath: [Int] {
    ancestry.reversed().map { widget in
      sequence(first: widget.pointer) { gtk_widget_get_prev_sibling($0) }.count { _ in true }
    }
  }

  var isMapped: Bool { gtk_widget_get_mapped(pointer) != 0 }

  var isRightToLeft: Bool { gtk_widget_get_direction(pointer) == GTK_TEXT_DIR_RTL }

  var frameClock: Object<GdkFrameClock>? { Object(retaining: gtk_widget_get_frame_clock(pointer)) }

  /// The window or popover that the widget is in.
  var native: Widget? { Object<GtkNative>(retaining: gtk_widget_get_native(pointer)).map { Widget($0.base) } }

  /// The surface of the window or popover that the widget is in.
  var surface: Object<GdkSurface>? {
    Object(retaining: gtk_widget_get_native(pointer).flatMap(gtk_native_get_surface))
  }

  /// Whether the widget's window is drawn with no GPU.
  var isDrawnByCairo: Bool {
    let renderer = Object<GskRenderer>(
      retaining: gtk_widget_get_native(pointer).flatMap(gtk_native_get_renderer))
    return renderer?.isInstance(of: gsk_cairo_renderer_get_type()) == true
  }

  /// The GTK window that the widget is in.
  var toplevel: Widget? {
    let root = Object<GtkNative>(retaining: gtk_widget_get_root(pointer))
    return root?.as(GtkWindow.self).map { Widget($0.base) }
  }

  /// Returns this widget's area, border included, in another's coordinates.
  func bounds(in other: Widget) -> CGRect {
    var area = graphene_rect_t()
    guard gtk_widget_compute_bounds(pointer, other.pointer, &area) != 0 else { return .zero }
    return CGRect(
      x: CGFloat(area.origin.x), y: CGFloat(area.origin.y), width: CGFloat(area.size.width),
      height: CGFloat(area.size.height))
  }

  /// Turns a point of this widget into one of another in the same window.
  func convert(_ point: CGPoint, to other: Widget) -> CGPoint {
    var x = Double(point.x)
    var y = Double(point.y)
    gtk_widget_translate_coordinates(pointer, other.pointer, x, y, &x, &y)
    return CGPoint(x: x, y: y)
  }

  /// Turns a point of the `GdkSurface` that the widget is on into one of the widget.
  func point(fromSurface point: CGPoint) -> CGPoint? {
    guard let native = Object<GtkNative>(retaining: gtk_widget_get_native(pointer)) else { return nil }
    var left = 0.0
    var top = 0.0
    gtk_native_get_surface_transform(native.gtkNative, &left, &top)
    return Widget(native.base).convert(point.relative(to: CGPoint(x: left, y: top)), to: self)
  }

  /// Returns the innermost widget that takes input at a point of this one.
  func pick(at point: CGPoint) -> Widget? {
    Widget(retaining: gtk_widget_pick(pointer, Double(point.x), Double(point.y), GtkPickFlags(rawValue: 0)))
  }
}

extension GtkWidget: ObjectClass { package static let type = gtk_widget_get_type() }

extension GtkWindow: ObjectClass, DerivedClass {
  package typealias Base = GtkWidget
  package static let type = gtk_window_get_type()
}

enum GtkNative: OpaqueClass, DerivedClass {
  typealias Base = GtkWidget
  static let type = gtk_native_get_type()
}
extension Object<GtkNative> { fileprivate var gtkNative: OpaquePointer { OpaquePointer(raw) } }

enum GdkFrameClock: OpaqueClass { static let type = gdk_frame_clock_get_type() }
extension Object<GdkFrameClock> { var gdkFrameClock: OpaquePointer { OpaquePointer(raw) } }

private enum GskRenderer: OpaqueClass { static let type = gsk_renderer_get_type() }
