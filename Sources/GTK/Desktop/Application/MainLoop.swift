@preconcurrency internal import CoreFoundation
internal import DragKitCGTK
internal import DragKitCRunLoop
import DragKitSystem
import DragKitViews
import Foundation

/// Runs Swift's main queue and timers from GLib's main loop, which knows of neither. Nothing is polled.
@MainActor
enum MainLoop {
  static func serveSwift() {
    StarvationWatch.start()
    // In a test, or after an `await` in an `async` main, Dispatch runs the main queue by itself on other threads.
    // That can also begin later, so each source checks again.
    guard Thread.isMainThread else { return }
    serveMainQueue()
    serveTimers()
    serveRunLoopBlocks()
  }

  /// Calls `action` as soon as GTK has finished with the event that it is handling.
  static func afterCurrentEvent(_ action: @escaping @MainActor () -> Void) {
    post(action, priority: G_PRIORITY_HIGH)
  }

  /// Calls `action` when no event is waiting, before the next frame is drawn.
  static func afterPendingEvents(_ action: @escaping @MainActor () -> Void) {
    post(action, priority: G_PRIORITY_HIGH_IDLE)
  }

  /// Calls `action` if the reader of a pipe closes it, until the result is cancelled.
  static func onHangUp(of pipe: FileDescriptor, _ action: @escaping @MainActor () -> Void) -> Timeout {
    let watch = Timeout(action)
    let source = g_unix_fd_add_full(
      G_PRIORITY_DEFAULT, pipe.number, G_IO_ERR,
      { _, _, box in
        Box<Timeout>.peek(box)?.fire()
        return 0
      }, Box<Timeout>.retain(watch), { releaseBox($0) })
    watch.onCancel = { withExtendedLifetime(pipe) { _ = g_source_remove(source) } }
    return watch
  }

  /// Runs the loop until a condition holds.
  static func run(until isDone: () -> Bool) {
    while !isDone() { g_main_context_iteration(nil, 1) }
  }

  /// Runs the loop until a condition holds or the time is up, and then until nothing is waiting.
  static func run(atMost duration: Duration, until isDone: () -> Bool) {
    let deadline = MainLoopClock.shared.schedule(after: duration / .seconds(1)) {}
    defer { deadline.cancel() }
    run { isDone() || !deadline.isPending }
    while deadline.isPending, g_main_context_iteration(nil, 0) != 0 {}
  }

  /// Any thread may call this.
  private nonisolated static func post(_ action: @escaping @MainActor () -> Void, priority: Int32) {
    g_idle_add_full(
      priority,
      { box in
        let action = Box<@MainActor () -> Void>.take(box)
        MainActor.assumeIsolated { action?() }
        return 0
      }, Box<@MainActor () -> Void>.retain(action), nil)
  }

  /// Runs what any thread gives to `RunLoop.main.perform`.
  private nonisolated static func serveRunLoopBlocks() {
    dragkit_observe_run_loop_blocks { runLoop in
      guard runLoop == Unmanaged.passUnretained(CFRunLoopGetMain()).toOpaque() else { return }
      MainLoop.post(MainLoop.turnRunLoop, priority: G_PRIORITY_DEFAULT)
    }
  }

  /// Dispatch signals an event descriptor when the main queue, which is also the main actor's, has work.
  private static func serveMainQueue() {
    g_unix_fd_add(
      _dispatch_get_main_queue_handle_4CF(), G_IO_IN,
      { descriptor, _, _ in
        // Dispatch has closed the descriptor if it has taken the queue over, and traps if it is asked to drain it.
        guard Thread.isMainThread else { return 0 }
        var count: UInt64 = 0
        _ = read(descriptor, &count, MemoryLayout.size(ofValue: count))
        _dispatch_main_queue_callback_4CF(nil)
        return 1
      }, nil)
  }

  /// Before each sleep, the loop asks Foundation when its next timer is due.
  private static func serveTimers() {
    addSource { functions in
      functions.prepare = { _, timeout in
        timeout?.pointee = MainLoop.millisecondsToNextTimer ?? -1
        return timeout?.pointee == 0 ? 1 : 0
      }
      functions.check = { _ in MainLoop.millisecondsToNextTimer == 0 ? 1 : 0 }
      functions.dispatch = { _, _, _ in
        MainLoop.turnRunLoop()
        return 1
      }
    }
  }

  private static func turnRunLoop() {
    if Thread.isMainThread { _ = RunLoop.main.limitDate(forMode: .default) }
  }

  /// Gives the loop a source for good, whose functions `define` fills in.
  nonisolated static func addSource(_ define: (inout GSourceFuncs) -> Void) {
    let functions = UnsafeMutablePointer<GSourceFuncs>.allocate(capacity: 1)
    functions.initialize(to: GSourceFuncs())
    define(&functions.pointee)
    let source = g_source_new(functions, guint(MemoryLayout<GSource>.size))
    g_source_attach(source, nil)
    g_source_unref(source)
  }

  private static var millisecondsToNextTimer: Int32? {
    guard Thread.isMainThread else { return nil }
    let date = CFRunLoopGetNextTimerFireDate(CFRunLoopGetMain(), kCFRunLoopDefaultMode)
    return date == 0
      ? nil : Int32(min(max(0, (date - CFAbsoluteTimeGetCurrent()) * 1000), 86_400_000).rounded(.up))
  }
}
