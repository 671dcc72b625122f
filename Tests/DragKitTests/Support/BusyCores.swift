import DragKitSystem
import Synchronization

/// Jobs that compute until the process ends, for a test that has one to itself.
final class BusyCores: Sendable {
  private let started = Atomic(0)
  private let lastStart = Mutex(ContinuousClock.now)

  var count: Int { started.load(ordering: .relaxed) }

  /// Whether no job has started for far longer than the pool waits before it uses a spare thread.
  var hasSettled: Bool { .now - lastStart.withLock { $0 } > .milliseconds(500) }

  func compute() {
    lastStart.withLock { $0 = .now }
    started.add(1, ordering: .relaxed)
    // To the kernel this is as busy as any sum, and it leaves the cores to the other tests.
    while true { sched_yield() }
  }

  /// Leaves the thread pool no room for a job that computes.
  func fill() async throws {
    for _ in 0..<ThreadPool.busyLimit { ThreadPool.run { self.compute() } }
    try await eventually { count == ThreadPool.busyLimit }
  }
}
