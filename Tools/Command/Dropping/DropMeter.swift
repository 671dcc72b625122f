import DragKit
import DragKitSystem
import Synchronization

/// Follows one drop from item to item, in the window and on the terminal.
final class DropMeter: Sendable {
  typealias Display = @MainActor (_ name: String, _ fraction: Double) -> Void

  /// How far the drop has come.
  private struct Position {
    let provider: NSItemProvider
    let index: Int
    let count: Int
    /// How much of the item is done, apart from the load that is being waited for.
    var fraction = 0.0
    /// That load, and how much of the item it stands for.
    var load: (running: any RunningLoad, share: Double)?

    var name: String { provider.suggestedName ?? "Item \(index + 1)" }

    var wholeFraction: Double {
      let loaded = load.map { $0.running.fractionCompleted * $0.share } ?? 0
      return (Double(index) + min(fraction + loaded, 1)) / Double(count)
    }
  }

  private static let showingInterval = DispatchTimeInterval.milliseconds(100)
  /// Loads are started in ever larger groups, up to this, for as long as each group is dealt with in ``briefTime``.
  private static let largestGroup = 512
  private static let briefTime = Duration.milliseconds(200)

  private let show: Display
  private let position = Mutex<Position?>(nil)
  private let failure = Mutex<String?>(nil)
  @MainActor private var isFinished = false

  /// Shows the drop's progress from now until ``finish()``.
  @MainActor init(show: @escaping Display) {
    self.show = show
    keepShowing()
  }

  var firstFailure: String? { failure.withLock { $0 } }

  /// What became of the items, if the work on each was to keep it.
  var receipt: Receipt { firstFailure == nil ? .kept : .failed }

  /// Does some work for each item in turn, on a thread that it may block. One that fails is reported, and spoils no other.
  ///
  /// - Parameter prepare: May start an item's load well ahead of its turn, which spares a wait for each of many.
  func forEach<Preparation>(
    _ providers: [NSItemProvider], preparing prepare: (NSItemProvider) -> Preparation,
    work: (NSItemProvider, Preparation) async throws -> Void
  ) async {
    await withTaskExecutorPreference(PoolExecutor.shared) {
      var rest = providers[...]
      var groupSize = 1
      while !rest.isEmpty {
        let start = ContinuousClock.now
        let group = rest.prefix(groupSize)
        rest = rest.dropFirst(groupSize)
        for (index, preparation) in zip(group.indices, group.map(prepare)) {
          position.withLock {
            $0 = Position(provider: providers[index], index: index, count: providers.count)
          }
          do {
            try Task.checkCancellation()
            try await work(providers[index], preparation)
          } catch {
            if Task.isCancelled || error is CancellationError {
              return fail(Failure("the drop was cancelled"))
            }
            fail(error)
          }
        }
        groupSize = .now - start < Self.briefTime ? min(groupSize * 2, Self.largestGroup) : 1
      }
    }
  }

  /// Notes how far along the present item is.
  func advance(to fraction: Double) { position.withLock { $0?.fraction = fraction } }

  /// Waits for a load, whose progress is the first `share` of the present item's.
  func value<Value>(of pending: PendingLoad<Value>, share: Double = 1) async throws -> Value {
    position.withLock { $0?.load = pending.load.map { ($0, share) } }
    defer { position.withLock { $0?.load = nil } }
    return try await pending.value
  }

  func fail(_ error: any Error) {
    failure.withLock { $0 = $0 ?? error.explanation }
    DispatchQueue.main.async { Terminal.complain(error) }
  }

  /// Prints what is left to print. Call it before giving the ``receipt``, on which a source may forget its items.
  @MainActor func finish() {
    isFinished = true
    Terminal.flush()
  }

  @MainActor private func keepShowing() {
    guard !isFinished else { return }
    if let position = position.withLock({ $0 }) {
      show(position.name, position.wholeFraction)
      Terminal.showProgress(position.wholeFraction, of: position.name)
    }
    DispatchQueue.main.asyncAfter(deadline: .now() + Self.showingInterval) { self.keepShowing() }
  }
}
