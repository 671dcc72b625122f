import Foundation

/// A `Progress` that any thread may advance or cancel.
///
/// Foundation's own has no lock on Linux, and runs its cancellation handler at every `cancel()`.
/// It is `Sendable` because every change goes through one lock, which all instances share since a
/// change reaches into whatever parent the app has given them.
package final class LoadProgress: Progress, @unchecked Sendable {
  private static let lock = NSRecursiveLock()
  private static let units: Int64 = 1000

  private var onCancel: (@Sendable () -> Void)?

  /// Creates a progress that calls `onCancel` at most once, on the thread that cancels it.
  package init(onCancel: (@Sendable () -> Void)? = nil) {
    self.onCancel = onCancel
    super.init(parent: nil)
    totalUnitCount = Self.units
    isCancellable = true
  }

  /// Moves forward to `fraction`, stopping just short of the end.
  package func advance(to fraction: Double) {
    guard fraction.isFinite else { return }
    let count = min(Int64(min(max(fraction, 0), 1) * Double(Self.units)), Self.units - 1)
    Self.lock.withLock { if count > completedUnitCount { completedUnitCount = count } }
  }

  package func finish() {
    Self.lock.withLock {
      onCancel = nil
      if !isFinished { completedUnitCount = Self.units }
    }
  }

  package override func cancel() {
    let handler: (@Sendable () -> Void)? = Self.lock.withLock {
      if isCancelled { return nil }
      super.cancel()
      return onCancel.take()
    }
    handler?()
  }
}
