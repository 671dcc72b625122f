/// The source's end of one drag's direct line. It opens no socket until a program asks for the invitation.
@Line
final class LineServer {
  private let providers: [NSItemProvider]
  private let thumbnails: @Sendable () async -> [Thumbnail]
  private let onProposal: @Sendable (UInt) -> Void
  private var listening: (invitation: Invitation, listener: BusListener)?
  /// Every connection, with its loads once it has given the token.
  private var guests: [ObjectIdentifier: (connection: BusConnection, loads: ServedLoads?)] = [:]
  private var isDropped = false
  private var isClosed = false
  private var onTransferEnd: (() -> Void)?

  nonisolated init(
    _ providers: [NSItemProvider], thumbnails: @escaping @Sendable () async -> [Thumbnail],
    onProposal: @escaping @Sendable (UInt) -> Void
  ) {
    self.providers = providers
    self.thumbnails = thumbnails
    self.onProposal = onProposal
  }

  func invitation() throws -> Invitation {
    guard !isClosed else { throw Failure("the drag is over") }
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
  func close(onTransferEnd: @escaping () -> Void) {
    (isClosed, self.onTransferEnd) = (true, onTransferEnd)
    listening.take()?.listener.stop()
    for guest in guests.values where !isDropped || guest.loads == nil { guest.connection.close() }
    endIfDone()
  }

  private func admit(_ connection: BusConnection) {
    let key = ObjectIdentifier(connection)
    defer { if isClosed { connection.close() } }
    guests[key] = (connection, nil)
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
    switch (Request(message), guests[key]?.loads) {
    case (.open(let token), nil) where listening?.invitation.accepts(token: token) == true:
      let loads = ServedLoads(of: providers, over: connection)
      guests[key]?.loads = loads
      if isDropped { loads.allow() }
      Task { connection.send(message.reply(Manifest(providers, thumbnails: await thumbnails()).body)) }
    case (.propose(let operation), _?): onProposal(UInt(operation))
    case (.load(let requests), let loads?): loads.start(requests)
    case (.release(let ids), let loads?): loads.release(ids)
    case (_, let loads) where message.wantsReply:
      connection.send(message.refusal(loads == nil ? "the token is wrong" : "there is no such call"))
    default: break
    }
  }

  private func endIfDone() {
    if guests.isEmpty { onTransferEnd.take()?() }
  }
}
