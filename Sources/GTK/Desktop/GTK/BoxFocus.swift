internal import DragKitCGTK
import DragKitSessions
import DragKitSystem

/// Tab passes a `GtkBox` by, even one that is focusable, since its class only ever offers the focus to its children.
@MainActor
enum BoxFocus {
  private typealias Method = @convention(c) (UnsafeMutablePointer<GtkWidget>?, GtkDirectionType) -> gboolean

  private static let boxMethod = widgetClass(of: gtk_box_get_type()).pointee.focus
  private static let usualMethod = widgetClass(of: gtk_widget_get_type()).pointee.focus

  /// Has Tab stop at the focusable boxes of a widget's class. Other boxes, and other widgets, stay as they are.
  static func letTabReach(_ widget: Widget) {
    guard widget.object.isInstance(of: gtk_box_get_type()) else { return }
    let type = widget.pointer.pointee.parent_instance.g_type_instance.g_class.pointee.g_type
    let methods = widgetClass(of: type)
    guard address(of: methods.pointee.focus) == address(of: boxMethod) else { return }
    methods.pointee.focus = { box, direction in
      let address = Int(bitPattern: box)
      return MainActor.assumeIsolated {
        BoxFocus.offerFocus(to: .init(bitPattern: address), going: direction)
      }
    }
  }

  private static func offerFocus(to box: UnsafeMutablePointer<GtkWidget>?, going direction: GtkDirectionType)
    -> gboolean
  {
    guard gtk_widget_get_focusable(box) != 0 else { return boxMethod?(box, direction) ?? 0 }
    // A viewport scrolls to the middle of a tall box that takes the focus. So the row is chosen first, and shown after.
    let rows = gtk_widget_is_focus(box) == 0 ? Subclass.owner(WidgetView.self, of: box)?.rowNavigator : nil
    rows?.revealFocusedRow()
    defer { rows?.revealFocusedRow() }
    return usualMethod?(box, direction) ?? 0
  }

  private static func widgetClass(of type: GType) -> UnsafeMutablePointer<GtkWidgetClass> {
    g_type_class_peek(type).assumingMemoryBound(to: GtkWidgetClass.self)
  }

  private static func address(of method: Method?) -> Int { unsafeBitCast(method, to: Int.self) }
}
