import Foundation

/// Keeps the main actor on the process's main thread in a program whose `main` is `async`.
///
/// At the first `await` there, Swift on Linux parks that thread and has Dispatch's workers take turns with the main
/// queue. The code under test would then find `Thread.isMainThread` false and its timers dead, unlike in its app.
enum AsyncMain {
  private typealias Drain = @convention(c) () -> Void

  /// Has the main run loop serve the main queue from the first `await` on, as on Apple's systems.
  ///
  /// It does nothing once that is past, as under `swift test`, or if the runtime's hook is absent or taken. The driver
  /// works then too, on whichever thread has the main actor.
  static func keepMainThread() {
    guard Thread.isMainThread,
      let hook = dlsym(nil, "swift_task_asyncMainDrainQueue_hook")?.assumingMemoryBound(to: Drain?.self),
      hook.pointee == nil
    else { return }
    hook.pointee = { while true { RunLoop.main.run() } }
  }
}
