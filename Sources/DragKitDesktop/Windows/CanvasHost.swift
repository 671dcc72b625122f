internal import DragKitCGTK

/// Draws a `UIWindow` in a widget, and presents its views to screen readers.
class CanvasHost: WidgetHost {
  let canvas: Canvas
  private let proxies: ProxyTree?

  init(showing window: UIWindow, on desktop: Desktop) {
    canvas = Canvas(naturalSize: window.bounds.size)
    proxies = ProxyTree(of: window, in: canvas.widget)
    super.init(of: window, in: canvas.widget, on: desktop)
    canvas.render = window.renderFrame
    canvas.onResize = { window.frame.size = $0 }
    canvas.onTab = { isBackwards in
      window.setFocus(on: nil, showingRing: true)
      return window.moveFocus(backwards: isBackwards)
    }
    canvas.invisibleChild = proxies?.root.widget
    gtk_widget_set_focusable(widget.pointer, 1)
  }

  override func setNeedsFrame() {
    canvas.setNeedsFrame()
    proxies?.setNeedsUpdate()
  }

  override func announce(_ text: String) { proxies?.announce(text) }

  override func close() {
    proxies?.close()
    canvas.render = nil
    canvas.onResize = nil
    canvas.onTab = nil
    canvas.invisibleChild = nil
    super.close()
  }
}
