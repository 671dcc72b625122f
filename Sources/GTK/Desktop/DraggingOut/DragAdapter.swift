internal import DragKitCGTK
import DragKitCrossing
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// One `GdkDrag`, whose signals it turns into the events of an ``OutgoingDrag``.
final class DragAdapter: DesktopDrag {
  private let drag: Object<GdkDrag>
  private let desktop: Desktop
  private let icon: DragIcon
  /// Is `nil` once there is nothing more to report.
  private var outgoing: OutgoingDrag?
  private var handlers: [SignalHandler?] = []
  private var x11: X11DragWatch?
  private var x11Input: X11DragInput?
  private var directSave: DirectSave?
  private var service: SelectionServer.Service?
  private var releaseWatch: EventController?
  private var departureCheck: Timeout?
  private var isDropped = false

  init?(for outgoing: OutgoingDrag, from origin: WidgetHost) {
    let display = origin.desktop.display
    directSave = display.x11.flatMap { DirectSave(for: outgoing.responder, on: $0) }
    let provider = ContentProvider.make(for: outgoing.responder, on: display)
    x11 = display.x11.map(X11DragWatch.init)
    let actions = Self.actions(of: outgoing, on: origin.desktop)
    guard let picture = outgoing.session.picture, let surface = origin.widget.surface,
      let drag = Object<GdkDrag>(
        owning: gdk_drag_begin(
          surface.gdkSurface, origin.input.device?.gdkDevice, provider.pointer, actions, 0, 0))
    else { return nil }
    self.drag = drag
    self.outgoing = outgoing
    desktop = origin.desktop
    icon = DragIcon(showing: picture, traits: origin.window.traits, for: drag, on: display)
    if let server = display.x11 { serve(outgoing.responder, on: server) }
    Subclass.attach(outgoing, to: drag.raw)
    origin.input.surrenderPointer()

    handlers = [
      drag.observe("notify::selected-action") { [self] _ in targetDidChoose() },
      drag.observe("drop-performed") { [self] _ in didDrop() },
      drag.observe("dnd-finished") { [self] _ in didFinish() },
      drag.observe("cancel") { [self] in
        didCancel(forLackOfTarget: $0.enumeration(0) == GDK_DRAG_CANCEL_NO_TARGET.rawValue)
      },
    ]
    x11?.onEscape = { outgoing.session.send(.cancelled) }
    x11Input = display.x11.map { X11DragInput(offering: outgoing.offeredOperations, on: $0) }
    x11Input?.onWheel = { [desktop] in desktop.scrollUnderDrag(of: outgoing.session, byNotches: $0) }
    if x11 == nil { watchForEarlyRelease(in: origin) }
    watchForDeparture(from: origin)
  }

  /// Returns the drag of ours that a drop comes from, if any.
  static func outgoingDrag(behind drop: Object<GdkDrop>) -> OutgoingDrag? {
    Subclass.owner(OutgoingDrag.self, of: UnsafeMutableRawPointer(gdk_drop_get_drag(drop.gdkDrop)))
  }

  /// Some compositors ignore the keys and let the target choose, so a user who asks for a copy must offer no more.
  private static func actions(of outgoing: OutgoingDrag, on desktop: Desktop) -> GdkDragAction {
    let offered = outgoing.offeredOperations
    let isCopyAskedFor = desktop.display.x11 == nil && desktop.heldModifiers.contains(.control)
    return isCopyAskedFor && offered.contains(.copy) ? .copy : GdkDragAction(offered)
  }

  var showsPictureEverywhere: Bool { icon.canBlend }

  var mayBeOverOtherProgram: Bool { x11.map { $0.targetUnderRelease != nil } ?? !isOverOwnWindow }

  func cancel() { dragkit_drag_cancel(drag.gdkDrag, GDK_DRAG_CANCEL_USER_CANCELLED) }

  func hidePicture(after delay: TimeInterval) { icon.hide(after: delay) }

  func finish() {
    outgoing = nil
    handlers = []
    directSave = nil
    service = nil
    releaseWatch.take()?.remove()
    departureCheck.take()?.cancel()
    releaseSeat()
    x11 = nil
    x11Input = nil
    // GDK goes on using the drag after its signal returns. On Wayland it also leaks the icon's pixels if the drag
    // goes before the compositor has let go of them.
    desktop.display.afterCatchingUp { [drag] in withExtendedLifetime(drag) {} }
  }

