import Synchronization

/// All the loads of one drop: it decides which may start, adds up their progress, and tells when they are over.
package final class Transfer: Sendable {
  /// The right to start loads. Tasks inherit it, so a task begun in `performDrop` can use the `async` loads.
  private final class Permit: Sendable {
    let transfer: Transfer

    init(_ transfer: Transfer) { self.transfer = transfer }

    deinit { transfer.update { $0.isPermitted = false } }
  }

  private struct State {
    var isPermitted = false
    var isCancelled = false
    var running: [ObjectIdentifier: Progress] = [:]
    var startedCount = 0
    var onFinish: (@Sendable () -> Void)?
    weak var progress: LoadProgress?
  }

  @TaskLocal private static var permit: Permit?

  private let state = Mutex(State())
  private let ownProgress = Mutex<LoadProgress?>(nil)

  private let patience: Duration

  /// Creates a transfer that lets its source go once a task from `performDrop` has loaded nothing for
  /// `patience`. Later loads still work if they need nothing of the source, as those of files do.
  package init(patience: Duration) { self.patience = patience }

  /// Covers every load, and cancels those that remain.
  package var progress: Progress {
    ownProgress.withLock { own in
      if let own { return own }
      let progress = LoadProgress { [weak self] in self?.cancel() }
      own = progress
      let (hasStarted, isOver) = state.withLock {
        $0.progress = progress
        return ($0.onFinish != nil, $0.onFinish == nil && $0.startedCount > 0)
      }
      if hasStarted { sample() } else if isOver { progress.finish() }
      return progress
    }
  }

  /// How many loads have started, and how many of them are still running.
  package var counts: (started: Int, running: Int) { state.withLock { ($0.startedCount, $0.running.count) } }

  /// Returns a provider with the same contents whose loads belong to this transfer.
  package func guarding(_ provider: NSItemProvider) -> NSItemProvider {
    NSItemProvider(sharing: provider, transfer: self)
  }

  /// Lets `body` start loads. `onFinish` is called once, on any thread, when they are all over.
  package func perform(_ body: () -> Void, onFinish: @escaping @Sendable () -> Void) {
    let isWatched = state.withLock {
      $0.isPermitted = true
      $0.onFinish = onFinish
      return $0.progress != nil
    }
    if isWatched { sample() }
    Self.$permit.withValue(Permit(self), operation: body)
    update { _ in }
  }

  package func cancel() {
    let running = state.withLock {
      $0.isCancelled = true
      return Array($0.running.values)
    }
    for load in running { load.cancel() }
  }

  /// Counts a load in, or throws if it may not start. Each admitted load must call ``loadDidEnd``.
  func admit(_ load: Progress, as identity: ObjectIdentifier) throws {
    let isCancelled = try state.withLock {
      guard Self.permit?.transfer === self else {
        throw Failure("a drop's items can be loaded only from performDrop, or from a task started there")
      }

      $0.running[identity] = load
      $0.startedCount += 1
      return $0.isCancelled
    }
    if isCancelled { LoadQueue.run { load.cancel() } }
  }

  func loadDidEnd(_ load: ObjectIdentifier) { update { $0.running[load] = nil } }

  private func update(_ change: (inout State) -> Void) {
    let (onFinish, progress, idleSince) = state.withLock { state in
      change(&state)
      let isIdle = state.running.isEmpty && state.onFinish != nil
      let onFinish = isIdle && !state.isPermitted ? state.onFinish.take() : nil
      return (onFinish, state.progress, isIdle ? state.startedCount : nil)
    }
    if let onFinish {
      progress?.finish()
      onFinish()
    } else if let idleSince {
      DispatchQueue.global().asyncAfter(deadline: .now() + patience / .seconds(1)) { [weak self] in
        guard let self, counts.started == idleSince else { return }
        update { $0.isPermitted = false }
      }
    }
  }

  private func sample() {
    Sampler.repeating { [weak self] in
      guard let state = self?.state.withLock({ $0 }), state.onFinish != nil else { return false }
      let underWay = state.running.values.reduce(0) { $0 + $1.fractionCompleted }
      let done = Double(state.startedCount - state.running.count)
      state.progress?.advance(to: (done + underWay) / Double(state.startedCount))
      return true
    }
  }
}
