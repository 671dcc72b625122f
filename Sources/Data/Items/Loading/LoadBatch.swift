import DragKitSystem
import Foundation
import Synchronization

/// Loads a value from each of many items, side by side, and gathers the values in the items' order.
///
/// Whoever starts it pays only for the first few items. The rest are started in the background.
package final class LoadBatch<Value>: CancellableWork {
  /// Starts loading an item, or returns `nil` if it has no such value.
  package typealias Loader =
    @Sendable (NSItemProvider, @escaping NSItemProvider.Completion<Value>) -> (any RunningLoad)?

  private enum Slot {
    case starting
    case running(any RunningLoad)
    case loaded(Unchecked<Value>)
    case failed(any Error)
    case empty
  }

  private struct State {
    /// One for each item that has been started.
    var slots: [Slot] = []
    /// So many of the first slots have been emptied, into the values or as a failure.
    var gatheredCount = 0
    var values: [Unchecked<Value>] = []
    var isCancelled = false
    var progress: LoadProgress?
  }

  private let count: Int
  private let onFailure: @Sendable (any Error) -> Void
  private let completion: @Sendable ([Value]) -> Void
  private let state = Mutex(State())

  /// Starts the loads.
  ///
  /// - Parameters:
  ///   - transfer: The drop whose items these are, in order, if any.
  ///   - onFailure: Is told of each failure, in the items' order, on any thread. It must not call the batch.
  ///   - completion: Is given the values that loaded, once, on any thread.
  @discardableResult
  package init(
    of items: [NSItemProvider], in transfer: Transfer? = nil, loading load: @escaping Loader,
    onFailure: @escaping @Sendable (any Error) -> Void, completion: @escaping @Sendable ([Value]) -> Void
  ) {
    count = items.count
    self.onFailure = onFailure
    self.completion = completion
    let start: @Sendable (Range<Int>) -> Void = { [self] indices in
      for index in indices {
        self.start(transfer?.guarding(items[index], at: index) ?? items[index], at: index, with: load)
      }
    }
    let rest = min(Transfer.burstLimit, items.count)..<items.count
    if items.isEmpty { completion([]) }
    start(0..<rest.lowerBound)
    guard !rest.isEmpty else { return }
    transfer?.expectLoads(rest.count)
    ThreadPool.run {
      start(rest)
      transfer?.expectedLoadsDidStart()
    }
  }

  package func cancel() {
    let slots = state.withLock {
      $0.isCancelled = true
      return $0.slots
    }
    for case .running(let load) in slots { load.cancel() }
  }

  /// Makes a progress that covers the loads, and cancels those that remain. Call it at most once.
  package func makeProgress() -> Progress {
    let progress = LoadProgress { self.cancel() }
    let isOver = state.withLock {
      if $0.gatheredCount < count { $0.progress = progress }
      return $0.gatheredCount == count
    }
    if isOver { progress.finish() } else { sample() }
    return progress
  }

  private func start(_ item: NSItemProvider, at index: Int, with load: Loader) {
    state.withLock { $0.slots.append(.starting) }
    let started = load(item) { [self] result in
      switch result {
      case .success(let value): fill(index, with: .loaded(Unchecked(value)))
      case .failure(let error): fill(index, with: .failed(error))
      }
    }
    guard let started else { return fill(index, with: .empty) }
    let isCancelled = state.withLock {
      if index >= $0.gatheredCount, case .starting = $0.slots[index] { $0.slots[index] = .running(started) }
      return $0.isCancelled
    }
    if isCancelled { started.cancel() }
  }

  private func fill(_ index: Int, with slot: Slot) {
    let isLast = state.withLock {
      $0.slots[index] = slot
      gather(&$0)
      return $0.gatheredCount == count
    }
    guard isLast else { return }
    let (values, progress) = state.withLock {
      $0.slots = []
      return (exchange(&$0.values, with: []), $0.progress.take())
    }
    progress?.finish()
    completion(values.map(\.value))
  }

  private func gather(_ state: inout State) {
    while state.gatheredCount < state.slots.count {
      switch state.slots[state.gatheredCount] {
      case .starting, .running: return
      case .loaded(let value): state.values.append(value)
      case .failed(let error): onFailure(error)
      case .empty: break
      }
      state.slots[state.gatheredCount] = .empty
      state.gatheredCount += 1
    }
  }

  private func sample() {
    Sampler.repeatingSparingly { [self] in
      let sample = state.withLock { state -> (progress: LoadProgress, done: Int, rest: [Slot])? in
        guard !isKnownUniquelyReferenced(&state.progress), let progress = state.progress else { return nil }
        return (progress, state.gatheredCount, Array(state.slots.dropFirst(state.gatheredCount)))
      }
      guard let (progress, done, rest) = sample else { return false }
      let sum = rest.reduce(Double(done)) { sum, slot in
        switch slot {
        case .starting: sum
        case .running(let load): sum + load.fractionCompleted
        case .loaded, .failed, .empty: sum + 1
        }
      }
      progress.advance(to: sum / Double(count))
      return true
    }
  }
}

extension LoadBatch {
  /// Returns the value of each item that has one. The first failure is thrown, and cancels the rest.
  package static func values(of items: [NSItemProvider], loading load: @escaping Loader) async throws
    -> sending [Value]
  {
    let (results, result) = AsyncThrowingStream<Unchecked<[Value]>, any Error>.makeStream()
    let batch = LoadBatch(of: items, loading: load) {
      result.finish(throwing: $0)
    } completion: {
      result.yield(Unchecked($0))
    }
    defer { batch.cancel() }
    for try await values in results { return values.value }
    throw LoadError.cancelled
  }
}
