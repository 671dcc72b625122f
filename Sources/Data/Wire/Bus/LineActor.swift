internal import DragKitCGIO
import DragKitSystem
import Synchronization

/// The thread on which the direct line lives, so that transfers go on while the main thread is busy.
///
/// GDBus calls back through a GLib main loop, so the actor's executor is one.
@globalActor
actor LineActor {
  static let shared = LineActor()
  private static let executor = Executor()

  nonisolated var unownedExecutor: UnownedSerialExecutor { Self.executor.asUnownedSerialExecutor() }

  /// Runs `work` on the line's thread. Unlike tasks, calls run in the order made.
  static func run(_ work: @escaping @LineActor @Sendable () -> Void) {
    executor.schedule { assumeIsolated(work) }
  }

  static func run(after delay: Duration, _ work: @escaping @LineActor @Sendable () -> Void) {
    executor.schedule(after: delay) { assumeIsolated(work) }
  }

  /// Runs `work` now, from a callback that came on the line's thread without Swift knowing.
  private static func assumeIsolated(_ work: @LineActor () -> Void) {
    executor.checkIsolated()
    withoutActuallyEscaping(work) { unsafeBitCast($0, to: (() -> Void).self)() }
  }

  /// It is `Sendable` because any thread may attach a source to a main context.
  private final class Executor: SerialExecutor, @unchecked Sendable {
    private let context = g_main_context_new()
    private let hasThread = Mutex(false)

    @Sendable private func serve() {
      g_main_context_push_thread_default(context)
      while true { g_main_context_iteration(context, 1) }
    }

    func schedule(after delay: Duration? = nil, _ work: @escaping @Sendable () -> Void) {
      // If the system refuses the thread, the next piece of work asks again.
      hasThread.withLock { $0 = $0 || KernelThread.start(named: "DragKit.line", serve) }
      let source =
        if let delay { g_timeout_source_new(guint(delay / .milliseconds(1))) } else { g_idle_source_new() }
      defer { g_source_unref(source) }
      g_source_set_priority(source, G_PRIORITY_DEFAULT)
      g_source_set_callback(
        source,
        { box in
          Box<@Sendable () -> Void>.peek(box)?()
          return 0
        }, Box<@Sendable () -> Void>.retain(work), { releaseBox($0) })
      g_source_attach(source, context)
    }

    func enqueue(_ job: consuming ExecutorJob) {
      let job = UnownedJob(job)
      schedule { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func checkIsolated() { precondition(g_main_context_is_owner(context) != 0, "Not on the line's thread.") }
  }
}
