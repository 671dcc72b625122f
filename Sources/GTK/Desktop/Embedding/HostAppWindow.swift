internal import DragKitCGTK
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// A GTK app's own window, as the test driver works it.
final class HostAppWindow: ForeignWindow {
  /// How long GTK may take to draw a frame. It draws none for a window that a compositor hides.
  private static let timeout = Duration.seconds(2)

  private let toplevel: Widget
  private let desktop: Desktop

  /// Shows the window that a widget is in, or a new one around it.
  init(showing widget: Widget, on desktop: Desktop) {
    self.desktop = desktop
    StarvationWatch.isExcused = true
    toplevel = widget.toplevel ?? Self.makeWindow(around: widget.ancestry.last ?? widget)
    if !toplevel.isMapped { gtk_window_present(toplevel.gtkWindow) }
  }

  private static func makeWindow(around widget: Widget) -> Widget {
    guard let window = Widget(retaining: gtk_window_new()) else { preconditionFailure("GTK made no window.") }
    gtk_window_set_default_size(window.gtkWindow, 800, 600)
    gtk_window_set_child(window.gtkWindow, widget.pointer)
    return window
  }

  var windows: [UIWindow] {
    let hosts = desktop.hosts.filter { $0.widget.toplevel == toplevel && $0.isShown }
    return hosts.sorted { $0.widget.indexPath.lexicographicallyPrecedes($1.widget.indexPath) }.map(\.window)
  }

  func catchUp() {
    guard let clock = toplevel.frameClock else { return }
    var isDrawn = false
    let watch = clock.observe("after-paint") { _ in isDrawn = true }
    gdk_frame_clock_request_phase(clock.gdkFrameClock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT)
    withExtendedLifetime(watch) {
      MainLoop.run(atMost: Self.timeout) { isDrawn && gtk_widget_get_width(toplevel.pointer) > 0 }
    }
  }

  func points(under point: CGPoint, in window: UIWindow) -> [(window: UIWindow, point: CGPoint)] {
    desktop.positions(at: point.offset(by: origin(of: window)), in: toplevel).map { ($0.window, $0.point) }
  }

  func render(around window: UIWindow) -> (node: RenderNode?, size: CGSize, origin: CGPoint) {
    let picture = WidgetPicture(of: toplevel)
    return (picture.node, picture.size, origin(of: window).relative(to: toplevel.bounds(in: toplevel).origin))
  }

  private func origin(of window: UIWindow) -> CGPoint {
    desktop.hosts.first { $0.window === window }?.widget.bounds(in: toplevel).origin ?? .zero
  }
}
