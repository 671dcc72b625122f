import DragKitItems
import DragKitSystem
import Synchronization

/// The source's end of one drag's direct line. It opens no socket until a program asks for the invitation.
@LineActor
final class LineServer {
  /// A program that has connected.
  private struct Guest {
    let connection: BusConnection
    /// Is `nil` until it has given the token.
    var loads: ServedLoads?
    var lastHeard = ContinuousClock.now
    /// Whether it last said that it would take a drop.
    var wouldCopy = false
  }

  private static let copyOperation: UInt32 = 2
  private let providers: [NSItemProvider]
  private let thumbnails: @Sendable () async -> [Thumbnail]
  private let onProposal: @Sendable (UInt) -> Void
  private var listening: (invitation: Invitation, listener: BusListener)?
  private nonisolated let isWanted = Atomic(false)
  private var guests: [ObjectIdentifier: Guest] = [:] {
    didSet { isWanted.store(guests.values.contains(where: \.wouldCopy), ordering: .relaxed) }
  }
  private var isDropped = false
  private var isClosed = false
  private var receipt = Receipt.unconfirmed
  private var onTransferEnd: ((Receipt) -> Void)?

  nonisolated init(
    _ providers: [NSItemProvider], thumbnails: @escaping @Sendable () async -> [Thumbnail],
    onProposal: @escaping @Sendable (UInt) -> Void
  ) {
    self.providers = providers
    self.thumbnails = thumbnails
    self.onProposal = onProposal
  }

  /// Whether a program is connected that has said it would take the drop.
  nonisolated var hasWillingGuest: Bool { isWanted.load(ordering: .relaxed) }

  func invitation() throws -> Invitation {
    guard !isClosed else { throw TransferError(.sourceGone, "the drag is over") }
    if let listening { return listening.invitation }
    let invitation = Invitation()
    listening = (invitation, try BusListener(socketName: invitation.socketName) { self.admit($0) })
    return invitation
  }

  func allowLoads() {
    isDropped = true
    for guest in guests.values { guest.loads?.allow() }
  }

  /// Takes no more connections, and ends those that have no drop to load.
  func close(onTransferEnd: @escaping (Receipt) -> Void) {
    isClosed = true
    self.onTransferEnd = onTransferEnd
    listening.take()?.listener.stop()
    for guest in guests.values where !isDropped || guest.loads == nil { guest.connection.close() }
    endIfDone()
  }

  /// Hangs up on each guest that stops answering, so that it cannot keep this program from quitting.
  ///
  /// It returns when no guest is left, or with `onlyLoading`, none that is in the middle of a load.
  func dismissSilentGuests(onlyLoading: Bool = false) async {
    var nextPing = ContinuousClock.now
    for key in guests.keys { guests[key]?.lastHeard = .now }
    while guests.values.contains(where: { !onlyLoading || $0.loads?.hasLoads == true }) {
      if .now >= nextPing {
        for key in guests.keys { checkOnGuest(key) }
        nextPing = .now + TransferLimits.current.silence / 4
      }
      try? await Task.sleep(until: onlyLoading ? min(nextPing, .now + .milliseconds(10)) : nextPing)
    }
  }

  private func checkOnGuest(_ key: ObjectIdentifier) {
    guard let guest = guests[key] else { return }
    if guest.loads?.isProducing == true {
      guests[key]?.lastHeard = .now
    } else if .now - guest.lastHeard > TransferLimits.current.silence {
      warn("the program that is loading the items has stopped answering (TransferLimits.current.silence)")
      guest.connection.close()
    } else {
      guest.connection.send(BusMessage(call: "Ping", .tuple(), wantsReply: true))
    }
  }

  private func admit(_ connection: BusConnection) {
    let key = ObjectIdentifier(connection)
    defer { if isClosed { connection.close() } }
    guests[key] = Guest(connection: connection)
    connection.start { [self] message in
      handle(message, from: connection)
    } onClose: { [self] in
      if let loads = guests.removeValue(forKey: key)?.loads {
        loads.releaseAll()
        if !isDropped, guests.isEmpty { onProposal(0) }
      }
      endIfDone()
    }
  }

  private func handle(_ message: BusMessage, from connection: BusConnection) {
    let key = ObjectIdentifier(connection)
    guests[key]?.lastHeard = .now
    switch (Request(message), guests[key]?.loads) {
    case (.open(let token, let isPacked), nil) where listening?.invitation.accepts(token: token) == true:
      let loads = ServedLoads(of: providers, over: connection, isPacked: isPacked)
      guests[key]?.loads = loads
      if isDropped { loads.allow() }
      Task {
        let manifest = Manifest(providers, thumbnails: await thumbnails())
        connection.send(message.reply(isPacked ? manifest.packedBody : manifest.body))
      }
    case (.propose(let operation), _?):
      guests[key]?.wouldCopy = operation == Self.copyOperation
      onProposal(UInt(operation))
    case (.accept(let names), let loads?): loads.mayUsePipes = names.contains(Report.pipesName)
    case (.load(let requests, _), let loads?): loads.start(requests)
    case (.release(let ids), let loads?): loads.release(ids)
    case (.kept(let latest), _?): receipt = latest
    case (.mounts(let namespace), let loads?):
      loads.exportsFiles = namespace.isEmpty || namespace != ExportedFile.mountNamespace
    case (_, let loads) where message.wantsReply:
      connection.send(message.refusal(loads == nil ? "the token is wrong" : "there is no such call"))
    default: break
    }
  }

  private func endIfDone() {
    if guests.isEmpty { onTransferEnd.take()?(receipt) }
  }
}
