import DragKit
import Synchronization

/// A load that has been started, and whose value is waited for later, once.
final class PendingLoad<Value: Sendable>: Sendable {
  private enum Phase {
    case running
    case awaited(CheckedContinuation<Value, any Error>)
    case ended(Result<Value, any Error>)
  }

  private let phase = Mutex(Phase.running)
  private let running = Mutex<(any RunningLoad)?>(nil)

  init(_ start: (@escaping NSItemProvider.Completion<Value>) -> any RunningLoad) {
    let load = start { [weak self] in self?.end(with: $0) }
    running.withLock { $0 = load }
  }

  deinit { if case .running = phase.withLock({ $0 }) { load?.cancel() } }

  var load: (any RunningLoad)? { running.withLock { $0 } }

  /// Cancelling the task cancels the load.
  var value: Value {
    get async throws {
      if case .ended(let result) = phase.withLock({ $0 }) { return try result.get() }
      return try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { continuation in
          let earlier = phase.withLock { exchange(&$0, with: .awaited(continuation)) }
          if case .ended(let result) = earlier { end(with: result) }
        }
      } onCancel: {
        load?.cancel()
      }
    }
  }

  private func end(with result: Result<Value, any Error>) {
    let earlier = phase.withLock { exchange(&$0, with: .ended(result)) }
    if case .awaited(let continuation) = earlier { continuation.resume(with: result) }
  }
}
