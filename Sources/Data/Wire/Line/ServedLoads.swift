import DragKitItems
import DragKitSystem
import Foundation

/// The loads that one destination has asked of a source.
@LineActor
final class ServedLoads {
  /// A load whose provider is at work.
  private struct Production {
    let load: any RunningLoad
    var reportedFraction = 0.0
  }

  /// Larger data goes through a socket of its own, so that it holds up no other load.
  private static let inlineLimit = 64 << 10
  /// Linux lets all of a user's pipes hold 64 MiB, after which every program's new ones are tiny.
  private static let pipedLimit = 4
  /// When no provider has answered for this long, a few more may start, so that stuck ones cannot stop the rest.
  private static let stall = Duration.seconds(1)
  private static let extraLoadsAfterStall = 8

  /// Whether the destination has said that it understands them.
  var mayUsePipes = false
  /// Whether the destination has said that it has other mounts.
  var exportsFiles = false
  private let providers: [NSItemProvider]
  private let connection: BusConnection
  private let outbox: Outbox
  private let finished = Batcher<(id: LoadID, result: Result<Parcel, any Error>)>()
  /// Bounds the results that are in memory at once, from when their providers start until they are released.
  private let results = Quota(limit: 64)
  /// Bounds the loads whose descriptors are with the destination. Many systems allow a process 1,024 of those.
  private let descriptors = Quota(limit: 64)
  /// The requests that came before the source saw the drop, or `nil` once it has.
  private var early: [Request.Load]? = []
  private var unreleased: Set<LoadID> = []
  private var piped: Set<LoadID> = []
  private var productions: [LoadID: Production] = [:]
  private var folders: [LoadID: TemporaryFile] = [:]
  private var exports: [LoadID: FileExport] = [:]
  private var isSampling = false
  private var lastAdvance = ContinuousClock.now

  init(of providers: [NSItemProvider], over connection: BusConnection, isPacked: Bool) {
    outbox = Outbox(over: connection, isPacked: isPacked)
    self.providers = providers
    self.connection = connection
  }

  /// Whether the destination is waiting for a provider.
  var isProducing: Bool { !productions.isEmpty }

  /// Whether the destination has loads that it is not done with.
  var hasLoads: Bool { !unreleased.isEmpty || !outbox.isEmpty }

  func allow() { early.take().map(start) }

  func start(_ requests: [Request.Load]) {
    guard early == nil else {
      early?.append(contentsOf: requests)
      return
    }
    for request in requests where !unreleased.contains(request.id) {
      unreleased.insert(request.id)
      results.acquire(for: request.id) { self.produce(request) }
    }
  }

  func release(_ ids: [LoadID]) {
    early?.removeAll { ids.contains($0.id) }
    for id in ids {
      unreleased.remove(id)
      piped.remove(id)
      folders[id] = nil
      exports[id] = nil
      productions.removeValue(forKey: id)?.load.cancel()
    }
    descriptors.release(ids)
    results.release(ids)
  }

  func releaseAll() { release(Array(unreleased)) }

  private func produce(_ request: Request.Load) {
    let provider = providers.indices.contains(request.item) ? providers[request.item] : nil
    guard let provider, let source = provider.representation(onTheLineAt: request.type) else {
      return fail(request.id, Failure("the drag has no such item or type"))
    }
    let load = provider.startLoading(source, as: request.form) { [exportsFiles] payload, source, meter in
      let parcel = try Parcel(payload, of: source, for: request.form, meter: meter)
      return exportsFiles ? parcel.exported(from: source) : parcel
    } completion: { [self] result in
      finished.add((request.id, result), handle: deliver)
    }
    productions[request.id] = Production(load: load)
    lastAdvance = .now
    sampleSoon()
  }

  // MARK: Sending

  private func deliver(_ batch: [(id: LoadID, result: Result<Parcel, any Error>)]) {
    lastAdvance = .now
    var small: [LoadID] = []
    for (id, result) in batch where unreleased.contains(id) {
      productions[id] = nil
      results.seize(for: id)
      switch result {
      case .success(.data(let data)) where data.count <= Self.inlineLimit:
        outbox.add(data, for: id)
        small.append(id)
      case .success(.largeData(let data)) where mayUsePipes && piped.count < Self.pipedLimit:
        piped.insert(id)
        sendDescriptor(for: id) { .pipes(id, try PipedData(sending: data)) }
      case .success(.data(let data)), .success(.largeData(let data)):
        sendDescriptor(for: id) { try Self.stream(data, as: id) }
      case .success(.file(let file, let name)):
        sendDescriptor(for: id) { .file(id, name: name, file) }
      case .success(.copy(let copy)):
        sendDescriptor(for: id) { .file(id, name: copy.path.name, try FileDescriptor(reading: copy.path)) }
      case .success(.path(let path, let folder)):
        folders[id] = folder
        send(.path(id, path))
      case .success(.export(let export)):
        exports[id] = export
        sendDescriptor(for: id) { .export(id, try export.start()) }
      case .failure(let error):
        // The destination wraps the cause in an error of its own, which names the item.
        fail(id, (error as NSError).userInfo[NSUnderlyingErrorKey] as? any Error ?? error)
      }
    }
    release(small)
    if isProducing { outbox.flushSoon() } else { outbox.flush() }
  }

  private static func stream(_ data: Data, as id: LoadID) throws -> Report {
    let (ours, theirs) = try FileDescriptor.socketPair()
    // A write that fails leaves the stream short, which the destination reports.
    ThreadPool.run(.prompt) { try? ours.write(data) }
    return .stream(id, length: Int64(data.count), theirs)
  }

  private func sendDescriptor(for id: LoadID, in makeReport: @escaping () throws -> Report) {
    descriptors.acquire(for: id) { [self] in
      do { connection.send(try makeReport().message()) } catch { fail(id, error) }
    }
  }

  /// Sends a report that has no descriptor, and so cannot fail to be made.
  private func send(_ report: Report) {
    if let message = try? report.message() { connection.send(message) }
  }

  private func fail(_ id: LoadID, _ error: any Error) {
    send(Report(id, failingWith: error))
    release([id])
  }

  // MARK: Watching the providers

  private func sampleSoon() {
    guard !isSampling else { return }
    isSampling = true
    Sampler.repeating {
      LineActor.run { self.sample() }
      return false
    }
  }

  private func sample() {
    isSampling = false
    var changes: [(id: LoadID, fraction: CGFloat)] = []
    for (id, production) in productions {
      let fraction = production.load.fractionCompleted
      guard fraction != production.reportedFraction else { continue }
      productions[id]?.reportedFraction = fraction
      changes.append((id, CGFloat(fraction)))
    }
    if !changes.isEmpty { send(.progress(changes)) }
    if .now - lastAdvance > Self.stall {
      lastAdvance = .now
      results.release(Array(productions.keys.filter(results.isHeld).prefix(Self.extraLoadsAfterStall)))
    }
    if isProducing { sampleSoon() }
  }
}
