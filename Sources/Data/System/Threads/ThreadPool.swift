internal import DragKitCGIO
import Foundation

/// The threads on which load handlers, completion handlers and blocking reads run.
///
/// Any job may block, even on a later one, so there is no limit to the threads. But a job that computes holds a core
/// and often a photo's memory, so there is a limit to those. Neither Dispatch nor `GThreadPool` tells the two apart.
/// And most jobs take microseconds, so one thread takes them in turn, while another stands by to join it when the
/// queue stops moving.
///
/// It is `Sendable` because all its state is behind the condition's lock.
package final class ThreadPool: @unchecked Sendable {
  package typealias Job = @Sendable () -> Void

  /// Says when a job's turn comes. The earlier cases go first.
  package enum Lane {
    /// Work that mostly waits, and that a user or another program is waiting for. It starts though the cores are full.
    case prompt
    /// The next step of some work, which goes ahead of new work so that results do not pile up in memory.
    case continuing
    case new
  }

  private static let shared = ThreadPool()
  private static let cores = Int(g_get_num_processors())
  /// The most jobs that compute at once. Those beyond one for each core let quick jobs past a few long ones.
  package static let busyLimit = cores + 4
  /// Jobs that take longer than this each are worth another thread.
  private static let slowJob = Duration.microseconds(300)
  /// How long the queue stands still behind full cores before a spare thread is used.
  private static let spareDelay = Duration.milliseconds(100)
  /// How long it stands still before threads that wait for a disk count as blocked, as on a dead network share.
  private static let diskTimeout = Duration.seconds(1)
  /// How long a thread that was found blocked is taken to be so. There may be hundreds, and asking costs.
  private static let censusInterval = Duration.milliseconds(20)
  /// How long a thread with nothing to do waits before it ends.
  private static let linger: TimeInterval = 1
  private static let retryMilliseconds: guint = 50

  private let condition = NSCondition()
  private var promptJobs = Queue<Job>()
  private var continuations = Queue<Job>()
  private var newJobs = Queue<Job>()
  private var startedCount = 0
  /// The threads that are in a job. It is no set, since hashing would slow every job.
  private var working: [KernelThread] = []
  /// Those of them that were blocked when they were last examined.
  private var blocked: Set<KernelThread> = []
  private var nextCensus = ContinuousClock.now
  private var sleepingCount = 0
  /// Whether a thread has been called, and has yet to take a job or to find that there are none.
  private var hasStandby = false
  private var isRetryPending = false

  /// Runs a job after those that are waiting in its lane.
  package static func run(_ lane: Lane = .new, _ job: @escaping Job) { shared.add(job, to: lane) }

  /// Runs the next step of some work ahead of any new work.
  package static func resume(_ job: @escaping Job) { run(.continuing, job) }

  /// Runs blocking work here and returns its result.
  package static func result<Value: Sendable>(
    _ lane: Lane = .new, of work: @escaping @Sendable () throws -> Value
  ) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
      run(lane) { continuation.resume(with: Result(catching: work)) }
    }
  }

  private var hasJobs: Bool { !promptJobs.isEmpty || !continuations.isEmpty || !newJobs.isEmpty }

  /// How many threads are in a job and not known to be blocked.
  private var busyCount: Int { working.count - blocked.count }

  private func add(_ job: @escaping Job, to lane: Lane) {
    condition.withLock {
      // The thread that stands by may have only just dozed off.
      if hasStandby, working.isEmpty, !hasJobs { condition.signal() }
      switch lane {
      case .prompt: promptJobs.append(job)
      case .continuing: continuations.append(job)
      case .new: newJobs.append(job)
      }
      callStandby()
    }
  }

  private func callStandby() {
    guard hasJobs, !hasStandby else { return }
    if sleepingCount > 0 { condition.signal() }
    hasStandby = sleepingCount > 0 || KernelThread.start(named: "DragKit.loads", serve)
    if !hasStandby { retrySoon() }
  }

  /// Every later job asks again for a thread that was refused. If none comes, the main loop does: its timers, unlike
  /// Dispatch's, need no thread of their own.
  private func retrySoon() {
    guard !exchange(&isRetryPending, with: true) else { return }
    g_timeout_add(
      Self.retryMilliseconds,
      { _ in
        ThreadPool.shared.retry()
        return 0
      }, nil)
  }

  private func retry() {
    condition.withLock {
      isRetryPending = false
      callStandby()
    }
  }

  /// The life of one thread, which holds the lock except while it waits or runs a job.
  @Sendable private func serve() {
    let thread = KernelThread.current
    condition.lock()
    defer { condition.unlock() }
    repeat {
      waitForTurn()
      hasStandby = false
      runJobs(on: thread)
    } while becomeStandby()
  }

  /// Returns when the queue has stopped moving, and there is room for another job.
  private func waitForTurn() {
    var lastMove = ContinuousClock.now
    var pause = Self.slowJob
    while hasJobs, !working.isEmpty {
      let startedBefore = startedCount
      unlocked { _ = usleep(UInt32(pause / .microseconds(1))) }
      if startedCount != startedBefore {
        lastMove = .now
        pause = Self.slowJob
      } else if !promptJobs.isEmpty || hasRoom(afterStalling: .now - lastMove) {
        return
      } else {
        pause = Self.slowJob * 10
      }
    }
  }

  private func hasRoom(afterStalling stall: Duration) -> Bool {
    let limit = stall < Self.spareDelay ? Self.cores : Self.busyLimit
    guard working.count >= limit else { return true }
    let isCensusDue = .now >= nextCensus
    let examined = isCensusDue ? working : working.filter { !blocked.contains($0) }
    let activities = unlocked { examined.map { ($0, $0.activity) } }
    if isCensusDue { nextCensus = .now + Self.censusInterval }
    for (thread, activity) in activities {
      let isBlocked = activity == .blocked || activity == .waitingForDisk && stall > Self.diskTimeout
      if isBlocked { blocked.insert(thread) } else { blocked.remove(thread) }
    }
    blocked.formIntersection(working)
    return busyCount < limit
  }

  /// Takes jobs until there are none, or until this thread turns out to be one too many.
  private func runJobs(on thread: KernelThread) {
    while hasJobs {
      var job = promptJobs.popFirst() ?? continuations.popFirst() ?? newJobs.popFirst()
      startedCount += 1
      let number = startedCount
      working.append(thread)
      callStandby()
      // The job is let go before the lock is taken again, since what it holds may add a job as it goes.
      let duration = unlocked { ContinuousClock().measure { job.take()?() } }
      working.removeAll { $0 == thread }
      if !blocked.isEmpty { blocked.remove(thread) }
      // The others' pace counts, and not this job's own time: threads that queue for one lock all seem slow.
      let startedByOthers = startedCount - number
      let isSpare = duration < Self.slowJob * startedByOthers && !working.isEmpty
      if isSpare || busyCount >= Self.busyLimit { return }
    }
  }

  /// Waits until this thread is the one to stand by. Returns false if it is not needed for a while.
  ///
  /// The last idle thread stays, so that loads go on while the system refuses new ones.
  private func becomeStandby() -> Bool {
    if hasJobs, !hasStandby {
      hasStandby = true
      return true
    }
    sleepingCount += 1
    defer { sleepingCount -= 1 }
    if condition.wait(until: Date(timeIntervalSinceNow: Self.linger)) || hasStandby { return true }
    guard sleepingCount == 1 else { return false }
    condition.wait()
    return true
  }

  private func unlocked<Value>(_ body: () -> Value) -> Value {
    condition.unlock()
    defer { condition.lock() }
    return body()
  }
}
