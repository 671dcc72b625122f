import Foundation

/// How many rows one thread has written, for others to wait on.
///
/// It is `Sendable` because all its state is behind the condition's lock.
final class RowCount: @unchecked Sendable {
  private let condition = NSCondition()
  private var count = 0
  /// The least count that a thread is waiting for. Waking them for every row would cost more than the rows do.
  private var awaited = Int.max

  func advance(to count: Int) {
    condition.withLock {
      self.count = count
      guard count >= awaited else { return }
      awaited = .max
      condition.broadcast()
    }
  }

  func wait(for wanted: Int) {
    condition.withLock {
      while count < wanted {
        awaited = min(awaited, wanted)
        condition.wait()
      }
    }
  }
}
