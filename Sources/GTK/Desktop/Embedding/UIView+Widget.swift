internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

extension UIViewController {
  /// Returns a new `GtkWidget` that shows the controller's view, for a GTK app to put in a window of its own.
  ///
  ///     gtk_box_append(box, list.makeWidget().assumingMemoryBound(to: GtkWidget.self))
  ///
  /// As from GTK's own constructors, the reference is floating. The widget asks for `naturalSize`, expands to
  /// fill more, and keeps the controller until it is destroyed.
  public func makeWidget(naturalSize: CGSize = CGSize(width: 240, height: 240)) -> UnsafeMutableRawPointer {
    let desktop = Desktop.ofHostApp
    // The box is the app's alone to keep, so its end shows when the app has finished with the view.
    guard let box = Object(retaining: gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))?.as(GtkBox.self) else {
      preconditionFailure("GTK could not make a GtkBox.")
    }
    let window = UIWindow(frame: CGRect(origin: .zero, size: naturalSize))
    window.backgroundColor = nil
    window.rootViewController = self
    window.open(on: desktop) {
      let host = CanvasHost(showing: $0, on: desktop)
      gtk_widget_set_hexpand(host.widget.pointer, 1)
      gtk_widget_set_vexpand(host.widget.pointer, 1)
      gtk_box_append(box.pointer, host.widget.pointer)
      return host
    }
    SignalHandler.connect("destroy", of: box.raw) { _ in
      window.isHidden = true
      window.rootViewController = nil
    }
    return box.raw
  }
}

extension UIView {
  /// Returns a new `GtkWidget` that shows the view, and asks for the view's present size.
  ///
  /// See ``UIViewController/makeWidget(naturalSize:)``.
  public func makeWidget() -> UnsafeMutableRawPointer {
    let controller = next as? UIViewController ?? UIViewController()
    controller.view = self
    return bounds.isEmpty ? controller.makeWidget() : controller.makeWidget(naturalSize: bounds.size)
  }
}

extension GtkBox: ObjectClass { static let type = gtk_box_get_type() }
