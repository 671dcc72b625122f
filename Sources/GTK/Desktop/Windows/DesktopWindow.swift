internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// The GTK window that shows a `UIWindow`.
final class DesktopWindow: CanvasHost {
  private let frame = Object(retaining: gtk_window_new())?.as(GtkWindow.self)
  private var closing: SignalHandler?
  private var activation: SignalHandler?

  override init(showing window: UIWindow, on desktop: Desktop) {
    super.init(showing: window, on: desktop)
    closing = frame?.observe("close-request") { request in
      request.setResult(true)
      window.isHidden = true
    }
    gtk_window_set_child(frame?.pointer, widget.pointer)
    gtk_widget_grab_focus(widget.pointer)
    if window.floats { openFloating() }
    update(raising: true)
  }

  override var isEmbedded: Bool { false }

  /// GTK gives a press to the widget that was under the pointer when that last moved. In a window that has opened
  /// under a resting pointer, that is the window itself, which had not been laid out.
  override var pointerWidget: Widget { frame.map { Widget($0.base) } ?? widget }

  override func update(raising: Bool) {
    if gtk_window_get_title(frame?.pointer).map(String.init(cString:)) != window.title {
      gtk_window_set_title(frame?.pointer, window.title)
    }
    if canvas.size != .zero, canvas.size != window.bounds.size { resize(to: window.bounds.size) }
    if raising { gtk_window_present(frame?.pointer) }
  }

  override func close() {
    closing = nil
    activation = nil
    super.close()
    // A drop may be on its way, whose source must hear that it was not taken.
    desktop.display.afterCatchingUp { [frame] in gtk_window_destroy(frame?.pointer) }
  }

  /// Tiling desktops float a window whose size is fixed when it opens. By the time it is active, they have decided.
  private func openFloating() {
    gtk_window_set_resizable(frame?.pointer, 0)
    activation = frame?.observe("notify::is-active") { [unowned self] _ in
      gtk_window_set_resizable(frame?.pointer, 1)
    }
  }

  /// A window's size includes its title bar when GTK draws that.
  private func resize(to size: CGSize) {
    let titleBar = gtk_widget_get_height(frame?.base.pointer) - Int32(canvas.size.height)
    gtk_window_set_default_size(
      frame?.pointer, Int32(widgetLength: size.width), Int32(widgetLength: size.height) + titleBar)
  }
}
