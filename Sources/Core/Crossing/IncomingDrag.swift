import DragKitItems
import DragKitSessions
import DragKitWire

/// The life of another program's drag, from when it comes over a destination of ours until its source is let go.
///
///     opening ─────▶ hovering ─▶ loading ─▶ over
///        └─▶ droppedEarly ──────────┘
///
/// Finding out what the items are takes a moment. Until then the drag is accepted, so that a quick drop is not
/// lost. Every drop from an archive manager is early, since it makes its files only afterwards. A drag that leaves,
/// or a drop that nothing takes, goes straight to `over`.
@MainActor
package final class IncomingDrag: HoveringDrag {
  private enum Phase {
    /// The offer is being read, to find what its items are.
    case opening
    /// The button came up meanwhile, over these windows.
    case droppedEarly([WindowPosition])
    case hovering(IncomingOffer)
    /// A destination has taken the drop.
    case loading(IncomingOffer)
    case over
  }

  /// Is called when the items have become known, in mid-drag.
  var onItemsKnown: (() -> Void)?
  /// Is given the work of telling the source what became of its items.
  var onReceipt: ((Task<Void, Never>) -> Void)?
  private var dropSession: DestinationSession?
  private let machine: DragMachine
  private let reader: DropReader
  /// Is `nil` once the source needs no more answers.
  private var desktop: (any DesktopDrop)?
  private var phase = Phase.opening
  private var opening: Task<Void, Never>?
  private let onOffer: (IncomingOffer) -> Void

  init(_ drop: any DesktopDrop, machine: DragMachine, onOffer: @escaping (IncomingOffer) -> Void) {
    self.machine = machine
    desktop = drop
    reader = DropReader(drop)
    self.onOffer = onOffer
    opening = Task { didOpen(await IncomingOffer(reader)) }
  }

  package var isOver: Bool { if case .over = phase { true } else { false } }

  package var operation: UIDropOperation {
    switch phase {
    case .opening: .copy
    case .hovering(let offer) where offer.hasPendingFiles:
      dropSession?.position?.mayTakeDrags == true ? .copy : .cancel
    default: dropSession?.operation ?? .cancel
    }
  }

  package func isWanted(at position: WindowPosition) -> Bool {
    switch phase {
    case .opening: position.mayTakeDrags
    case .hovering(let offer) where offer.hasPendingFiles: position.mayTakeDrags
    case .hovering(let offer), .loading(let offer): session(for: offer)?.isWanted(at: position) ?? false
    case .droppedEarly, .over: false
    }
  }

  /// Returns when the items are known, or the drag is over.
  package func waitForItems() async { await opening?.value }

  package func move(to position: WindowPosition?) {
    guard case .hovering(let offer) = phase else { return }
    if let position {
      session(for: offer)?.send(.moved(to: position))
    } else {
      dropSession.take()?.send(.left)
    }
  }

  package func drop(among positions: [WindowPosition]) {
    switch phase {
    case .opening: phase = .droppedEarly(positions)
    case .hovering(let offer): perform(offer, among: positions)
    case .droppedEarly, .loading, .over: break
    }
  }

  /// Ends a drag that has gone without being dropped. After a drop it does nothing.
  package func abandon() {
    switch phase {
    case .opening, .hovering:
      desktop = nil
      close()
      dropSession.take()?.send(.left)
    case .droppedEarly, .loading, .over:
      break
    }
  }

  /// Notes that a later drag has the desktop's data now. Before the drop, that can only be this drag's own claim.
  func anotherDragDidBegin() {
    switch phase {
    case .droppedEarly, .loading: reader.close(because: "another drag began before it had been read")
    case .opening, .hovering, .over: break
    }
  }

  private func didOpen(_ offer: IncomingOffer) {
    opening = nil
    if !isOver { onOffer(offer) }
    switch phase {
    case .opening:
      phase = .hovering(offer)
      onItemsKnown?()
    case .droppedEarly(let positions):
      perform(offer, among: positions)
    case .hovering, .loading, .over:
      offer.discardMadeFiles()
      offer.close()
    }
  }

  /// Returns the session, making a new one if the last has left or its window has closed.
  private func session(for offer: IncomingOffer) -> DestinationSession? {
    guard dropSession?.isTracking != true, !offer.providers.isEmpty else { return dropSession }
    let session = DestinationSession(
      visiting: offer.providers, thumbnails: offer.thumbnails, from: offer.hasLine ? .directLine : .desktop,
      machine: machine)
    session.onProposal = { offer.propose($0.rawValue) }
    dropSession = session
    return session
  }

  private func perform(_ offer: IncomingOffer, among positions: [WindowPosition]) {
    guard !offer.hasPendingFiles else { return makeFiles(of: offer, droppedAmong: positions) }
    phase = .loading(offer)
    guard let session = session(for: offer) else { return finish(wasTaken: false) }
    let position = firstWanted(among: positions)
    if position != session.position { session.send(.moved(to: position)) }
    offer.willLoad()
    // With the line, loads need nothing more of the desktop, and both programs are free for the next drag.
    if offer.hasLine { desktop.take()?.finish(wasTaken: session.operation.isDrop) }
    session.send(.released(onFinish: finish))
  }

  /// The session that had the placeholder ends, and one with the real items gets the drop.
  private func makeFiles(of offer: IncomingOffer, droppedAmong positions: [WindowPosition]) {
    phase = .droppedEarly(positions)
    dropSession.take()?.send(.left)
    guard positions.contains(where: \.mayTakeDrags) else { return finish(wasTaken: false) }
    opening = Task { didOpen(await offer.makingPendingFiles()) }
  }

  private func finish(wasTaken: Bool) {
    if !wasTaken, case .loading(let offer) = phase { offer.discardMadeFiles() }
    close(saying: wasTaken ? dropSession?.transaction.receipt : nil)
    dropSession = nil
    desktop.take()?.finish(wasTaken: wasTaken)
  }

  private func close(saying receipt: Receipt? = nil) {
    switch (exchange(&phase, with: .over), receipt) {
    case (.loading(let offer), let receipt?) where offer.hasLine:
      let sending = Task { await offer.close(saying: receipt) }
      onReceipt?(sending)
    case (.hovering(let offer), _), (.loading(let offer), _):
      offer.close()
    case (.opening, _), (.droppedEarly, _), (.over, _):
      opening?.cancel()
    }
    reader.close(because: "its drag is over")
  }
}
