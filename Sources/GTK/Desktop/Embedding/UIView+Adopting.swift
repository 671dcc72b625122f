internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

extension UIView {
  /// Returns the view that stands for a `GtkWidget`, in an app that has its own windows and main loop.
  ///
  ///     UIView.adopting(button).draggable("Hello")
  ///
  /// The widget keeps the view and its interactions, and lets them go when it is destroyed. Its own clicks
  /// and scrolling go on as before. From the first call, GLib's main loop runs the main queue too.
  public static func adopting(_ widget: UnsafeMutableRawPointer) -> WidgetView {
    guard let object = Object<GtkWidget>(checking: widget) else {
      preconditionFailure("UIView.adopting needs a pointer to a GtkWidget.")
    }
    _ = Desktop.ofHostApp
    return Subclass.owner(WidgetView.self, of: widget) ?? WidgetView(adopting: object)
  }

  /// Returns the view that stands for a `GtkWidget` whose pointer has no type.
  public static func adopting(_ widget: OpaquePointer) -> WidgetView {
    adopting(UnsafeMutableRawPointer(widget))
  }
}
