import Foundation
import Synchronization

/// Saves copies in a folder in the order that they come, while the next are being made.
///
/// Waiting for the disk costs far more than copying a small file, so the work goes in rounds. One wait covers the
/// contents of the new copies and the names of earlier ones. The new ones are then named during the next wait.
package final class SaveQueue: Sendable {
  package typealias Completion = @Sendable (Result<FilePath, any Error>) -> Void

  private struct Job {
    let copy: StagedCopy
    let completion: Completion
  }

  private struct State {
    /// The copies whose contents are yet to be flushed.
    var staged: [Job] = []
    /// Those whose names are, or which have failed.
    var named: [(job: Job, path: Result<FilePath, any Error>)] = []
    var unfinishedCount = 0
    var isRoundDue = false
  }

  /// How long a copy waits for others.
  private static let gatheringTime = DispatchTimeInterval.milliseconds(20)
  private static let mostJobs = 8192
  /// Each copy keeps a file open until it is saved. One queue may take the limit of those, divided by this.
  private static let limitDivisor = 4

  private let folder: SavingFolder
  private let state = Mutex(State())
  private let numbers = Mutex(NameNumbers())
  private let jobLimit = max(1, min(mostJobs, sysconf(Int32(_SC_OPEN_MAX)) / limitDivisor))
  private let flushing = DispatchQueue(label: "DragKit.flushing")
  private let naming = DispatchQueue(label: "DragKit.naming")

  package init(into folder: FilePath) { self.folder = SavingFolder(folder) }

  /// Saves a copy of each file, and throws the first failure.
  package static func saveAll(
    _ files: [FilePath], into folder: FilePath, copy: (FilePath) throws -> StagedCopy
  ) throws {
    let queue = SaveQueue(into: folder)
    let failure = Mutex<(any Error)?>(nil)
    do {
      defer { queue.drain() }
      for file in files {
        queue.add(try copy(file)) { result in
          if case .failure(let error) = result { failure.withLock { $0 = $0 ?? error } }
        }
      }
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }

  /// Lets this process open enough files for the longest queues. The programs that it starts inherit that.
  ///
  /// Call it before there is a second thread, after which Linux takes many milliseconds to grow its table of them.
  package static func raiseOpenFileLimit() {
    var limit = rlimit()
    let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
    guard getrlimit(resource, &limit) == 0 else { return }
    limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, rlim_t(mostJobs * limitDivisor)))
    setrlimit(resource, &limit)
    let far = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, Int32(min(limit.rlim_cur - 1, rlim_t(mostJobs))))
    if far >= 0 { close(far) }
  }

  /// Has a copy saved soon. It blocks while too many are waiting.
  ///
  /// `completion` is called in the background, when the copy is safely on the disk or has failed. One that fails
  /// is deleted, unless it has its name already: it is whole by then, and may be in use.
  package func add(_ copy: StagedCopy, completion: @escaping Completion) {
    state.withLock {
      $0.staged.append(Job(copy: copy, completion: completion))
      $0.unfinishedCount += 1
    }
    scheduleRound()
    work(untilFewerThan: jobLimit)
  }

  /// Saves all that is waiting, and returns when every completion has been called.
  package func drain() { work(untilFewerThan: 1) }

  private func work(untilFewerThan limit: Int) {
    while state.withLock({ $0.unfinishedCount }) >= limit {
      flushing.sync(execute: runRound)
      naming.sync {}
    }
  }

  private func scheduleRound() {
    guard !state.withLock({ exchange(&$0.isRoundDue, with: true) }) else { return }
    flushing.asyncAfter(deadline: .now() + Self.gatheringTime) { [weak self] in
      self?.state.withLock { $0.isRoundDue = false }
      self?.runRound()
    }
  }

  private func runRound() {
    let (staged, named) = state.withLock { (exchange(&$0.staged, with: []), exchange(&$0.named, with: [])) }
    let isAllFlushed = folder.flushAll(forCount: staged.reduce(named.count) { $0 + $1.copy.count })
    if !staged.isEmpty {
      let flushes = staged.map { job in Result { if !isAllFlushed { try job.copy.flushContents() } } }
      naming.async { self.name(staged, after: flushes) }
    }
    if !named.isEmpty { finish(named, areFlushed: isAllFlushed) }
  }

  private func name(_ jobs: [Job], after flushes: [Result<Void, any Error>]) {
    let named = zip(jobs, flushes).map { job, flush in
      defer { job.copy.removeLeftovers() }
      let path = Result {
        try flush.get()
        return try numbers.withLock { try job.copy.takeName(numberedBy: &$0) }
      }
      return (job: job, path: path)
    }
    state.withLock { $0.named += named }
    scheduleRound()
  }

  private func finish(_ named: [(job: Job, path: Result<FilePath, any Error>)], areFlushed: Bool) {
    let list = Result { if !areFlushed { try folder.flushList() } }
    for (job, path) in named {
      let outcome = Result {
        let path = try path.get()
        try list.get()
        if !areFlushed { try job.copy.flushName() }
        return path
      }
      job.completion(outcome)
    }
    state.withLock { $0.unfinishedCount -= named.count }
  }
}
