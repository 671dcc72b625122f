/// The loads that one destination has asked of a source.
@Line
final class ServedLoads {
  /// A result, in the form in which it will cross.
  private enum Parcel: Sendable {
    case data(Data)
    case file(FileDescriptor, name: String)
    /// The temporary folder, if any, lives until the load is released.
    case path(FilePath, TemporaryFile?)
  }

  private struct Job {
    var progress: Progress?
    var reportedFraction = 0.0
    var holdsSlot = false
    var folder: TemporaryFile?
  }

  /// Larger data goes through a socket of its own, so that it holds up no other load.
  private static let inlineLimit = 64 << 10
  private static let batchLimit = 256
  /// How many descriptors may be with the destination at once. Many systems allow a process 1,024.
  private static let slotCount = 64

  private let providers: [NSItemProvider]
  private let connection: BusConnection
  private let finished = Batcher<(id: LoadID, result: Result<Parcel, any Error>)>()
  private var jobs: [LoadID: Job] = [:]
  /// The requests that came before the source saw the drop, or `nil` once it has.
  private var early: [Request.Load]? = []
  private var waitingForSlot: ArraySlice<(id: LoadID, work: () -> Void)> = []
  private var freeSlots = slotCount
  private var isSampling = false

  init(of providers: [NSItemProvider], over connection: BusConnection) {
    self.providers = providers
    self.connection = connection
  }

  func allow() { early.take().map(start) }

  func start(_ requests: [Request.Load]) {
    guard early == nil else { return early?.append(contentsOf: requests) ?? () }
    for request in requests where jobs[request.id] == nil {
      let representations =
        providers.indices.contains(request.item) ? providers[request.item].representations : []
      guard representations.indices.contains(request.type) else {
        send(Report(request.id, failingWith: Failure("the drag has no such item or type")))
        continue
      }
      jobs[request.id] = Job()
      let source = representations[request.type]
      if source.storage == .memory {
        produce(request, source)
      } else {
        withSlot(for: request.id) { self.produce(request, source) }
      }
    }
  }

  func release(_ ids: [LoadID]) {
    early?.removeAll { ids.contains($0.id) }
    for id in ids {
      guard let job = jobs.removeValue(forKey: id) else { continue }
      job.progress?.cancel()
      if job.holdsSlot { freeSlots += 1 }
    }
    fillSlots()
  }

  func releaseAll() {
    waitingForSlot = []
    release(Array(jobs.keys))
  }

  private func produce(_ request: Request.Load, _ source: Representation) {
    let provider = providers[request.item]
    jobs[request.id]?.progress = provider.load(source, as: request.form) { payload, source, meter in
      try Self.parcel(payload, of: source, for: request.form, meter: meter)
    } completion: { [self] result in
      finished.add((request.id, result), handle: deliver)
    }
    sampleProgress()
  }

  /// Secures a result before its provider can delete it.
  private nonisolated static func parcel(
    _ payload: Payload, of source: Representation, for form: Payload.Form, meter: FileDescriptor.Meter
  ) throws -> Parcel {
    switch payload {
    case .data(let data):
      return .data(data)
    case .item(let item):
      return try parcel(Payload(item: item.value, of: source.type), of: source, for: form, meter: meter)
    case .file(let path) where form == .fileInPlace && source.opensInPlace:
      return .path(path, nil)
    case .file(let path) where path.isFolder ? form != .data : !source.isAtHand && !source.opensInPlace:
      // A descriptor would survive the file's deletion, but not its being written again for the next item.
      return try parcel(
        .temporaryFile(payload.temporaryFile(of: source.type, named: nil, meter: meter)), of: source,
        for: form, meter: meter)
    case .temporaryFile(let file) where form != .data && file.path.isFolder:
      return .path(file.path, file)
    case .file(let path):
      return .file(try FileDescriptor(reading: path), name: path.name)
    case .temporaryFile(let file):
      return .file(try FileDescriptor(reading: file.path), name: file.path.name)
    }
  }

  private func deliver(_ results: [(id: LoadID, result: Result<Parcel, any Error>)]) {
    var small: [(id: LoadID, data: Data)] = []
    for (id, result) in results where jobs[id] != nil {
      jobs[id]?.progress = nil
      switch result {
      case .success(.data(let data)) where data.count <= Self.inlineLimit:
        small.append((id, data))
      case .success(.data(let data)):
        withSlot(for: id) { self.stream(data, as: id) }
      case .success(.file(let file, let name)):
        withSlot(for: id) { self.send(.file(id, name: name, file), for: id) }
      case .success(.path(let path, let folder)):
        jobs[id]?.folder = folder
        send(.path(id, path), for: id)
      case .failure(let error):
        // The destination wraps the cause in an error of its own, which names the item.
        fail(id, (error as NSError).userInfo[NSUnderlyingErrorKey] as? any Error ?? error)
      }
    }
    for start in stride(from: 0, to: small.count, by: Self.batchLimit) {
      send(.data(Array(small[start...].prefix(Self.batchLimit))))
    }
    release(small.map(\.id))
  }

  private func stream(_ data: Data, as id: LoadID) {
    do {
      let (ours, theirs) = try FileDescriptor.socketPair()
      send(.stream(id, length: Int64(data.count), theirs), for: id)
      // A write that fails leaves the stream short, which the destination reports.
      LoadQueue.run { try? ours.write(data) }
    } catch {
      fail(id, error)
    }
  }

  private func send(_ report: Report, for id: LoadID? = nil) {
    do { connection.send(try report.message()) } catch { id.map { fail($0, error) } }
  }

  private func fail(_ id: LoadID, _ error: any Error) {
    send(Report(id, failingWith: error))
    release([id])
  }

  private func withSlot(for id: LoadID, _ work: @escaping () -> Void) {
    guard jobs[id]?.holdsSlot == false else { return work() }
    waitingForSlot.append((id, work))
    fillSlots()
  }

  private func fillSlots() {
    while freeSlots > 0, !waitingForSlot.isEmpty {
      // A slice keeps what has been popped from it alive, and the work may hold a great deal of data.
      let (id, work) = exchange(&waitingForSlot[waitingForSlot.startIndex], with: (0, {}))
      waitingForSlot.removeFirst()
      guard jobs[id] != nil else { continue }
      freeSlots -= 1
      jobs[id]?.holdsSlot = true
      work()
    }
  }

  private func sampleProgress() {
    guard !exchange(&isSampling, with: true) else { return }
    Sampler.repeating {
      Line.run { self.reportProgress() }
      return false
    }
  }

  private func reportProgress() {
    isSampling = false
    let changes = jobs.compactMap { id, job -> (id: LoadID, fraction: CGFloat)? in
      guard let fraction = job.progress?.fractionCompleted, fraction != job.reportedFraction else {
        return nil
      }
      return (id, CGFloat(fraction))
    }
    for (id, fraction) in changes { jobs[id]?.reportedFraction = Double(fraction) }
    if !changes.isEmpty { send(.progress(changes)) }
    if jobs.values.contains(where: { $0.progress != nil }) { sampleProgress() }
  }
}
