internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation
import Synchronization

/// A GTK widget that shows a render node, and asks for a new one only when told or while it animates.
@MainActor
final class Canvas {
  private struct Reference {
    weak var canvas: Canvas?
  }

  private static let subclass = Subclass("DragKitCanvas", of: gtk_widget_get_type()) { widgetClass, _ in
    guard let widgetClass = widgetClass?.assumingMemoryBound(to: GtkWidgetClass.self) else { return }
    gtk_widget_class_set_css_name(widgetClass, "dragkit")
    widgetClass.pointee.snapshot = { widget, snapshot in Canvas.of(widget)?.draw(in: snapshot) }
    widgetClass.pointee.size_allocate = { widget, width, height, _ in
      Canvas.of(widget)?.allocate(width: width, height: height)
    }
    widgetClass.pointee.focus = { widget, direction in
      Canvas.of(widget)?.enter(going: direction) == true ? 1 : 0
    }
    widgetClass.pointee.measure = { widget, orientation, _, minimum, natural, _, _ in
      let size = Canvas.of(widget)?.naturalSize ?? .zero
      minimum?.pointee = 0
      let length = orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height
      natural?.pointee = Int32(widgetLength: length)
    }
  }

  let widget = Widget(subclass.makeInstance(of: GtkWidget.self))
  var render: (() -> (node: RenderNode?, isAnimating: Bool))?
  var onResize: ((CGSize) -> Void)?
  /// Is called when Tab comes in from another widget, and returns whether there is anything to focus.
  var onTab: ((_ isBackwards: Bool) -> Bool)?
  /// A widget that lies over the canvas and is never drawn.
  var invisibleChild: Widget? {
    didSet {
      oldValue.map { gtk_widget_unparent($0.pointer) }
      invisibleChild.map { gtk_widget_set_parent($0.pointer, widget.pointer) }
    }
  }
  private let naturalSize: CGSize
  private var isDrawing = false
  private var isWaitingForTick = false

  init(naturalSize: CGSize) {
    self.naturalSize = naturalSize
    Subclass.attach(Reference(canvas: self), to: widget.pointer)
    gtk_widget_set_overflow(widget.pointer, GTK_OVERFLOW_HIDDEN)
  }

  var size: CGSize {
    CGSize(
      width: Int(gtk_widget_get_width(widget.pointer)), height: Int(gtk_widget_get_height(widget.pointer)))
  }

  func setNeedsFrame() {
    // GTK forgets a request that is made while it draws.
    guard isDrawing else { return gtk_widget_queue_draw(widget.pointer) }
    guard !exchange(&isWaitingForTick, with: true) else { return }
    gtk_widget_add_tick_callback(
      widget.pointer,
      { widget, _, _ in
        Canvas.of(widget)?.isWaitingForTick = false
        gtk_widget_queue_draw(widget)
        return 0
      }, nil, nil)
  }

  private func allocate(width: Int32, height: Int32) {
    onResize?(CGSize(width: Int(width), height: Int(height)))
    guard let invisibleChild else { return }
    // GTK wants a widget measured first, and given no less than it asks for.
    var least = GtkRequisition()
    gtk_widget_get_preferred_size(invisibleChild.pointer, &least, nil)
    gtk_widget_allocate(invisibleChild.pointer, max(width, least.width), max(height, least.height), -1, nil)
  }

  /// The focus moves among the views by itself, so GTK asks from inside only when it should leave.
  private func enter(going direction: GtkDirectionType) -> Bool {
    !widget.containsFocus
      && onTab?([GTK_DIR_TAB_BACKWARD, GTK_DIR_UP, GTK_DIR_LEFT].contains(direction)) == true
  }

  private func draw(in snapshot: OpaquePointer?) {
    isDrawing = true
    defer { isDrawing = false }
    RenderNode.isDrawnByCairo.store(widget.isDrawnByCairo, ordering: .relaxed)
    guard let frame = render?() else { return }
    if let node = frame.node.flatMap(inSight) { gtk_snapshot_append_node(snapshot, node.pointer) }
    if frame.isAnimating { setNeedsFrame() }
  }

  /// With no GPU, GTK leaves out by itself what is clipped.
  private func inSight(_ node: RenderNode) -> RenderNode? {
    let scale = CGFloat(gtk_widget_get_scale_factor(widget.pointer))
    return widget.isDrawnByCairo ? node : node.cropped(to: CGRect(origin: .zero, size: size), scale: scale)
  }

  private static func of(_ widget: UnsafeMutablePointer<GtkWidget>?) -> Canvas? {
    Subclass.owner(Reference.self, of: widget)?.canvas
  }
}

extension Int32 {
  /// Converts any number to a length that a widget can have, rounding up.
  package init(widgetLength length: CGFloat) {
    self.init(saturating: length.bounded(to: 0...16384).rounded(.up))
  }
}
