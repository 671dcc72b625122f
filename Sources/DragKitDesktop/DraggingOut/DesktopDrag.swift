internal import DragKitCGTK
import DragKitWire

/// One `GdkDrag`. It tells the session what GDK reports, and takes the first ending as the only one.
final class DesktopDrag: PlatformDrag {
  let session: DragSession
  let drag: Object
  /// The widget of ours that the pointer is over.
  weak var host: WidgetHost? { didSet { departureCheck.take()?.cancel() } }
  private let desktop: Desktop
  private let offer: OutgoingDrag
  private let content: ContentProvider
  private let icon: DragIcon
  private var targetWatch: PeerWatch?
  private var handlers: [SignalHandler?] = []
  private var escape: SignalHandler?
  private var watchdog: Timeout?
  private var departureCheck: Timeout?
  private var isDropped = false
  private var isOver = false

  init?(_ session: DragSession, from origin: WidgetHost) {
    let (desktop, input) = (origin.desktop, origin.input)
    let scale = origin.window.traits.displayScale
    offer = OutgoingDrag(session.offeredProviders) { @MainActor [weak session] in
      session?.thumbnails(scale: scale) ?? []
    } onProposal: { [weak session] operation in
      DispatchQueue.main.async {
        session?.send(.proposedElsewhere(UIDropOperation(rawValue: operation) ?? .cancel))
      }
    }
    content = ContentProvider(offer, on: desktop.display)
    let provider = content.makeGDKProvider()
    targetWatch = PeerWatch.ofTarget(on: desktop.display)
    // Other programs are offered copy alone: browsers report moves that they did not make.
    guard let picture = session.picture, let surface = input.surface,
      let drag = Object(owning: gdk_drag_begin(surface, input.device, provider.cast(), .copy, 0, 0))
    else { return nil }
    (self.session, self.drag, self.desktop, host) = (session, drag, desktop, origin)
    icon = DragIcon(showing: picture, traits: origin.window.traits, for: drag, on: desktop.display)
    input.surrenderPointer()

    targetWatch?.onDeath = { [weak self] in self?.resetWatchdog() }
    content.onActivity = { [weak self] in self?.resetWatchdog() }
    handlers = [
      drag.observe("drop-performed") { [self] _ in wasDropped() },
      drag.observe("dnd-finished") { [self] _ in
        conclude(content.hasOnlyFailed || targetWatch?.didTargetRefuse == true ? .cancelled : .takenElsewhere)
      },
      drag.observe("cancel") { [self] in
        wasCancelled(forLackOfTarget: $0.enumeration(0) == GDK_DRAG_CANCEL_NO_TARGET.rawValue)
      },
    ]
    escape = X11.observeEscape(on: desktop.display) { session.send(.cancelled) }
    watchForDeparture()
  }

  var showsPictureEverywhere: Bool { icon.canBlend }

  /// The action to accept the drag with over our own windows, where the session decides what happens.
  ///
  /// On X11 it picks the cursor, and a release with no action can be told from Escape. On Wayland it cannot.
  var localAction: GdkDragAction {
    X11.isRunning(desktop.display) && session.operation != .copy ? .none : .copy
  }

  func end(keepingPictureFor duration: TimeInterval) {
    // After a drop on our own window, GDK is about to finish the drag itself.
    if !isOver, !isDropped { dragkit_drag_cancel(drag.opaque) }
    icon.hide(after: duration)
  }

  /// Is called when the button comes up over one of our own windows.
  func wasDroppedHere(at place: Place) {
    isDropped = true
    release(at: place)
  }

  private func wasDropped() {
    (isDropped, escape) = (true, nil)
    offer.wasDropped()
    resetWatchdog()
    // Over our own window the drop's position is still on its way.
    if host == nil { handOver() }
  }

  /// Is called when the button comes up over a widget of ours that leaves the drop to the host app's.
  func wasDeclinedHere() {
    host = nil
    if isDropped { handOver() }
  }

  private func handOver() {
    icon.hide(after: 0)
    session.send(.droppedElsewhere)
  }

  /// A drag that is out of its widget before GDK's first report is never said to have left it.
  private func watchForDeparture() {
    departureCheck = desktop.clock.schedule(after: 0.1) { [weak self] in
      guard let self, let host, !isOver, !isDropped else { return }
      guard host.input.pointerPlace.map({ $0.window.bounds.contains($0.point) }) != true else {
        return watchForDeparture()
      }
      desktop.router.leave(host)
    }
  }

  private func wasCancelled(forLackOfTarget: Bool) {
    guard forLackOfTarget, !isDropped else { return conclude(.cancelled) }
    // The last move may not have come back from the X server yet.
    let place = host?.input.pointerPlace
    finishWithGDK()
    content.cancelRequests()
    release(at: place.flatMap { $0.window.bounds.contains($0.point) ? $0 : nil })
    close()
  }

  private func release(at place: Place?) {
    if place?.window !== session.place?.window || place?.point != session.place?.point {
      session.send(.moved(to: place))
    }
    session.send(.released)
  }

  private func conclude(_ input: DragSession.Input) {
    finishWithGDK()
    session.send(input)
    if case .cancelled = input { content.cancelRequests() }
    close()
  }

  private func finishWithGDK() {
    (isOver, handlers, escape, targetWatch) = (true, [], nil, nil)
    watchdog.take()?.cancel()
    desktop.drags.removeAll { $0 === self }
    // Reporting success keeps GDK from sliding the icon home, which is the session's to animate.
    gdk_drag_drop_done(drag.opaque, 1)
    // GDK goes on using the drag after its signal returns.
    DispatchQueue.main.async { [drag] in withExtendedLifetime(drag) {} }
  }

  private func close() {
    let isElsewhere = session.wasHandedOver
    offer.close { [session] in
      if isElsewhere { DispatchQueue.main.async { session.send(.transferEnded) } }
    }
  }

  /// Ends a drop whose target has died, or has gone quiet without finishing it.
  private func resetWatchdog() {
    watchdog.take()?.cancel()
    let isDead = host == nil && targetWatch?.isPeerDead == true
    guard isDropped, !isOver, isDead || content.isIdle else { return }
    watchdog = desktop.clock.schedule(after: isDead ? 0 : TransferLimits.current.silence / .seconds(1)) {
      [self] in
      warn(
        "the program that took the drop \(isDead ? "has quit" : "never finished it (TransferLimits.current.silence)")"
      )
      conclude(.cancelled)
    }
  }
}

// Made from their numbers, because Swift imports GDK's flags under other names with newer headers.
extension GdkDragAction {
  static var none: GdkDragAction { GdkDragAction(rawValue: 0) }
  static var copy: GdkDragAction { GdkDragAction(rawValue: 1) }
  static var move: GdkDragAction { GdkDragAction(rawValue: 2) }
}
