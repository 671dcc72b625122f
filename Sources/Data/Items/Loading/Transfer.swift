import DragKitSystem
import Foundation
import Synchronization

/// All the loads of one drop: it adds up their progress, and tells when their source is no longer needed.
///
///     beforeDrop ─▶ loading ─▶ over
///
/// It stays `loading` for as long as anything has a ``Hold`` on it: `performDrop`, a load until its completion
/// handler returns, or a task that either of those started.
package final class Transfer: Sendable {
  /// Where the items are.
  package enum Source: Sendable {
    case thisProcess
    /// A program that can be kept waiting.
    case directLine
    /// A program that can do nothing else until its drop is finished.
    case desktop
  }

  /// Keeps a transfer going for as long as it is referred to.
  package final class Hold: Sendable {
    @TaskLocal private static var inherited: Hold?

    private let transfer: Transfer

    fileprivate init(_ transfer: Transfer) { self.transfer = transfer }

    deinit {
      let isIdle = transfer.state.withLock {
        $0.holdCount -= 1
        return !$0.hasRunningLoads
      }
      if isIdle { transfer.finishIfIdle() }
    }

    /// Runs `body`, so that each task which it starts keeps a hold too.
    package static func extend(_ hold: Hold?, over body: () -> Void) {
      $inherited.withValue(hold, operation: body)
    }
  }

  private enum Phase {
    case beforeDrop
    case loading(onFinish: @MainActor () -> Void)
    case over
  }

  private struct State {
    var phase = Phase.beforeDrop
    var holdCount = 0
    var isCancelled = false
    var hasFailure = false
    var arrivals = Arrivals()
    var running: [ObjectIdentifier: any RunningLoad] = [:]
    var startedCount = 0
    /// How many batches have yet to start all their loads, and how many loads there will then have been.
    var startingBatchCount = 0
    var expectedCount = 0
    /// The loads that wait for `performDrop` to return, or `nil` if none need wait.
    var postponed: [any RunningLoad]?
    weak var progress: LoadProgress?

    var isLoading: Bool { if case .loading = phase { true } else { false } }
    var hasRunningLoads: Bool { !running.isEmpty || startingBatchCount > 0 }
  }

  /// How long a task may hold a `desktop` source while it loads nothing.
  private static let timeout: TimeInterval = 2

  /// So many loads of one `performDrop` start at once. Work on more would take the cores that it needs to finish.
  static let burstLimit = 256
  /// The others start after this time anyway, since `performDrop` may be waiting for them.
  private static let longestPostponement: TimeInterval = 0.05

  private let source: Source
  private let state = Mutex(State())
  private let ownProgress = Mutex<LoadProgress?>(nil)

  package init(from source: Source) { self.source = source }

  /// Covers every load, and cancels those that remain.
  package var progress: Progress {
    ownProgress.withLock { own in
      if let own { return own }
      let progress = LoadProgress { [weak self] in self?.cancel() }
      own = progress
      let phase = state.withLock {
        $0.progress = progress
        return $0.phase
      }
      switch phase {
      case .beforeDrop: break
      case .loading: sample()
      case .over: progress.finish()
      }
      return progress
    }
  }

  /// Whether any load is under way.
  package var hasRunningLoads: Bool { state.withLock { $0.hasRunningLoads } }

  package var isCancelled: Bool { state.withLock { $0.isCancelled } }

  /// Whether any load so far has failed or been cancelled.
  package var hasFailed: Bool { state.withLock { $0.hasFailure || $0.isCancelled } }

  package var hasStartedLoads: Bool { state.withLock { $0.startedCount > 0 || $0.hasRunningLoads } }

  /// What the loads have given the destination so far.
  package var arrivals: Arrivals { state.withLock { $0.arrivals } }

  /// Returns a provider with the contents of the drop's item at an index, whose loads belong to this transfer.
  package func guarding(_ provider: NSItemProvider, at index: Int) -> NSItemProvider {
    NSItemProvider(sharing: provider, transfer: self, indexInDrop: index)
  }

  /// Makes the drop, in `body`. `onFinish` is called once, on the main queue, when the source can be let go.
  package func perform(_ body: () -> Void, onFinish: @escaping @MainActor () -> Void) {
    let isWatched = state.withLock {
      $0.phase = .loading(onFinish: onFinish)
      $0.postponed = []
      return $0.progress != nil
    }
    if isWatched { sample() }
    Hold.extend(hold(), over: body)
    startPostponedLoads()
    limitIdleTime()
  }

  /// Returns a hold, or `nil` unless the transfer is loading.
  package func hold() -> Hold? { state.withLock { hold(&$0) } }

  private func hold(_ state: inout State) -> Hold? {
    guard state.isLoading else { return nil }
    state.holdCount += 1
    return Hold(self)
  }

  /// Cancels the loads, and lets the source go without waiting for any task.
  package func cancel() {
    let running = state.withLock {
      $0.isCancelled = true
      return Array($0.running.values)
    }
    for load in running { load.cancel() }
    finishIfIdle()
  }

  /// Keeps the transfer from being idle until ``expectedLoadsDidStart()``, and has its progress allow for the loads.
  func expectLoads(_ count: Int) {
    state.withLock {
      $0.startingBatchCount += 1
      $0.expectedCount = max($0.expectedCount, $0.startedCount) + count
    }
  }

  func expectedLoadsDidStart() {
    state.withLock {
      $0.startingBatchCount -= 1
      if $0.startingBatchCount == 0 { $0.expectedCount = 0 }
    }
    finishIfIdle()
    limitIdleTime()
  }

  /// Counts a load in and starts it, now or when `performDrop` has returned. It throws if the load may not start.
  ///
  /// Call ``loadDidEnd(_:)`` when it has ended. A load that comes after the end goes ahead uncounted. It works unless
  /// it needs a source that has gone.
  func admit(_ load: any RunningLoad) throws {
    enum Admission { case start, cancel, wait, waitAsFirst }
    let admission: Admission = try state.withLock { state in
      if case .beforeDrop = state.phase, source != .thisProcess {
        throw Failure("another program's items cannot be loaded before performDrop")
      }
      guard state.isLoading else { return .start }
      state.running[ObjectIdentifier(load)] = load
      state.startedCount += 1
      guard !state.isCancelled else { return .cancel }
      guard state.startedCount > Self.burstLimit, state.postponed != nil else { return .start }
      state.postponed?.append(load)
      return state.postponed?.count == 1 ? .waitAsFirst : .wait
    }
    switch admission {
    case .start: load.start()
    case .cancel: load.cancel()
    case .wait: break
    case .waitAsFirst: limitPostponement()
    }
  }

  private func limitPostponement() {
    DispatchQueue.global().asyncAfter(deadline: .now() + Self.longestPostponement) { [weak self] in
      self?.startPostponedLoads()
    }
  }

  private func startPostponedLoads() {
    guard let loads = state.withLock({ $0.postponed.take() }), !loads.isEmpty else { return }
    ThreadPool.run { for load in loads { load.start() } }
  }

  /// Notes what a load has come to, and returns a hold for its completion handler.
  ///
  /// - Parameter route: How the item was read, or `nil` if that failed.
  func noteOutcome(of item: NSItemProvider, by route: Route?) -> Hold? {
    let isWhole = item.isWhole(by: route)
    return state.withLock { state in
      if route == nil {
        state.hasFailure = true
      } else if let index = item.indexInDrop {
        state.arrivals.note(itemAt: index, isWhole: isWhole)
      }
      return hold(&state)
    }
  }

  func loadDidEnd(_ load: any RunningLoad) {
    let isLast = state.withLock {
      $0.running.removeValue(forKey: ObjectIdentifier(load)) != nil && !$0.hasRunningLoads
    }
    guard isLast else { return }
    finishIfIdle()
    limitIdleTime()
  }

  /// Decides on the main queue, after whatever the handlers have sent there, since that may start more loads.
  private func finishIfIdle(ignoringHolds: Bool = false) {
    guard !hasRunningLoads else { return }
    DispatchQueue.main.async { [self] in
      let ending = state.withLock { state -> (call: @MainActor () -> Void, progress: LoadProgress?)? in
        let isHeld = state.holdCount > 0 && !state.isCancelled && !ignoringHolds
        guard case .loading(let onFinish) = state.phase, !state.hasRunningLoads, !isHeld else { return nil }
        state.phase = .over
        return (onFinish, state.progress)
      }
      ending?.progress?.finish()
      ending?.call()
    }
  }

  private func limitIdleTime() {
    guard source == .desktop else { return }
    let (startedCount, isIdle) = state.withLock { ($0.startedCount, !$0.hasRunningLoads) }
    guard isIdle else { return }
    // The time runs from when the main queue is free, since that is where the next load may be waiting.
    DispatchQueue.main.async { [weak self] in
      DispatchQueue.main.asyncAfter(deadline: .now() + Self.timeout) {
        guard let self, self.state.withLock({ $0.startedCount }) == startedCount else { return }
        self.finishIfIdle(ignoringHolds: true)
      }
    }
  }

  private func sample() {
    Sampler.repeatingSparingly { [weak self] in
      let sample = self?.state.withLock { state in
        state.isLoading
          ? (Array(state.running.values), state.startedCount, state.expectedCount, state.progress) : nil
      }
      guard let (running, startedCount, expectedCount, progress) = sample else { return false }
      let underWay = running.reduce(0) { $0 + $1.fractionCompleted }
      let done = Double(startedCount - running.count)
      progress?.advance(to: (done + underWay) / Double(max(startedCount, expectedCount)))
      return true
    }
  }
}
