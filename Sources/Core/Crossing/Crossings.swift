import DragKitSessions
import DragKitSystem
import DragKitViews
import DragKitWire

/// Every drag that is leaving or entering the process, on one platform.
@MainActor
package final class Crossings {
  /// Is told what another program's drag offers, and what items come of it.
  package var onOffer: ((_ mimeTypes: [String], IncomingOffer) -> Void)?
  /// Whether the program will quit when its drop has been loaded, and so must not wait for one that has stopped.
  package var quitsAfterTransfer = false
  let clock: any PlatformClock
  private let machine: DragMachine
  private var outgoing: [OutgoingDrag] = []
  private var incoming = WeakList<IncomingDrag>()
  private var unsentReceiptCount = 0

  package init(machine: DragMachine, clock: any PlatformClock) {
    self.machine = machine
    self.clock = clock
  }

  /// Whether every drag has ended, and no other program is loading from one or has yet to hear of one.
  package var isIdle: Bool { machine.isIdle && outgoing.isEmpty && unsentReceiptCount == 0 }

  /// Starts the crossing of a session's drag. `begin` has the desktop take the pointer, or returns `nil`.
  package func send(
    _ session: SourceSession, from window: UIWindow, begin: (OutgoingDrag) -> (any DesktopDrag)?
  )
    -> OutgoingDrag?
  {
    guard let drag = OutgoingDrag(session, from: window, clock: clock, begin: begin) else { return nil }
    drag.onEnd = { [weak self, unowned drag] in self?.outgoing.removeAll { $0 === drag } }
    if quitsAfterTransfer { drag.onServing = { [unowned drag] in drag.windDown() } }
    outgoing.append(drag)
    return drag
  }

  /// Starts the crossing of another program's drag, by finding out what its items are.
  package func receive(_ drop: any DesktopDrop) -> IncomingDrag {
    let drag = IncomingDrag(drop, machine: machine) { [weak self, mimeTypes = drop.mimeTypes] in
      self?.onOffer?(mimeTypes, $0)
    }
    drag.onReceipt = { [weak self] in self?.stayBusy(during: $0) }
    incoming.insert(drag)
    return drag
  }

  private func stayBusy(during sending: Task<Void, Never>) {
    unsentReceiptCount += 1
    Task {
      await sending.value
      unsentReceiptCount -= 1
    }
  }

  /// Notes that a drag has begun somewhere on the desktop, whose data an earlier drop must not be given.
  package func anotherDragDidBegin() {
    for drag in incoming.objects { drag.anotherDragDidBegin() }
  }

  /// Prepares for the program to quit, which it can when ``isIdle``.
  ///
  /// Nobody is left to see our own loads. Another program may still be loading what was dropped on it, and is
  /// waited for as long as it answers.
  package func windDown() {
    machine.cancelLoads()
    for drag in outgoing { drag.windDown() }
  }
}
