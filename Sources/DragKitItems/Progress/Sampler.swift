import Dispatch
import Synchronization

/// Looks at progress up to thirty times a second, and only while something needs looking at.
///
/// `Progress` on Linux has no key-value observing and no hook for a change, so there is no other way.
package enum Sampler {
  private struct State {
    var samples: [@Sendable () -> Bool] = []
    var isRunning = false
  }

  private static let leastPause = Duration.milliseconds(33)
  /// A pause is at least so many times as long as the last look, or looking at very many loads would slow them.
  private static let pauseFactor = 30
  private static let state = Mutex(State())
  private static let queue = DispatchQueue(label: "DragKit.progress")

  /// Calls `sample` on a background queue, again and again until it returns false.
  package static func repeating(_ sample: @escaping @Sendable () -> Bool) {
    let wasRunning = state.withLock {
      $0.samples.append(sample)
      return exchange(&$0.isRunning, with: true)
    }
    if !wasRunning { scheduleTick(after: leastPause) }
  }

  private static func scheduleTick(after pause: Duration) {
    queue.asyncAfter(deadline: .now() + pause / .seconds(1)) {
      let start = ContinuousClock.now
      let remaining = state.withLock { exchange(&$0.samples, with: []) }.filter { $0() }
      let isRunning = state.withLock {
        $0.samples = remaining + $0.samples
        $0.isRunning = !$0.samples.isEmpty
        return $0.isRunning
      }
      let pause = (.now - start) * pauseFactor
      if isRunning { scheduleTick(after: min(max(pause, leastPause), .seconds(1))) }
    }
  }
}
