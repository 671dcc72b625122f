import DragKitItems
import DragKitSystem
import Foundation

/// A destination's end of a direct line.
@LineActor
final class LineClient {
  /// How long a source has for each step of opening the line, before the standard types are used.
  nonisolated static var timeout: Duration { TransferLimits.current.silence }

  private let connection: BusConnection
  private let isPacked: Bool
  private let requested = Batcher<RemoteLoad>()
  private var opening: CheckedContinuation<Variant, any Error>?
  private var loads: [LoadID: RemoteLoad] = [:]
  private var lastID: LoadID = 0
  private var lastProposal: UInt?
  private var isClosed = false

  private init(_ connection: BusConnection, isPacked: Bool) {
    self.connection = connection
    self.isPacked = isPacked
  }

  static func open(_ invitation: Invitation) async throws -> (LineClient, Manifest) {
    let client = LineClient(
      try await .connect(toSocketNamed: invitation.socketName, within: timeout),
      isPacked: invitation.offersPacking)
    client.connection.start(onMessage: client.handle, onClose: client.didClose)
    let deadline = Task {
      try await Task.sleep(for: timeout)
      client.close()
    }
    defer { deadline.cancel() }
    do {
      let reply = try await withCheckedThrowingContinuation { continuation in
        client.opening = continuation
        client.connection.send(Request.open(token: invitation.token, isPacked: client.isPacked).message)
      }
      client.connection.send(Request.accept([Report.pipesName]).message)
      client.connection.send(Request.mounts(namespace: ExportedFile.mountNamespace).message)
      return (client, try Manifest(reply))
    } catch {
      client.close()
      throw error
    }
  }

  /// Returns providers whose loads go over the line.
  nonisolated func providers(for manifest: Manifest) -> [NSItemProvider] {
    let types = manifest.shapes.map(\.distinctTypes)
    if let excess = manifest.excess {
      return [NSItemProvider(types: types[0].map(\.type), failingWith: excess)]
    }
    return manifest.items.enumerated().map { itemIndex, item in
      let representations = types[item.shape].map { typeIndex, type, storage in
        Representation(type: type, storage: storage) { [self, name = item.name] request, reply in
          let load = RemoteLoad(
            over: self, item: itemIndex, typeIndex: typeIndex, type: type, storage: storage, name: name,
            request: request, reply: reply)
          requested.add(load) { self.start($0) }
          return load
        }
      }
      let shape = manifest.shapes[item.shape]
      return NSItemProvider(
        of: representations, named: item.name, size: CGSize(width: shape.width, height: shape.height),
        style: shape.style)
    }
  }

  func propose(_ operation: UInt) {
    guard operation != lastProposal else { return }
    lastProposal = operation
    connection.send(Request.propose(operation: UInt32(operation)).message)
  }

  func send(_ receipt: Receipt) { connection.send(Request.kept(receipt).message) }

  func close(saying receipt: Receipt) async {
    send(receipt)
    await connection.closeAfterSending(within: Self.timeout)
  }

  func close() { connection.close() }

  private func start(_ batch: [RemoteLoad]) {
    guard !isClosed else {
      for load in batch { load.fail(Self.sourceIsGone) }
      return
    }
    let requests = batch.filter { !$0.isCancelled }.map { load in
      lastID &+= 1
      loads[lastID] = load
      load.id = lastID
      return Request.Load(id: lastID, item: load.item, type: load.typeIndex, form: load.form)
    }
    connection.send(Request.load(requests, isPacked: isPacked).message)
  }

  /// Tells the source that nothing more is wanted of a load.
  func release(_ load: RemoteLoad) {
    guard let id = load.id.take() else { return }
    loads[id] = nil
    connection.send(Request.release([id]).message)
  }

  private func handle(_ message: BusMessage) {
    guard !message.isReply else {
      opening.take()?.resume(
        with: message.isRefusal ? .failure(Failure("the source refused the token")) : .success(message.body))
      return
    }
    // A source that is about to quit asks whether it is still needed, and any answer says so.
    if message.wantsReply { return connection.send(message.refusal("there is no such call")) }
    switch Report(message) {
    case nil: break
    case .progress(let rows): for (id, fraction) in rows { loads[id]?.advance(to: Double(fraction)) }
    case .data(let rows): succeed(with: rows)
    case .packedData(let packed):
      if let rows = packed.rows { return succeed(with: rows) }
      for id in packed.ids { receive(id) { _ in throw Failure("its source sent malformed data") } }
    case .failure(let id, let error): receive(id) { _ in throw error }
    case .stream(let id, let length, let socket):
      receive(id) { try $0.readStream(socket, length: Int(length)) }
    case .pipes(let id, let pipes): receive(id) { try $0.readPipes(pipes) }
    case .file(let id, let name, let file): receive(id) { try $0.readFile(file, named: name) }
    case .path(let id, let path): receive(id) { try $0.readPath(path) }
    case .export(let id, let file): receive(id) { try $0.readExport(file) }
    }
  }

  private func succeed(with rows: [(id: LoadID, data: Data)]) {
    for (id, data) in rows { loads.removeValue(forKey: id)?.succeed(with: data) }
  }

  /// Reads a result on a background thread, and then lets the source free what it holds for it.
  private func receive(_ id: LoadID, _ read: @escaping @Sendable (RemoteLoad) throws -> Payload) {
    guard let load = loads.removeValue(forKey: id) else { return }
    ThreadPool.resume {
      let result = Result { try read(load) }
      LineActor.run { self.release(load) }
      load.reply(result)
    }
  }

  private func didClose() {
    isClosed = true
    opening.take()?.resume(throwing: Self.sourceIsGone)
    for load in exchange(&loads, with: [:]).values { load.fail(Self.sourceIsGone) }
  }

  private static let sourceIsGone = TransferError(
    .sourceGone, "the program that it came from has quit, or cancelled the drag")
}
