import DragKitGeometry
import DragKitViews
import Foundation

/// Time that passes only when a test says so.
final class VirtualClock: PlatformClock {
  /// Timers that keep scheduling more are given this many turns, so that they cannot hang a test.
  private static let turnLimit = 100_000
  /// How far ``runOut()`` goes at most, for the same reason.
  private static let horizon: TimeInterval = 60

  private(set) var now: TimeInterval = 0
  /// Sorted by time, and among equals by age.
  private var timers: [(time: TimeInterval, timeout: Timeout)] = []

  @discardableResult
  func schedule(after delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Timeout {
    let time = now + max(0, delay.bounded)
    let timeout = Timeout(action)
    timers.insert((time, timeout), at: timers.firstIndex { $0.time > time } ?? timers.count)
    return timeout
  }

  func advance(by seconds: TimeInterval) {
    let end = now + max(0, seconds.bounded)
    fireTimers(until: end)
    now = end
  }

  /// Goes forward until no timer is left.
  func runOut() { fireTimers(until: now + Self.horizon) }

  private func fireTimers(until end: TimeInterval) {
    for _ in 0..<Self.turnLimit {
      guard let (time, timeout) = timers.first, time <= end else { return }
      timers.removeFirst()
      if timeout.isPending { now = time }
      timeout.fire()
    }
  }
}
