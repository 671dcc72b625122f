internal import DragKitCGTK

/// Scrolls the `GtkScrolledWindow`s of one GTK app's window while any drag is held near their edges.
@MainActor
final class WindowAutoscroll {
  private let toplevel: Widget
  private unowned let desktop: Desktop
  private let autoscroll = Autoscroll()
  private let controllers: [EventController]

  private var closing: SignalHandler?

  /// Works until the window is closed, and then calls `onClose`.
  init(in toplevel: Widget, on desktop: Desktop, onClose: @escaping () -> Void) {
    self.toplevel = toplevel
    self.desktop = desktop
    let motion = EventController(gtk_drop_controller_motion_new(), on: toplevel)
    let events = EventController(gtk_event_controller_legacy_new(), on: toplevel)
    controllers = [motion, events]
    for each in controllers {
      gtk_event_controller_set_propagation_phase(each.object?.opaque, GTK_PHASE_CAPTURE)
    }
    motion.on("leave") { [autoscroll] _ in autoscroll.stop() }
    events.on("event") { [weak self] in self?.handle(OpaquePointer($0.pointer(0))) }
    closing = toplevel.object.observe("unrealize") { [weak self] _ in
      self?.remove()
      onClose()
    }
  }

  private func remove() {
    autoscroll.stop()
    for controller in controllers { controller.remove() }
  }

  private func handle(_ event: OpaquePointer?) {
    switch gdk_event_get_event_type(event) {
    case GDK_DRAG_MOTION:
      guard let spot = SurfacePoint(of: event),
        spot.surface == gtk_native_get_surface(toplevel.object.opaque),
        let point = toplevel.point(fromSurface: spot.point)
      else { return autoscroll.stop() }
      follow(point)
    case GDK_DROP_START:
      // On X11 a drag that is dropped is never said to have left.
      autoscroll.stop()
    default:
      break
    }
  }

  private func follow(_ point: CGPoint) {
    let scrollers = { [toplevel] in (toplevel.pick(at: point)?.ancestry ?? []).compactMap(ScrolledWindow.init)
    }
    autoscroll.follow(point, over: scrollers, on: desktop.clock) { [weak self] in
      self?.didScroll(under: point)
    }
  }

  /// GTK reports only a pointer that moves, though other widgets are now under this one.
  private func didScroll(under point: CGPoint) {
    toplevel.pick(at: point)?.layOutNow()
    let positions = desktop.positions(at: point, in: toplevel)
    desktop.router.widgetsDidMove(
      leaving: positions.map { position in
        DropRouter.Hover(position, depth: (position.window.host as? WidgetHost)?.widget.ancestry.count ?? 0)
      })
    follow(point)
  }
}
