@preconcurrency internal import CoreFoundation
internal import DragKitCGTK

/// Runs Swift's main queue and timers from GLib's main loop, which knows of neither. Nothing is polled.
@MainActor
enum MainLoop {
  static func serveSwift() {
    serveMainQueue()
    serveTimers()
  }

  /// Dispatch signals an event descriptor when the main queue, which is also the main actor's, has work.
  private static func serveMainQueue() {
    g_unix_fd_add(
      _dispatch_get_main_queue_handle_4CF(), G_IO_IN,
      { descriptor, _, _ in
        var count: UInt64 = 0
        _ = read(descriptor, &count, MemoryLayout.size(ofValue: count))
        _dispatch_main_queue_callback_4CF(nil)
        return 1
      }, nil)
  }

  /// Before each sleep, the loop asks Foundation when its next timer is due.
  private static func serveTimers() {
    let functions = UnsafeMutablePointer<GSourceFuncs>.allocate(capacity: 1)
    functions.initialize(to: GSourceFuncs())
    functions.pointee.prepare = { _, timeout in
      timeout?.pointee = MainLoop.millisecondsToNextTimer ?? -1
      return timeout?.pointee == 0 ? 1 : 0
    }
    functions.pointee.check = { _ in MainLoop.millisecondsToNextTimer == 0 ? 1 : 0 }
    functions.pointee.dispatch = { _, _, _ in
      _ = RunLoop.main.limitDate(forMode: .default)
      return 1
    }
    let source = g_source_new(functions, guint(MemoryLayout<GSource>.size))
    g_source_attach(source, nil)
    g_source_unref(source)
  }

  private static var millisecondsToNextTimer: Int32? {
    let date = CFRunLoopGetNextTimerFireDate(CFRunLoopGetMain(), kCFRunLoopDefaultMode)
    return date == 0
      ? nil : Int32(min(max(0, (date - CFAbsoluteTimeGetCurrent()) * 1000), 86_400_000).rounded(.up))
  }
}
