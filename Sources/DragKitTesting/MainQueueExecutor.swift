/// Lets the main queue take a turn. A plain `Task.yield()` goes by way of another thread, and waking that
/// takes as long as the rest of a whole drag.
final class MainQueueExecutor: TaskExecutor {
  private static let shared = MainQueueExecutor()

  @MainActor static func yield() async { await withTaskExecutorPreference(shared) { await Task.yield() } }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    DispatchQueue.main.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }
}
