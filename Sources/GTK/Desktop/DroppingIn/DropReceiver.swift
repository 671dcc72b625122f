internal import DragKitCGTK
import DragKitCrossing
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import Foundation

/// Takes the drags that come over one widget, and passes them to the router.
@MainActor
final class DropReceiver {
  /// The style class of an adopted list.
  static let listClass = "dragkit-list"

  private let target: EventController
  private let keeper: AnswerKeeper
  private unowned let host: WidgetHost

  init(for host: WidgetHost) {
    self.host = host
    target = EventController(gtk_drop_target_async_new(nil, .copy), on: host.widget)
    keeper = AnswerKeeper(on: host.widget, of: host.desktop)
    target.on("accept") { $0.setResult(true) }
    // GDK places a drag that enters a window at its corner. The true place comes with the first move.
    target.on("drag-enter") { [keeper, target] in keeper.repeatAnswer(through: target, to: $0) }
    // The host may close, and go, in the middle of any of these.
    target.on("drag-motion") { [self, host] in $0.setResult(flags: move($0, over: host).rawValue) }
    target.on("drag-leave") { [keeper, host] _ in
      for spent in keeper.takeTargets() { spent.remove() }
      host.desktop.router.leave(host.window)
    }
    target.on("drop") { [self, host] in $0.setResult(drop($0, on: host)) }
  }

  func detach() {
    let targets = [target] + keeper.takeTargets()
    let hovering = host.desktop.router.current as? DropAdapter
    host.desktop.router.leave(host.window)
    guard let hovering, let toplevel = host.widget.toplevel, !host.isEmbedded || !toplevel.isMapped else {
      for target in targets { target.remove() }
      return
    }
    hovering.withdraw(from: toplevel)
    // A target lets go of its `GdkDrop` only when it hears the drag leave. On Wayland, that is what tells a source
    // whose drop was already on its way.
    for target in targets { target.silence() }
    target.setActions(.none)
    host.desktop.display.afterCatchingUp { for target in targets { target.remove() } }
  }

  private func move(_ arguments: SignalArguments, over host: WidgetHost) -> GdkDragAction {
    guard let (drop, hover) = Self.read(arguments, over: host) else { return .none }
    if DebugLog.isOn, host.isEmbedded, let toplevel = host.widget.toplevel {
      let point = hover.position.point.offset(by: host.widget.bounds(in: toplevel).origin)
      DebugLog.note("hovering at \(point.x), \(point.y) in the GTK window")
    }
    guard let operation = host.desktop.router.move(drop, to: hover) else { return .none }
    if drop.ownDrag == nil { keeper.awaitCrossing() }
    return target.accept(with: drop.actions(for: operation))
  }

  private func drop(_ arguments: SignalArguments, on host: WidgetHost) -> Bool {
    guard let (drop, hover) = Self.read(arguments, over: host) else { return false }
    drop.dropTime = target.eventTime
    return host.desktop.router.drop(drop, at: hover)
  }

  private static func read(_ arguments: SignalArguments, over host: WidgetHost) -> (
    DropAdapter, DropRouter.Hover
  )? {
    guard let drop = Object<GdkDrop>(checking: arguments.pointer(0)) else { return nil }
    let hover = DropRouter.Hover(host.position(at: arguments.point(1)), depth: host.widget.ancestry.count)
    return (DropAdapter.of(drop, on: host.desktop), hover)
  }

  /// Themes outline a widget that accepts a drag. That suits an adopted one, but views and lists show it themselves.
  static func removeThemeHighlight(on display: Display) {
    let style = Object(owning: gtk_css_provider_new())
    let rule = "dragkit:drop(active), .\(listClass):drop(active) { box-shadow: none; }"
    gtk_css_provider_load_from_data(style?.pointer, rule, -1)
    gtk_style_context_add_provider_for_display(
      display.gdkDisplay, style?.base.gtkStyleProvider, guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
  }
}

extension EventController {
  /// Has a drop target accept with some actions, and returns the one to prefer.
  func accept(with actions: GdkDragAction) -> GdkDragAction {
    guard actions != .none else { return .none }
    // GTK passes on the target's actions as all that would do, and a compositor picks among them.
    setActions(actions)
    return .copy
  }

  fileprivate func setActions(_ actions: GdkDragAction) {
    gtk_drop_target_async_set_actions(self.as(GtkDropTargetAsync.self)?.gtkDropTargetAsync, actions)
  }
}

extension Widget {
  /// Takes away the theme's outline. GTK does that when a drag leaves, which on X11 one that is dropped never does.
  func removeDropHighlight() { gtk_widget_unset_state_flags(pointer, GTK_STATE_FLAG_DROP_ACTIVE) }
}

private enum GtkDropTargetAsync: OpaqueClass { static let type = gtk_drop_target_async_get_type() }
extension Object<GtkDropTargetAsync> {
  fileprivate var gtkDropTargetAsync: OpaquePointer { OpaquePointer(raw) }
}

extension GtkCssProvider: DerivedClass { typealias Base = GtkStyleProvider }

enum GtkStyleProvider: OpaqueClass { static let type = gtk_style_provider_get_type() }
extension Object<GtkStyleProvider> { fileprivate var gtkStyleProvider: OpaquePointer { OpaquePointer(raw) } }
