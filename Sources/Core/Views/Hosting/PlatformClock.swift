import DragKitGeometry
import Foundation

/// Real or virtual time.
@MainActor
package protocol PlatformClock: AnyObject {
  /// Seconds since some fixed moment.
  var now: TimeInterval { get }

  /// Calls `action` once, never before this returns, unless the result is cancelled.
  @discardableResult
  func schedule(after delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Timeout
}

/// A call that is waiting for its time.
@MainActor
package final class Timeout {
  private var action: (@MainActor () -> Void)?
  /// Lets the clock give up its timer.
  package var onCancel: (() -> Void)?

  package init(_ action: @escaping @MainActor () -> Void) { self.action = action }

  package var isPending: Bool { action != nil }

  package func fire() {
    onCancel = nil
    action.take()?()
  }

  package func cancel() {
    action = nil
    onCancel.take()?()
  }
}

/// Real time, kept by the main queue.
package final class MainQueueClock: PlatformClock {
  package static let shared = MainQueueClock()

  package var now: TimeInterval { TimeInterval(DispatchTime.now().uptimeNanoseconds) / 1e9 }

  @discardableResult
  package func schedule(after delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Timeout {
    let timeout = Timeout(action)
    DispatchQueue.main.asyncAfter(deadline: .now() + delay.bounded) { timeout.fire() }
    return timeout
  }
}
