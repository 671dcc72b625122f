internal import DragKitCGTK

/// Takes the drags that come over one widget, and sends each to its session.
@MainActor
final class DropReceiver {
  private static let styleClass = "dragkit-drop-receiver"

  private let input: WidgetInput
  private let desktop: Desktop
  private let target: Controller
  private var visit: Visit?

  init(input: WidgetInput, on desktop: Desktop) {
    (self.input, self.desktop) = (input, desktop)
    // Move is accepted because some file managers offer nothing else. The originals stay all the same.
    let actions = GdkDragAction(rawValue: GdkDragAction.copy.rawValue | GdkDragAction.move.rawValue)
    target = Controller(gtk_drop_target_async_new(nil, actions), on: input.widget)
    gtk_widget_add_css_class(input.widget.cast(), Self.styleClass)
    target.on("accept") { $0.setResult(true) }
    for signal in ["drag-enter", "drag-motion"] {
      target.on(signal) { [self] in
        $0.setResult(flags: moved(Object(retaining: $0.pointer(0)), to: $0.point(1)).rawValue)
      }
    }
    target.on("drag-leave") { [self] in left(Object(retaining: $0.pointer(0))) }
    target.on("drop") { [self] in $0.setResult(dropped(Object(retaining: $0.pointer(0)), at: $0.point(1))) }
  }

  func detach() {
    visit.take()?.leave()
    target.remove()
  }

  /// Themes outline a widget that accepts a drag. Here the views show that themselves.
  static func removeThemeHighlight(on display: Object) {
    let style = Object(owning: gtk_css_provider_new())
    gtk_css_provider_load_from_data(
      style?.cast(), "dragkit.\(styleClass):drop(active) { box-shadow: none; }", -1)
    gtk_style_context_add_provider_for_display(
      display.opaque, style?.opaque, guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
  }

  private func ownDrag(behind drop: Object?) -> DesktopDrag? {
    let drag = gdk_drop_get_drag(drop?.opaque)
    return desktop.drags.first { $0.drag.opaque == drag }
  }

  private func moved(_ drop: Object?, to point: CGPoint) -> GdkDragAction {
    let place = Place(point, in: input.window)
    if let drag = ownDrag(behind: drop) {
      drag.host = input
      drag.session.send(.moved(to: place))
      return drag.localAction
    }
    // A drag of ours that has just been cancelled may still have moves on their way.
    guard let drop, !ContentProvider.isBehind(drop) else { return .none }
    if visit?.drop.raw != drop.raw {
      visit?.leave()
      visit = Visit(drop, on: desktop)
    }
    return visit?.move(to: place) ?? .none
  }

  private func left(_ drop: Object?) {
    if let drag = ownDrag(behind: drop), drag.host === input {
      drag.host = nil
      drag.session.send(.moved(to: nil))
    } else if visit?.drop.raw == drop?.raw {
      visit.take()?.leave()
    }
  }

  private func dropped(_ drop: Object?, at point: CGPoint) -> Bool {
    let place = Place(point, in: input.window)
    if let drag = ownDrag(behind: drop) {
      drag.wasDroppedHere(at: place)
      gdk_drop_finish(drop?.opaque, .copy)
    } else if visit?.drop.raw == drop?.raw {
      visit.take()?.drop(at: place, time: gtk_event_controller_get_current_event_time(target.object?.opaque))
    } else {
      gdk_drop_finish(drop?.opaque, .none)
    }
    return true
  }
}
