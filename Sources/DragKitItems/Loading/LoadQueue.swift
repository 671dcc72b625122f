import Dispatch
import Synchronization

/// The threads on which load handlers, completion handlers and blocking reads run.
///
/// Any of these may block. Dispatch's shared queues have a thread for each core, so there two slow
/// providers would hold up every other load.
package enum LoadQueue {
  private struct State {
    var jobs: ArraySlice<(@Sendable () -> Void)?> = []
    var workers = 0
    /// Whether a worker has been asked for and has yet to take a job.
    var isHiring = false
  }

  private static let workerLimit = 128
  private static let state = Mutex(State())

  package static func run(_ job: @escaping @Sendable () -> Void) {
    state.withLock {
      $0.jobs.append(job)
      hireIfNeeded(&$0)
    }
  }

  /// Runs blocking work here and returns its result.
  package static func result<Value: Sendable>(of work: @escaping @Sendable () throws -> Value) async throws
    -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      run { continuation.resume(with: Result(catching: work)) }
    }
  }

  /// Keeps one more worker on its way while jobs wait, so that quick jobs share a few threads.
  private static func hireIfNeeded(_ state: inout State) {
    guard !state.jobs.isEmpty, !state.isHiring, state.workers < workerLimit else { return }
    state.isHiring = true
    state.workers += 1
    // A serial queue always gets a thread of its own.
    DispatchQueue(label: "DragKit.load").async(execute: work)
  }

  @Sendable private static func work() {
    state.withLock { $0.isHiring = false }
    while let job = nextJob() { job() }
  }

  private static func nextJob() -> (@Sendable () -> Void)? {
    state.withLock {
      guard !$0.jobs.isEmpty else {
        $0.jobs = []
        $0.workers -= 1
        return nil
      }
      // A slice keeps what has been popped from it alive, so the slot is emptied first.
      let job = $0.jobs[$0.jobs.startIndex].take()
      $0.jobs.removeFirst()
      hireIfNeeded(&$0)
      return job
    }
  }
}
