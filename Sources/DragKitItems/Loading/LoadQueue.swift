/// The threads on which load handlers, completion handlers and blocking reads run.
///
/// Any of these may block, so Dispatch's shared queues, which have a thread for each core, will not do. But
/// most take microseconds, and many threads would only fight over the cores and the locks. So one thread
/// takes the jobs in turn, and another stands by to join it whenever the queue stops moving.
package enum LoadQueue {
  package static func run(_ job: @escaping @Sendable () -> Void) { Pool.shared.add(job) }

  /// Runs blocking work here and returns its result.
  package static func result<Value: Sendable>(of work: @escaping @Sendable () throws -> Value) async throws
    -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      run { continuation.resume(with: Result(catching: work)) }
    }
  }
}

/// It is `Sendable` because all its state is behind the condition's lock.
private final class Pool: @unchecked Sendable {
  static let shared = Pool()
  private static let workerLimit = 128
  /// Jobs that take longer than this each are worth another thread.
  private static let slowJobMicroseconds: UInt32 = 300
  /// How long a thread with nothing to do waits before it ends.
  private static let linger: TimeInterval = 1

  private let condition = NSCondition()
  private var jobs: ArraySlice<(@Sendable () -> Void)?> = []
  private var startedCount = 0
  private var workerCount = 0
  private var runningCount = 0
  private var sleepingCount = 0
  /// Whether a thread has been called, and has yet to take a job or to find that there are none.
  private var isHelpComing = false

  func add(_ job: @escaping @Sendable () -> Void) {
    condition.withLock {
      jobs.append(job)
      // The thread that stands by may have only just dozed off.
      if isHelpComing, runningCount == 0, jobs.count == 1 { condition.signal() }
      callForHelp()
    }
  }

  private func callForHelp() {
    guard !jobs.isEmpty, !isHelpComing, sleepingCount > 0 || workerCount < Self.workerLimit else { return }
    isHelpComing = true
    guard sleepingCount == 0 else { return condition.signal() }
    workerCount += 1
    Thread.detachNewThread(work)
  }

  @Sendable private func work() {
    condition.lock()
    defer { condition.unlock() }
    repeat {
      standBy()
      isHelpComing = false
      while !jobs.isEmpty, runNextJob() {}
      // A thread that steps back from a moving queue stands by in its turn, unless another does.
    } while !jobs.isEmpty && !exchange(&isHelpComing, with: true) || sleep()
    workerCount -= 1
  }

  /// Waits for as long as the threads that are at work keep the queue moving.
  private func standBy() {
    var seen = -1
    while !jobs.isEmpty, runningCount > 0, exchange(&seen, with: startedCount) != startedCount {
      condition.unlock()
      usleep(Self.slowJobMicroseconds)
      condition.lock()
    }
  }

  /// Returns whether this thread is still of use: it is not if its job was quick and another is taking them too.
  private func runNextJob() -> Bool {
    // A slice keeps what has been popped from it alive, so the slot is emptied first.
    var job = jobs[jobs.startIndex].take()
    jobs.removeFirst()
    if jobs.isEmpty { jobs = [] }
    (startedCount, runningCount) = (startedCount + 1, runningCount + 1)
    let (number, start) = (startedCount, ContinuousClock.now)
    callForHelp()
    condition.unlock()
    // It is let go before the lock is taken, since what it holds may add a job as it goes.
    job.take()?()
    let wasSlow = .now - start > .microseconds(Self.slowJobMicroseconds)
    condition.lock()
    runningCount -= 1
    return wasSlow || runningCount == 0 || startedCount == number
  }

  /// Returns whether the thread has been called again.
  private func sleep() -> Bool {
    sleepingCount += 1
    defer { sleepingCount -= 1 }
    let deadline = Date(timeIntervalSinceNow: Self.linger)
    return condition.wait(until: deadline) || isHelpComing
  }
}
