import DragKitSystem
import Foundation
import Synchronization

/// One request for one representation. It ends exactly once, on a background thread.
final class Load<Value>: Sendable {
  typealias Conversion = @Sendable (Payload, _ meter: FileDescriptor.Meter) throws -> Value
  typealias Completion = @Sendable (Result<Value, any Error>) -> Void

  private struct State {
    /// Is `nil` once the load has ended.
    var completion: Completion?
    var source: Progress?
    var hasReply = false
    var isCancelled = false
    /// Weak, so that nothing is sampled for a caller who has let the progress go.
    weak var progress: LoadProgress?
  }

  private let subject: @Sendable () -> String
  private let state: Mutex<State>

  /// Creates a load whose errors say that `subject` could not be loaded.
  init(subject: @escaping @Sendable () -> String, completion: @escaping Completion) {
    self.subject = subject
    state = Mutex(State(completion: completion))
  }

  /// Makes the progress that the caller gets. Call it once, before the load starts.
  func makeProgress() -> LoadProgress {
    let progress = LoadProgress { self.cancel() }
    state.withLock { $0.progress = progress }
    return progress
  }

  func fail(_ error: any Error) { ThreadPool.resume { self.end(.failure(error)) } }

  func start(
    _ representation: Representation, _ request: Representation.Request, convert: @escaping Conversion
  ) {
    ThreadPool.run { [self] in
      guard !hasEnded else { return }
      let promise = Promise { self.fail(Failure("its provider never called back")) }
      let source = representation.produce(request) { result in
        if !promise.keep() { return warn("the provider of \(self.subject()) called back twice") }
        self.receive(result, to: request, from: representation, convert: convert)
      }
      if let source { follow(source) }
    }
  }

  /// Starts a load whose value is made by a task, once the contents have been fetched.
  func start(finishing reading: Reading<@Sendable () async throws -> Value>) where Value: Sendable {
    let fetch = Load<@Sendable () async throws -> Value>(subject: subject) { [self] fetched in
      switch fetched {
      case .failure(let reported):
        conclude(.failure(reported))
      case .success(let finish):
        let task = Task.detached {
          let outcome = await Result(awaiting: finish)
          ThreadPool.resume { self.end(outcome) }
        }
        follow(LoadProgress(onCancel: task.cancel))
      }
    }
    follow(fetch.makeProgress())
    fetch.start(reading.source, Representation.Request(form: reading.form), convert: reading.convert)
  }

  private var hasEnded: Bool { state.withLock { $0.completion == nil } }

  private func follow(_ source: Progress) {
    let (isCancelled, hasReply) = state.withLock {
      if $0.completion != nil { $0.source = source }
      return ($0.isCancelled, $0.hasReply)
    }
    if hasReply { return }
    if isCancelled { return source.cancel() }
    if let own = source as? LoadProgress { return own.lead(state.withLock { $0.progress }) }
    Sampler.repeating { [self] in
      let (source, progress) = state.withLock { ($0.source, $0.progress) }
      guard let source, let progress else { return false }
      progress.advance(to: source.fractionCompleted)
      return true
    }
  }

  /// Takes the provider's answer, on whichever thread it comes.
  private func receive(
    _ result: Result<Payload, any Error>, to request: Representation.Request,
    from representation: Representation,
    convert: @escaping Conversion
  ) {
    state.withLock { $0.hasReply = true }
    guard !hasEnded else { return }
    let converted: @Sendable (Result<Payload, any Error>) -> Result<Value, any Error> = { [self] answer in
      Result { try convert(answer.get(), meter(for: answer.value)) }
    }
    guard case .file(let path) = result.value, !representation.hasLastingFile else {
      return ThreadPool.resume { self.end(converted(result)) }
    }
    // The provider may delete its file, or write the next item to it, once this call returns.
    let take: @Sendable (Payload) -> Void = { [self] file in
      if request.wantsBytes {
        // Decoding is the app's code, which may be slow or need the provider's thread.
        let bytes = Result { Payload.data(try file.data(of: representation.type, meter: meter(for: file))) }
        ThreadPool.resume { self.end(converted(bytes)) }
      } else {
        let copy = Unchecked(converted(.success(file)))
        ThreadPool.resume { self.end(copy.value) }
      }
    }
    guard DispatchQueue.isMain, let file = LeasedFile(path) else { return take(.file(path)) }
    // The main thread may be about to open the file again, and would wait for as long as this did.
    ThreadPool.run(.prompt) {
      take(.openFile(file.descriptor, name: path.name))
      file.release()
    }
  }

  /// Reports the reading or copying of a file, and stops it when the load is cancelled.
  private func meter(for payload: Payload?) -> FileDescriptor.Meter {
    let size = payload?.fileSize ?? 0
    return { [self] count in
      if hasEnded { throw CancellationError() }
      state.withLock { $0.progress }?.advance(to: Double(count) / Double(size))
    }
  }

  private func cancel() {
    let (completion, source) = state.withLock {
      $0.isCancelled = true
      return ($0.completion.take(), $0.hasReply ? nil : $0.source)
    }
    guard let completion else { return }
    source?.cancel()
    ThreadPool.run(.prompt) { self.deliver(.failure(LoadError.cancelled), to: completion) }
  }

  private func end(_ result: Result<Value, any Error>) {
    conclude(result.mapError { LoadError.reporting($0, subject: subject()) })
  }

  private func conclude(_ reported: Result<Value, any Error>) {
    guard let completion = state.withLock({ $0.completion.take() }) else { return }
    deliver(reported, to: completion)
  }

  private func deliver(_ result: Result<Value, any Error>, to completion: Completion) {
    let progress = state.withLock {
      $0.source = nil
      return $0.progress
    }
    progress?.finish()
    completion(result)
  }
}

/// A provider's duty to call back. It notices a second call, and a completion handler that is thrown away.
private final class Promise: Sendable {
  private let isKept = Atomic(false)
  private let onBreach: @Sendable () -> Void

  init(onBreach: @escaping @Sendable () -> Void) { self.onBreach = onBreach }

  deinit { if keep() { onBreach() } }

  /// Returns whether this is the first call.
  func keep() -> Bool { !isKept.exchange(true, ordering: .relaxed) }
}
