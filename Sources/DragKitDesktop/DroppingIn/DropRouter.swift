internal import DragKitCGTK

/// Sends the drag that is over the app to its session.
///
/// In a GTK app one of our widgets can lie inside another, and each hears every move. The drag goes to the
/// innermost that wants it. If none does, it is left to the app's own widgets.
@MainActor
final class DropRouter {
  private unowned let desktop: Desktop
  private var drop: Object?
  /// The widgets that the drag is over, from the inside out.
  private var hovers: [(host: WidgetHost, place: Place)] = []
  private var visit: Visit?

  init(on desktop: Desktop) { self.desktop = desktop }

  /// Returns the action to answer a move with.
  func move(_ drop: Object, to place: Place, over host: WidgetHost) -> GdkDragAction {
    note(drop, at: place, over: host)
    if host.isEmbedded, let toplevel = host.toplevel {
      let point = place.point.offset(by: host.widget.bounds(in: toplevel).origin)
      DebugLog.note("hovering at \(point.x), \(point.y) in the GTK window")
    }
    let taker = taker
    guard (taker ?? hovers.first?.host) === host else { return .none }
    if let drag = ownDrag {
      drag.host = host
      drag.session.send(.moved(to: place))
      return taker == nil ? .none : drag.localAction
    }
    // A drag of ours that has just been cancelled may still have moves on their way.
    if visit == nil, taker != nil, !ContentProvider.isBehind(drop) { visit = Visit(drop, on: desktop) }
    return visit?.move(to: place) ?? .none
  }

  func leave(_ host: WidgetHost) {
    hovers.removeAll { $0.host === host }
    if let drag = desktop.drags.first(where: { $0.host === host }) {
      drag.host = nil
      drag.session.send(.moved(to: nil))
    }
    if hovers.isEmpty { reset() }
  }

  /// Returns whether the drop has been dealt with.
  func drop(_ drop: Object, at place: Place, on host: WidgetHost, time: UInt32) -> Bool {
    note(drop, at: place, over: host)
    guard taker === host else {
      if taker == nil { ownDrag?.wasDeclinedHere() }
      if hovers.last?.host === host { reset() }
      return false
    }
    let (drag, visit) = (ownDrag, visit.take())
    reset()
    if let visit {
      visit.drop(at: place, time: time)
    } else {
      drag?.wasDroppedHere(at: place)
      gdk_drop_finish(drop.opaque, drag == nil ? .none : .copy)
    }
    return true
  }

  private var ownDrag: DesktopDrag? {
    let drag = drop.flatMap { gdk_drop_get_drag($0.opaque) }
    return desktop.drags.first { $0.drag.opaque == drag }
  }

  /// The innermost widget that wants the drag, or that may when its items are known.
  private var taker: WidgetHost? {
    let session = ownDrag?.session.drop ?? visit?.session
    return hovers.first { host, place in
      !host.isEmbedded
        || session?.isWanted(at: place) ?? place.views.contains { $0.isDestination || $0.isSpringTarget }
    }?.host
  }

  private func note(_ drop: Object, at place: Place, over host: WidgetHost) {
    if drop.raw != self.drop?.raw { reset() }
    self.drop = drop
    if let known = hovers.firstIndex(where: { $0.host === host }) {
      hovers[known].place = place
      return
    }
    let outer = hovers.firstIndex { gtk_widget_is_ancestor(host.widget.cast(), $0.host.widget.cast()) != 0 }
    hovers.insert((host, place), at: outer ?? hovers.count)
  }

  private func reset() {
    (drop, hovers) = (nil, [])
    visit.take()?.leave()
  }
}
