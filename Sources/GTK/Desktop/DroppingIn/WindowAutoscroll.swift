internal import DragKitCGTK
import DragKitCrossing
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Scrolls the `GtkScrolledWindow`s of one GTK app's window while any drag is held near their edges.
///
/// It listens to the window's surface. No controller gets a drag's departure as an event, and in GTK 4.8 a
/// `GtkDropControllerMotion` takes any move between two children for one, and then misses the real one.
@MainActor
final class WindowAutoscroll {
  private let toplevel: Widget
  private unowned let desktop: Desktop
  private let autoscroll = Autoscroll()
  private var events: SignalHook?
  private var closing: SignalHandler?
  private var sourceWatch: PeerWatch?
  /// Where the drag is in the window.
  private var point: CGPoint?
  /// The widgets under it, from the inside out. Finding them visits every row of a box, so each step does it once.
  private var underDrag: [Widget] = []
  private var frameMemory: FrameMemory?
  /// The windows of ours that scrolling has brought under the pointer. GTK will not say when the drag leaves those.
  private var scrolledTo: [UIWindow] = []
  /// The list views that the drag has been over.
  private var visitedLists: Set<Widget> = []
  /// Those that the last move may have set scrolling by themselves.
  private var listsUnderDrag: [Widget] = []

  /// Works until the window is closed, and then calls `onClose`.
  init(in toplevel: Widget, on desktop: Desktop, onClose: @escaping () -> Void) {
    self.toplevel = toplevel
    self.desktop = desktop
    events = toplevel.surface?.intercept("event") { [weak self] in self?.handle(OpaquePointer($0.pointer(0)))
    }
    closing = toplevel.object.observe("unrealize") { [weak self] _ in
      self?.stop()
      self?.events.take()?.remove()
      onClose()
    }
  }

  private func handle(_ event: OpaquePointer?) {
    switch gdk_event_get_event_type(event) {
    case GDK_DRAG_ENTER:
      watchSource(of: Object(retaining: gdk_dnd_event_get_drop(event)))
    case GDK_DRAG_MOTION:
      guard let point = SurfacePoint(of: event).flatMap({ toplevel.point(fromSurface: $0.point) }) else {
        return dragDidLeave()
      }
      follow(point)
      listsUnderDrag = underDrag.filter(\.scrollsUnderDrags)
      visitedLists.formUnion(listsUnderDrag)
      if !scrolledTo.isEmpty {
        leaveWindows(except: desktop.positions(at: point, in: toplevel, among: underDrag).map(\.window))
      }
    case GDK_DRAG_LEAVE:
      dragDidLeave()
    case GDK_DROP_START:
      // On X11 a drag that is dropped is never said to have left.
      stop()
    default:
      break
    }
  }

  /// Nor is one whose program has quit.
  private func watchSource(of drop: Object<GdkDrop>?) {
    sourceWatch =
      gdk_drop_get_drag(drop?.gdkDrop) == nil ? desktop.display.x11.map(PeerWatch.init(ofDragSourceOn:)) : nil
    sourceWatch?.onDeath = { [weak self] in self?.dragDidLeave() }
  }

  /// Scrolls the innermost scroller under the drag that can move that way, if the drag is over the window.
  func scrollUnderDrag(by distance: CGPoint) {
    guard let point, toplevel.scrollers(at: point).contains(where: { $0.scroll(by: distance) != .zero })
    else {
      return
    }
    didScroll(under: point)
  }

  private func follow(_ point: CGPoint) {
    self.point = point
    underDrag = toplevel.pick(at: point)?.ancestry ?? []
    let scrollers = { [underDrag] () -> [any Scroller] in
      underDrag.filter(\.isMapped).compactMap(ScrolledWindow.init)
    }
    autoscroll.follow(point, over: scrollers, on: desktop.clock) { [weak self] in
      self?.didScroll(under: point)
    }
  }

  /// GTK reports only a pointer that moves, though other widgets are now under this one.
  private func didScroll(under point: CGPoint) {
    if frameMemory == nil, let x11 = desktop.display.x11 { frameMemory = FrameMemory(for: toplevel, on: x11) }
    // A list that also scrolled by itself would be laid out twice in each frame.
    for list in exchange(&listsUnderDrag, with: []) { list.stopOwnScrolling() }
    underDrag.first(where: \.isMapped)?.layOutNow()
    // The next step is set going before the app is called, which may close the window.
    follow(point)
    let positions = desktop.positions(at: point, in: toplevel, among: underDrag)
    scrolledTo = positions.map(\.window)
    desktop.router.widgetsDidMove(
      leaving: positions.map { position in
        DropRouter.Hover(position, depth: (position.window.host as? WidgetHost)?.widget.ancestry.count ?? 0)
      })
  }

  private func dragDidLeave() {
    leaveWindows(except: [])
    stop()
  }

  private func leaveWindows(except remaining: [UIWindow]) {
    for window in scrolledTo where !remaining.contains(window) { desktop.router.leave(window) }
    scrolledTo.removeAll { !remaining.contains($0) }
  }

  func stop() {
    autoscroll.stop()
    point = nil
    underDrag = []
    sourceWatch = nil
    frameMemory = nil
    scrolledTo = []
    listsUnderDrag = []
    for list in exchange(&visitedLists, with: []) { list.stopOwnScrolling() }
  }
}

extension Widget {
  /// Returns the scrollers that are under a point, from the inside out.
  fileprivate func scrollers(at point: CGPoint) -> [any Scroller] {
    (pick(at: point)?.ancestry ?? []).compactMap(ScrolledWindow.init)
  }

  /// A list view or a grid view also scrolls by itself, until its own `GtkDropControllerMotion` reports a departure.
  fileprivate var scrollsUnderDrags: Bool { object.isInstance(of: gtk_list_base_get_type()) }

  /// Tells the list's own controller of a departure, and none of the app's. It was added first, and so is listed last.
  fileprivate func stopOwnScrolling() {
    let motions = controllers.compactMap { $0.as(GtkDropControllerMotion.self) }
    guard let own = motions.last(where: \.isConnectedAsByList) else { return }
    dragkit_drop_controller_leave(own.gtkDropControllerMotion)
  }
}

private enum GtkDropControllerMotion: OpaqueClass { static let type = gtk_drop_controller_motion_get_type() }
extension Object<GtkDropControllerMotion> {
  fileprivate var gtkDropControllerMotion: OpaquePointer { OpaquePointer(raw) }

  /// GTK's lists listen to just these two signals, and with no data. An app may have removed that controller.
  fileprivate var isConnectedAsByList: Bool {
    // `G_SIGNAL_MATCH_ID` and `G_SIGNAL_MATCH_DATA`.
    let match = GSignalMatchType(rawValue: 1 << 0 | 1 << 4)
    let heard = ["enter", "motion", "leave"].filter { (signal: String) in
      g_signal_handler_find(
        raw, match, g_signal_lookup(signal, GtkDropControllerMotion.type), 0, nil, nil, nil) != 0
    }
    return heard == ["motion", "leave"]
  }
}
