internal import DragKitCGTK
import Foundation

extension Widget {
  var isActiveWindow: Bool { gtk_window_is_active(gtkWindow) != 0 }

  /// The widget that has the focus of this one's window.
  var windowsFocus: Widget? { Widget(retaining: gtk_widget_get_root(pointer).flatMap(gtk_root_get_focus)) }

  /// Whether this widget, or one inside it, has its window's focus.
  package var containsFocus: Bool {
    guard let focus = windowsFocus else { return false }
    return focus == self || gtk_widget_is_ancestor(focus.pointer, pointer) != 0
  }

}
