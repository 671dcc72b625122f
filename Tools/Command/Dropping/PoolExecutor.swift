import DragKitSystem

/// Runs a task on the threads of loads. It may block there, and need not change threads when a load ends.
final class PoolExecutor: TaskExecutor {
  static let shared = PoolExecutor()

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    ThreadPool.resume { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }
}
