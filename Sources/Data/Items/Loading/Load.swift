import DragKitSystem
import Foundation
import Synchronization

/// One request for one representation. It ends exactly once, on a background thread.
final class Load<Value>: RunningLoad {
  typealias Completion = @Sendable (Result<Value, any Error>) -> Void

  private let item: NSItemProvider
  private let subject: LoadSubject
  /// Is `nil` if the item cannot be read so.
  private let reading: Reading<Value>?
  private let route: Route?
  private let completion: Mutex<Completion?>
  private let state = Mutex(LoadState())

  /// Counts the load in with the item's drop, which sets it going. It fails if there is no reading.
  init(
    _ item: NSItemProvider, as subject: LoadSubject, reading: Reading<Value>?, by route: Route? = nil,
    completion: @escaping Completion
  ) {
    self.item = item
    self.subject = subject
    self.reading = reading
    self.route = route ?? reading.map { Route($0.source.type) }
    self.completion = Mutex(completion)
    DebugLog.note("loading \(reading?.source.type.identifier ?? "nothing") for \(subject)")
    guard let transfer = item.transfer else {
      start()
      return
    }
    do { try transfer.admit(self) } catch { fail(error) }
  }

  // MARK: Progress

  var fractionCompleted: Double {
    let (own, provided) = state.withLock { ($0.fraction, $0.providerProgress) }
    // A provider may count past its total, which must not make up for other loads in a sum.
    return min(max(own, provided?.fractionCompleted ?? 0), 1)
  }

  func advance(to fraction: Double) {
    guard fraction.isFinite else { return }
    let progress = state.withLock {
      $0.fraction = max($0.fraction, min(fraction, 1))
      return $0.progress
    }
    progress?.advance(to: fraction)
  }

  func makeProgress() -> Progress {
    let progress = LoadProgress { self.cancel() }
    let (hasEnded, isCancelled, fraction, needsSampling) = state.withLock {
      if !$0.hasEnded { $0.progress = progress }
      return ($0.hasEnded, $0.isCancelled, $0.fraction, $0.providerProgress != nil)
    }
    if isCancelled { progress.cancel() }
    if hasEnded { progress.finish() } else if fraction > 0 { progress.advance(to: fraction) }
    if needsSampling { sample() }
    return progress
  }

  /// Has our progress follow the provider's, unless the caller has let it go.
  private func sample() {
    Sampler.repeating { [self] in
      let progress = state.withLock {
        $0.providerProgress == nil || isKnownUniquelyReferenced(&$0.progress) ? nil : $0.progress
      }
      progress?.advance(to: fractionCompleted)
      return progress != nil
    }
  }

  /// Reports the reading or copying of a file, and stops it when the load is cancelled.
  private func meter(for payload: Payload) -> FileDescriptor.Meter {
    // Asking opens the file, which a load in place never needs to.
    lazy var size = payload.fileSize ?? 0
    return { [self] count in
      if hasEnded { throw CancellationError() }
      advance(to: Double(count) / Double(size))
    }
  }

  // MARK: Asking the provider

  func start() { ThreadPool.run { self.produce() } }

  private func produce() {
    guard !hasEnded else { return }
    guard let reading else {
      return end(.failure(LoadError(code: subject.codeForAbsence, offering: item.registeredTypeIdentifiers)))
    }
    var request = reading.request
    request.load = self
    let promise = Promise(to: self)
    guard let work = reading.source.produce(request, { promise.keep(with: $0) }) else { return }
    let (isCancelled, needsSampling) = state.withLock { state in
      guard !state.hasReply else { return (false, false) }
      guard !state.hasEnded else { return (state.isCancelled, false) }
      state.work = work
      state.providerProgress = work as? Progress
      return (false, state.providerProgress != nil && state.progress != nil)
    }
    if isCancelled { work.cancel() }
    if needsSampling { sample() }
  }

  /// Takes the provider's answer, on whichever thread it comes.
  private func receive(_ result: Result<Payload, any Error>) {
    let hasEnded = state.withLock {
      $0.hasReply = true
      $0.work = nil
      return $0.hasEnded
    }
    guard !hasEnded else { return }
    guard case .success(.file(let path)) = result, reading?.source.hasLastingFile == false else {
      if reading?.source.isSynchronous == true { return finish(converted(result)) }
      return ThreadPool.resume { self.finish(self.converted(result)) }
    }
    // The provider may delete its file, or write the next item to it, once this call returns.
    guard DispatchQueue.isMain, let file = LeasedFile(path) else { return take(.file(path)) }
    // The main thread may be about to open the file again, and would wait for as long as this did.
    ThreadPool.run(.prompt) {
      self.take(.openFile(file.descriptor, name: path.name))
      file.release()
    }
  }

