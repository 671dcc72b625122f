/// The threads on which load handlers, completion handlers and blocking reads run.
///
/// Any of these may block, even on a later job, so there is no limit to the threads. That rules out Dispatch,
/// which has one. But most jobs take microseconds, and many threads would only fight over the cores and the
/// memory. So one thread takes the jobs in turn, and another stands by to join it when the queue stops moving.
///
/// It is `Sendable` because all its state is behind the condition's lock.
package final class ThreadPool: @unchecked Sendable {
  package typealias Job = @Sendable () -> Void

  private static let shared = ThreadPool()
  /// Jobs that take longer than this each are worth another thread.
  private static let slowJob = Duration.microseconds(300)
  /// With this many threads at work, and not merely blocked, another would speed nothing up.
  private static let busyLimit = max(8, ProcessInfo.processInfo.activeProcessorCount)
  /// How long a job at the head of the queue waits for busy threads, before it gets one of its own.
  private static let longestWait = Duration.milliseconds(100)
  /// How long a thread with nothing to do waits before it ends.
  private static let linger: TimeInterval = 1

  private let condition = NSCondition()
  private var continuations = Queue<Job>()
  private var newJobs = Queue<Job>()
  private var startedCount = 0
  /// The threads that are in a job, in the order in which they began it.
  private var working: [KernelThread] = []
  private var sleepingCount = 0
  /// Whether a thread has been called, and has yet to take a job or to find that there are none.
  private var hasStandby = false

  /// Runs a job after those that are waiting.
  package static func run(_ job: @escaping Job) { shared.add { $0.newJobs.append(job) } }

  /// Runs the next step of some work ahead of any new work, so that results do not pile up in memory.
  package static func resume(_ job: @escaping Job) { shared.add { $0.continuations.append(job) } }

  /// Runs blocking work here and returns its result.
  package static func result<Value: Sendable>(of work: @escaping @Sendable () throws -> Value) async throws
    -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      run { continuation.resume(with: Result(catching: work)) }
    }
  }

  private var hasJobs: Bool { !continuations.isEmpty || !newJobs.isEmpty }

  private func add(_ enqueue: (ThreadPool) -> Void) {
    condition.withLock {
      // The thread that stands by may have only just dozed off.
      if hasStandby, working.isEmpty, !hasJobs { condition.signal() }
      enqueue(self)
      callStandby()
    }
  }

  private func callStandby() {
    guard hasJobs, !hasStandby else { return }
    hasStandby = true
    if sleepingCount > 0 { condition.signal() } else { Thread.detachNewThread(serve) }
  }

  /// The life of one thread, which holds the lock except while it waits or runs a job.
  @Sendable private func serve() {
    let thread = KernelThread.current
    condition.lock()
    defer { condition.unlock() }
    repeat {
      waitUntilQueueStalls()
      hasStandby = false
      runJobs(on: thread)
    } while becomeStandby()
  }

  private func waitUntilQueueStalls() {
    var lastMove = ContinuousClock.now
    var pause = Self.slowJob
    while hasJobs, !working.isEmpty {
      let startedBefore = startedCount
      // Older jobs than these were found to be blocked when the later ones started.
      let latest = Array(working.suffix(2 * Self.busyLimit))
      let areCoresFull = unlocked {
        usleep(UInt32(pause / .microseconds(1)))
        return latest.count >= Self.busyLimit && latest.count(where: \.isBusy) >= Self.busyLimit
      }
      if startedCount != startedBefore {
        lastMove = .now
      } else if !areCoresFull || .now - lastMove > Self.longestWait {
        return
      }
      pause = areCoresFull ? Self.slowJob * 10 : Self.slowJob
    }
  }

  /// Takes jobs until there are none, or until other threads turn out to be taking them quickly.
  private func runJobs(on thread: KernelThread) {
    while hasJobs {
      var job = continuations.popFirst() ?? newJobs.popFirst()
      startedCount += 1
      let number = startedCount
      working.append(thread)
      callStandby()
      // The job is let go before the lock is taken again, since what it holds may add a job as it goes.
      let duration = unlocked { ContinuousClock().measure { job.take()?() } }
      working.removeAll { $0 == thread }
      // The others' pace counts, and not this job's own time: threads that queue for one lock all seem slow.
      let startedByOthers = startedCount - number
      let isSpare = duration < Self.slowJob * startedByOthers && !working.isEmpty
      if isSpare { return }
    }
  }

  /// Waits until this thread is the one to stand by. Returns false if it is not needed for a while.
  private func becomeStandby() -> Bool {
    if hasJobs, !hasStandby {
      hasStandby = true
      return true
    }
    sleepingCount += 1
    defer { sleepingCount -= 1 }
    let wasCalled = condition.wait(until: Date(timeIntervalSinceNow: Self.linger))
    return wasCalled || hasStandby
  }

  private func unlocked<Value>(_ body: () -> Value) -> Value {
    condition.unlock()
    defer { condition.lock() }
    return body()
  }
}
