import Dispatch
import Foundation
import Synchronization

/// Looks at progress thirty times a second, and only while something needs looking at.
///
/// `Progress` on Linux has no key-value observing and no hook for a change, so there is no other way.
package enum Sampler {
  private struct State {
    var samples: [@Sendable () -> Bool] = []
    var isRunning = false
  }

  private static let state = Mutex(State())
  private static let queue = DispatchQueue(label: "DragKit.progress")

  /// Calls `sample` on a background queue, again and again until it returns false.
  package static func repeating(_ sample: @escaping @Sendable () -> Bool) {
    let wasRunning = state.withLock {
      $0.samples.append(sample)
      return exchange(&$0.isRunning, with: true)
    }
    if !wasRunning { scheduleTick() }
  }

  /// Does the same for a sample that adds up any number of loads. It is left out of as many rounds as keep it to a
  /// thirtieth of the time, or else looking at very many loads would slow them.
  package static func repeatingSparingly(_ sample: @escaping @Sendable () -> Bool) {
    let due = Mutex(ContinuousClock.now)
    repeating {
      let start = ContinuousClock.now
      guard start >= due.withLock({ $0 }) else { return true }
      let isWanted = sample()
      let pause = min((.now - start) * 30, .seconds(1))
      due.withLock { $0 = start + pause }
      return isWanted
    }
  }

  private static func scheduleTick() {
    queue.asyncAfter(deadline: .now() + .milliseconds(33)) {
      let remaining = state.withLock { exchange(&$0.samples, with: []) }.filter { $0() }
      let isRunning = state.withLock {
        $0.samples = remaining + $0.samples
        $0.isRunning = !$0.samples.isEmpty
        return $0.isRunning
      }
      if isRunning { scheduleTick() }
    }
  }
}