  private func serve(_ responder: OfferResponder, on display: X11Display) {
    let source = display.owner(of: "XdndSelection")
    x11?.source = source
    directSave?.dragDidBegin(from: source)
    service = display.selectionServer.serve("XdndSelection", with: responder)
    service?.isLateRequest = { [weak x11] in x11?.isLateRequest($0) == true }
  }

  // MARK: Signals

  private func targetDidChoose() {
    if let chosen = gdk_drag_get_selected_action(drag.gdkDrag).operation {
      outgoing?.handle(.targetChose(chosen))
    }
  }

  private func didDrop() {
    isDropped = true
    x11Input = nil
    directSave?.dragWasDropped()
    x11?.dragWasDropped()
    // Wayland's GDK knows of one drag of ours, and would forget the next one when this one is finished.
    if x11 == nil { releaseSeat() }
    // A drop on a window of ours is still on its way there.
    desktop.display.afterCatchingUp { [self] in
      outgoing?.handle(.dropped)
      x11?.target.onDeath = { [weak self] in self?.outgoing?.handle(.targetQuit) }
    }
  }

  private func didFinish() {
    x11?.giveUpSelection()
    outgoing?.handle(.finished(didAccept: x11?.didTargetRefuse != true))
  }

  private func didCancel(forLackOfTarget: Bool) {
    if forLackOfTarget, let x11, directSave?.retry(drag, watching: x11) == true { return }
    releaseSeat()
    if isDropped {
      outgoing?.handle(.dropped)
      outgoing?.handle(.cancelled)
    } else if forLackOfTarget {
      didRelease(at: desktop.display.x11?.lastRelease)
    } else if isOverOwnWindow {
      outgoing?.handle(.cancelled)
    } else {
      // A compositor cancels a drag that began too late, and the release that shows why is still in the queue.
      MainLoop.afterPendingEvents { [self] in outgoing?.handle(.cancelled) }
    }
  }

  private func didRelease(at spot: SurfacePoint?) {
    if let outgoing, spot == nil, x11?.isReleaseOnDesktop == true {
      desktop.services?.itemsWereDroppedOnDesktop(outgoing.session.items.map(\.itemProvider))
    }
    // The windows hear only later that the drag has left, and would scroll on past the drop meanwhile.
    desktop.stopAutoscroll()
    outgoing?.handle(.releasedUnaccepted(over: spot.map(desktop.positions) ?? []))
  }

  /// Tells GDK that the drag is over. Reporting success keeps it from sliding the icon home, which is ours to animate.
  private func releaseSeat() {
    x11?.giveUpSelection()
    gdk_drag_drop_done(drag.gdkDrag, 1)
  }

  // MARK: What GDK does not report

  private var isOverOwnWindow: Bool { outgoing != nil && desktop.router.current?.ownDrag === outgoing }

  /// On Wayland a drag that begins after the button has come up never starts, and the window gets the release.
  private func watchForEarlyRelease(in origin: WidgetHost) {
    guard let toplevel = origin.widget.toplevel else { return }
    let watch = EventController(gtk_event_controller_legacy_new(), on: toplevel, phase: GTK_PHASE_CAPTURE)
    watch.on("event") { [weak self] arguments in
      let event = OpaquePointer(arguments.pointer(0))
      guard gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE, self?.isDropped == false,
        self?.isOverOwnWindow == false
      else { return }
      self?.didRelease(at: SurfacePoint(of: event))
    }
    releaseWatch = watch
  }

  /// A drag that is out of its widget before GDK's first report is never said to have left it.
  private func watchForDeparture(from origin: WidgetHost) {
    departureCheck = desktop.clock.schedule(after: 0.1) { [weak self, weak origin] in
      guard let self, !isDropped, !isOverOwnWindow else { return }
      if let origin, origin.input.pointerPosition?.isInsideWindow == true {
        watchForDeparture(from: origin)
      } else {
        outgoing?.move(to: nil)
      }
    }
  }
}

enum GdkDrag: OpaqueClass { static let type = gdk_drag_get_type() }
extension Object<GdkDrag> { var gdkDrag: OpaquePointer { OpaquePointer(raw) } }
