import Foundation
import Synchronization

/// Saves copies in a folder in the order that they come, while the next are being made.
///
/// Waiting for the disk costs far more than copying a small file, so those that come close together share one wait.
package final class SaveQueue: Sendable {
  package typealias Completion = @Sendable (Result<FilePath, any Error>) -> Void

  /// How long a copy waits for others.
  private static let gatheringTime = DispatchTimeInterval.milliseconds(40)
  private static let largestBatch = 2048
  /// Each copy keeps a file open until it is saved. One batch may take the limit of those, divided by this.
  private static let limitDivisor = 8

  private let folder: Mutex<SavingFolder>
  private let waiting = Mutex<[(copy: StagedCopy, completion: Completion)]>([])
  private let batchLimit = max(1, min(largestBatch, sysconf(Int32(_SC_OPEN_MAX)) / limitDivisor))
  private let queue = DispatchQueue(label: "DragKit.saving")

  package init(into folder: FilePath) { self.folder = Mutex(SavingFolder(folder)) }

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

  /// Lets this process open enough files for the largest batches. The programs that it starts inherit that.
  ///
  /// Call it before there is a second thread, after which Linux takes many milliseconds to grow its table of them.
  package static func raiseOpenFileLimit() {
    var limit = rlimit()
    let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
    guard getrlimit(resource, &limit) == 0 else { return }
    limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, rlim_t(largestBatch * limitDivisor)))
    setrlimit(resource, &limit)
    let far = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, Int32(min(limit.rlim_cur - 1, rlim_t(largestBatch * 2))))
    if far >= 0 { close(far) }
  }

  /// Has a copy saved soon. It blocks while too many are waiting.
  ///
  /// `completion` is called in the background, when the copy is safely on the disk or has been deleted.
  package func add(_ copy: consuming StagedCopy, completion: @escaping Completion) {
    var copy = Optional(consume copy)
    let count = waiting.withLock { waiting in
      if let copy = copy.take() { waiting.append((copy, completion)) }
      return waiting.count
    }
    if count >= batchLimit {
      drain()
    } else if count == 1 {
      queue.asyncAfter(deadline: .now() + Self.gatheringTime) { [weak self] in self?.saveWaiting() }
    }
  }

  /// Saves all that is waiting, and returns when every completion has been called.
  package func drain() { queue.sync(execute: saveWaiting) }

  private func saveWaiting() {
    var batch = waiting.withLock { exchange(&$0, with: []) }
    guard !batch.isEmpty else { return }
    let results = folder.withLock { $0.save(batch.map(\.copy)) }
    let completions = batch.map(\.completion)
    // A completion may let the process end, so what failed is deleted first.
    batch.removeAll()
    for (completion, result) in zip(completions, results) { completion(result) }
  }
}
