internal import DragKitCGTK

/// The GTK window that shows a `UIWindow`.
final class DesktopWindow: WindowHost {
  let window: UIWindow
  let input: WidgetInput
  private let desktop: Desktop
  private let frame: Object?
  private let canvas: Canvas
  private let receiver: DropReceiver
  private var handlers: [SignalHandler?] = []

  init(showing window: UIWindow, on desktop: Desktop) {
    (self.window, self.desktop) = (window, desktop)
    frame = Object(retaining: gtk_window_new())
    canvas = Canvas(naturalSize: window.bounds.size)
    input = WidgetInput(widget: canvas.widget, for: window, on: desktop)
    receiver = DropReceiver(input: input, on: desktop)
    canvas.render = window.renderFrame
    canvas.onResize = { window.frame.size = $0 }
    handlers = [
      canvas.widget.observe("notify::scale-factor") { _ in window.hostTraitsDidChange() },
      frame?.observe("close-request") { request in
        request.setResult(true)
        window.isHidden = true
      },
    ]
    gtk_widget_set_focusable(canvas.widget.cast(), 1)
    gtk_window_set_child(frame?.cast(), canvas.widget.cast())
    update(raising: true)
  }

  var traits: UITraitCollection { UITraitCollection(style: desktop.settings.style, scale: canvas.scale) }

  func setNeedsFrame() { canvas.setNeedsFrame() }

  func update(raising: Bool) {
    if gtk_window_get_title(frame?.cast()).map(String.init(cString:)) != window.title {
      gtk_window_set_title(frame?.cast(), window.title)
    }
    if canvas.size != .zero, canvas.size != window.bounds.size { resize(to: window.bounds.size) }
    if raising { gtk_window_present(frame?.cast()) }
  }

  func close() {
    (handlers, canvas.render, canvas.onResize) = ([], nil, nil)
    input.detach()
    receiver.detach()
    gtk_window_destroy(frame?.cast())
    desktop.forget(self)
  }

  /// A window's size includes its title bar when GTK draws that.
  private func resize(to size: CGSize) {
    let titleBar = gtk_widget_get_height(frame?.cast()) - Int32(canvas.size.height)
    gtk_window_set_default_size(
      frame?.cast(), Int32(min(size.width, 16384)), Int32(min(size.height, 16384)) + titleBar)
  }
}
