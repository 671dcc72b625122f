internal import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// Real time, kept by GLib's main loop. Unlike the main queue's, a timer that is cancelled never wakes it.
final class MainLoopClock: PlatformClock {
  static let shared = MainLoopClock()

  var now: TimeInterval { TimeInterval(g_get_monotonic_time()) / 1e6 }

  @discardableResult
  func schedule(after delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Timeout {
    let timeout = Timeout(action)
    let source = g_timeout_add_full(
      G_PRIORITY_DEFAULT, guint(saturating: (delay * 1000).rounded(.up)),
      { box in
        Box<Timeout>.peek(box)?.fire()
        return 0
      }, Box<Timeout>.retain(timeout), { releaseBox($0) })
    timeout.onCancel = { g_source_remove(source) }
    return timeout
  }
}
