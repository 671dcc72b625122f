internal import DragKitCGTK

/// Takes the drags that come over one widget, and passes them to the router.
@MainActor
final class DropReceiver {
  private let target: Controller
  private unowned let host: WidgetHost

  init(for host: WidgetHost) {
    // Move is accepted because some file managers offer nothing else. The originals stay all the same.
    let actions = GdkDragAction(rawValue: GdkDragAction.copy.rawValue | GdkDragAction.move.rawValue)
    let (target, router) = (
      Controller(gtk_drop_target_async_new(nil, actions), on: host.widget), host.desktop.router
    )
    (self.target, self.host) = (target, host)

    target.on("accept") { $0.setResult(true) }
    // GDK places a drag that enters a window at its corner. The true place comes with the first move.
    target.on("drag-enter") { $0.setResult(flags: 0) }
    target.on("drag-motion") {
      guard let drop = Object(retaining: $0.pointer(0)) else { return }
      $0.setResult(flags: router.move(drop, to: host.place(at: $0.point(1)), over: host).rawValue)
    }
    target.on("drag-leave") { _ in router.leave(host) }
    target.on("drop") {
      guard let drop = Object(retaining: $0.pointer(0)) else { return }
      let time = gtk_event_controller_get_current_event_time(target.object?.opaque)
      $0.setResult(router.drop(drop, at: host.place(at: $0.point(1)), on: host, time: time))
    }
  }

  func detach() {
    host.desktop.router.leave(host)
    target.remove()
  }

  /// Themes outline a widget that accepts a drag. That suits an adopted one, but views show it themselves.
  static func removeThemeHighlight(on display: Object) {
    let style = Object(owning: gtk_css_provider_new())
    gtk_css_provider_load_from_data(style?.cast(), "dragkit:drop(active) { box-shadow: none; }", -1)
    gtk_style_context_add_provider_for_display(
      display.opaque, style?.opaque, guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
  }
}