  /// Reads or copies a file that will not last.
  private func take(_ file: Payload) {
    guard let reading, reading.request.wantsBytes else {
      let copy = Unchecked(converted(.success(file)))
      return ThreadPool.resume { self.finish(copy.value) }
    }
    // Decoding is the app's code, which may be slow or need the provider's thread.
    let bytes = Result { Payload.data(try file.data(of: reading.source.type, meter: meter(for: file))) }
    ThreadPool.resume { self.finish(self.converted(bytes)) }
  }

  private func converted(_ answer: Result<Payload, any Error>) -> Result<Reading<Value>.Outcome, any Error> {
    do {
      let payload = try answer.get()
      guard let outcome = reading?.outcome else { throw CancellationError() }
      return .success(try outcome(payload, meter(for: payload)))
    } catch {
      return .failure(error)
    }
  }

  // MARK: Ending

  private var hasEnded: Bool { state.withLock { $0.hasEnded } }

  private var name: String { "\(item.suggestedName.map { "\"\($0)\"" } ?? "an item") as \(subject)" }

  private func finish(_ outcome: Result<Reading<Value>.Outcome, any Error>) {
    switch outcome {
    case .failure(let error): end(.failure(error))
    case .success(.ready(let value)): end(.success(value))
    case .success(.pending(let rest)): if !hasEnded { finishInTask(rest) }
    }
  }

  private func finishInTask(_ rest: @escaping @Sendable () async throws -> Value) {
    let task = Task.detached {
      let result = Unchecked(await Result(awaiting: rest))
      ThreadPool.resume { self.end(result.value) }
    }
    let isCancelled = state.withLock {
      if !$0.hasEnded { $0.work = task }
      return $0.isCancelled
    }
    if isCancelled { task.cancel() }
  }

  private func fail(_ error: any Error) { ThreadPool.resume { self.end(.failure(error)) } }

  func cancel() {
    guard let (work, progress) = state.withLock({ $0.end(isCancelled: true) }) else { return }
    progress?.cancel()
    work?.cancel()
    ThreadPool.run(.prompt) { self.deliver(.failure(LoadError.cancelled), finishing: progress) }
  }

  private func end(_ result: Result<Value, any Error>) {
    guard let (_, progress) = state.withLock({ $0.end(isCancelled: false) }) else { return }
    guard case .failure(let error) = result else { return deliver(result, finishing: progress) }
    deliver(.failure(LoadError.reporting(error, subject: name)), finishing: progress)
  }

  private func deliver(_ result: Result<Value, any Error>, finishing progress: LoadProgress?) {
    let isLoaded = if case .success = result { true } else { false }
    DebugLog.note("\(isLoaded ? "loaded" : "failed to load") \(subject)")
    progress?.finish()
    let completion = completion.withLock { $0.take() }
    Transfer.Hold.extend(item.transfer?.noteOutcome(of: item, by: isLoaded ? route : nil)) {
      completion?(result)
    }
    item.transfer?.loadDidEnd(self)
  }

  /// A provider's duty to call back. It notices a second call, and a completion handler that is thrown away.
  private final class Promise: Sendable {
    private let load: Load
    private let isKept = Atomic(false)

    init(to load: Load) { self.load = load }

    deinit {
      if !isKept.load(ordering: .relaxed) { load.fail(Failure("its provider never called back")) }
    }

    func keep(with result: Result<Payload, any Error>) {
      if isKept.exchange(true, ordering: .relaxed) {
        warn("the provider of \(load.name) called back twice")
      } else {
        load.receive(result)
      }
    }
  }
}

/// What changes in a load. It is outside the generic class so that its layout is known when it is compiled.
private struct LoadState {
  var hasReply = false
  var hasEnded = false
  var isCancelled = false
  var fraction = 0.0
  /// What the load is waiting for.
  var work: (any CancellableWork)?
  var providerProgress: Progress?
  /// The progress that the caller was given.
  var progress: LoadProgress?

  /// Lets go of all that refers back to the load, and returns it. Returns `nil` if the load has ended before.
  mutating func end(isCancelled: Bool) -> (work: (any CancellableWork)?, progress: LoadProgress?)? {
    guard !hasEnded else { return nil }
    hasEnded = true
    self.isCancelled = isCancelled
    fraction = 1
    providerProgress = nil
    return (work.take(), progress.take())
  }
}
