import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

/// Work for the main thread that gets done even while that thread waits in a synchronous getter.
///
/// The main queue cannot be drained from inside itself, and a nested main loop would deliver clicks and
/// timers in the middle of the app's own code.
package enum MainThreadWork {
  private static let waiting = Mutex<[@MainActor @Sendable () -> Void]>([])
  private static let bell = DispatchSemaphore(value: 0)

  /// Runs a job on the main thread, and returns its result.
  package static func run<Value: Sendable>(_ job: @escaping @MainActor @Sendable () throws -> Value)
    async throws -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      waiting.withLock { $0.append { continuation.resume(with: Result { try job() }) } }
      bell.signal()
      DispatchQueue.main.async { runWaiting() }
    }
  }

  /// Blocks until `work` is done, running such jobs meanwhile. At the deadline it cancels the work and throws.
  @MainActor
  static func wait<Value>(
    until deadline: ContinuousClock.Instant, for work: @escaping @Sendable () async throws -> Value
  ) throws -> Value {
    let outcome = Mutex<Unchecked<Result<Value, any Error>>?>(nil)
    let task = Task.detached {
      let result: Unchecked<Result<Value, any Error>>
      do { result = Unchecked(.success(try await work())) } catch { result = Unchecked(.failure(error)) }
      outcome.withLock { $0 = result }
      bell.signal()
    }
    while true {
      runWaiting()
      if let result = outcome.withLock({ $0 }) { return try result.value.get() }
      let remaining = (deadline - .now) / .seconds(1)
      guard remaining > 0 else { break }
      _ = bell.wait(timeout: .now() + min(remaining, 60))
    }
    task.cancel()
    throw SilenceError(
      "it did not answer within UIPasteboard.timeout; use loadItemProviders() to wait longer")
  }

  @MainActor private static func runWaiting() {
    for job in waiting.withLock({ exchange(&$0, with: []) }) { job() }
  }
}
