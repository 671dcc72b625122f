import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import DragKitWire
import Foundation

/// The life of a drag that started here, from when the desktop takes the pointer until no program needs its items.
///
///     carrying ─▶ handedOver ─▶ draining ─▶ serving ─▶ over
///
/// A drag that is cancelled, or dropped on one of our own windows, goes from `carrying` straight to `over`.
/// The desktop may report things late, twice or never: an event that does not fit the phase is ignored, and
/// each wait for another program has a deadline.
@MainActor
package final class OutgoingDrag: DragCarrier, HoveringDrag {
  package enum Phase: Equatable {
    /// The button is down.
    case carrying
    /// It came up over another program, which has yet to say whether it took the items.
    case handedOver
    /// The desktop has nothing more to say, but data is still on its way.
    case draining(Verdict)
    /// The outcome is known, and a DragKit program may still be loading over the direct line.
    case serving
    case over
  }

  /// What the desktop reports.
  package enum Event {
    /// The program under the drag has said what it would do with it.
    case targetChose(DropOperation)
    /// The button came up over a window that had accepted the drag, and none of ours has taken the drop.
    case dropped
    /// The button came up where nothing had accepted the drag. These windows of ours are there, innermost first.
    case releasedUnaccepted(over: [WindowPosition])
    /// The target has finished with the drop.
    case finished(didAccept: Bool)
    /// The desktop has given the drag up. After a drop, that means a refusal or that another drag has begun.
    case cancelled
    case targetQuit
  }

  /// What the last word from the target means, once it is known which of its requests got their data.
  package enum Verdict: Equatable {
    case accepted, refused
    /// The target never said, so the drop counts as taken if the target was given the items or can still load them.
    case unspoken
  }

  /// A target that refuses a drop does so as soon as it has seen the data. No hand begins another drag that soon.
  private static let refusalDelay: TimeInterval = 0.2

  package let session: SourceSession
  package private(set) var phase = Phase.carrying
  /// Is called when the phase becomes `serving`.
  var onServing: (() -> Void)?
  /// Is called when the phase becomes `over`.
  var onEnd: (() -> Void)?
  private let clock: any PlatformClock
  private let operations: OutgoingOperations
  /// What the target last said that it would do.
  private var claimedOperation = DropOperation.copy
  private let thumbnailScale: CGFloat
  private var desktop: (any DesktopDrag)?
  private var madeResponder: OfferResponder?
  private var deadline: Timeout?
  /// When the drop was made, or the target last asked for or was given anything.
  private var lastActivity: TimeInterval = 0

  /// Has the desktop take the pointer for a session, in `begin`. Returns `nil` if it does not.
  init?(
    _ session: SourceSession, from window: UIWindow, clock: any PlatformClock,
    begin: (OutgoingDrag) -> (any DesktopDrag)?
  ) {
    self.session = session
    self.clock = clock
    operations = OutgoingOperations(for: session)
    thumbnailScale = window.traits.displayScale
    guard let desktop = begin(self) else { return nil }
    self.desktop = desktop
  }

  /// Answers other programs' requests. What it offers is fixed when it is first used.
  package var responder: OfferResponder {
    let responder = madeResponder ?? makeResponder()
    madeResponder = responder
    return responder
  }

  /// What other programs are offered. A drag that they may do nothing with offers a copy of nothing.
  package var offeredOperations: DropOperation.Set { operations.allowed.isEmpty ? .copy : operations.allowed }

  /// What they may see of it.
  package var offeredProviders: [NSItemProvider] {
    operations.allowed.isEmpty ? [] : session.offeredProviders
  }

  package func handle(_ event: Event) {
    switch (phase, event) {
    case (.carrying, .targetChose(let operation)), (.handedOver, .targetChose(let operation)):
      claimedOperation = operation
    case (.carrying, .dropped):
      handOver()
    case (.carrying, .finished):
      handOver()
      handle(event)
    case (.carrying, .releasedUnaccepted(let positions)):
      if positions.isEmpty { explainIfTooEarly() }
      drop(among: positions)
    case (.carrying, .cancelled):
      explainIfTooEarly()
      close()
      session.send(.cancelled)
    case (.handedOver, .finished(let didAccept)):
      drain(didAccept ? .accepted : .refused)
    case (.handedOver, .cancelled):
      drain(clock.now - lastActivity < Self.refusalDelay && responder.isIdle ? .refused : .unspoken)
    case (.handedOver, .targetQuit):
      fail(Failure("the program that took the drop has quit"))
      conclude(wasTaken: false)
    default:
      break
    }
  }

  /// Stops waiting for a destination that does not answer, since the program is about to quit.
  func windDown() { madeResponder?.offer.windDown() }

  // MARK: For the session

  package var showsPictureEverywhere: Bool { desktop?.showsPictureEverywhere ?? false }
  package var movesInSteps: Bool { false }

  package func end(keepingPictureFor duration: TimeInterval) {
    switch phase {
    case .carrying: close(takingPointerBack: true)
    case .handedOver, .draining: serve()
    case .serving, .over: break
    }
    desktop.take()?.hidePicture(after: duration)
  }

  // MARK: Over our own windows

  package var operation: UIDropOperation { phase == .carrying ? session.operation : .cancel }

  package func isWanted(at position: WindowPosition) -> Bool { session.drop?.isWanted(at: position) ?? false }

  package func move(to position: WindowPosition?) {
    if phase == .carrying { session.send(.moved(to: position)) }
  }

  package func drop(among positions: [WindowPosition]) {
    guard phase == .carrying else { return }
    let position = firstWanted(among: positions) ?? positions.first
    close()
    if position != session.position { session.send(.moved(to: position)) }
    session.send(.released)
  }

  // MARK: After a drop on another program

  private func handOver() {
    DebugLog.note("dropped on another program")
    phase = .handedOver
    responder.offer.wasDropped()
    desktop?.hidePicture(after: 0)
    requestsDidChange()
    session.send(.droppedElsewhere)
  }

  private func requestsDidChange() {
    switch phase {
    case .handedOver:
      lastActivity = clock.now
      deadline.take()?.cancel()
      guard responder.isIdle else { return }
      deadline = clock.schedule(after: TransferLimits.current.silence / .seconds(1)) { [self] in
        let silence = SilenceError(
          "the program that took the drop never finished it (TransferLimits.current.silence)")
        if !wasTaken(.unspoken) { fail(silence) }
        drain(.unspoken)
      }
    case .draining(let verdict) where responder.isIdle:
      conclude(wasTaken: wasTaken(verdict))
    default:
      break
    }
  }

  /// Lets the requests that are under way run to their end. Cutting one short would look like whole data.
  private func drain(_ verdict: Verdict) {
    phase = .draining(verdict)
    deadline.take()?.cancel()
    desktop?.finish()
    requestsDidChange()
  }

  private func wasTaken(_ verdict: Verdict) -> Bool {
    switch verdict {
    case .accepted: responder.hasDelivered || responder.failure == nil
    case .refused: false
    case .unspoken: responder.hasDelivered || responder.offer.hasWillingDestination
    }
  }

  private func conclude(wasTaken: Bool) {
    session.failure = session.failure ?? (wasTaken ? responder.offer.omission : responder.failure)
    serve()
    guard wasTaken else { return session.send(.cancelled) }
    operations.verify(claimedOperation, on: clock) { [session] in session.send(.takenElsewhere($0)) }
  }

  /// Takes no more requests, and waits for the direct line's loads to end.
  private func serve() {
    if phase == .handedOver { desktop?.finish() }
    phase = .serving
    onServing.take()?()
    deadline.take()?.cancel()
    responder.cancelRequests()
    responder.offer.close { receipt in DispatchQueue.main.async { self.transferDidEnd(with: receipt) } }
  }

  private func transferDidEnd(with receipt: Receipt) {
    phase = .over
    session.send(.transferEnded(session.failure == nil ? receipt : .failed))
    onEnd.take()?()
  }

  // MARK: Saying why

  private func fail(_ error: any Error) {
    warn(error.explanation)
    session.failure = error
  }

  /// A file manager accepts a drag only when it has its files' names, and so refuses one that is let go before that.
  private func explainIfTooEarly() {
    guard let responder = madeResponder, responder.hasBeenAsked, !responder.hasDelivered,
      desktop?.mayBeOverOtherProgram == true
    else { return }
    fail(responder.failure ?? OfferResponder.notWaitedFor)
  }

  // MARK: The offer

  /// Ends a drag that no other program was given.
  private func close(takingPointerBack: Bool = false) {
    phase = .over
    if takingPointerBack { desktop?.cancel() }
    desktop?.finish()
    madeResponder?.cancelRequests()
    madeResponder?.offer.close()
    onEnd.take()?()
  }

  private func makeResponder() -> OfferResponder {
    let offer = OutgoingOffer(offeredProviders) { @MainActor [weak session, thumbnailScale] in
      session?.thumbnails(scale: thumbnailScale) ?? []
    } onProposal: { [weak session] operation in
      DispatchQueue.main.async {
        session?.send(.proposedElsewhere(UIDropOperation(rawValue: operation) ?? .cancel))
      }
    }
    let responder = OfferResponder(offer)
    responder.onActivity = { [weak self] in self?.requestsDidChange() }
    return responder
  }
}
