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
  private let ownProgress = Mutex<Progress?>(nil)

  init(_ start: (@escaping NSItemProvider.Completion<Value>) -> Progress) {
    let progress = start { [weak self] in self?.end(with: $0) }
    ownProgress.withLock { $0 = progress }
  }

  deinit { if case .running = phase.withLock({ $0 }) { progress?.cancel() } }

  var progress: Progress? { ownProgress.withLock { $0 } }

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
        progress?.cancel()
      }
    }
  }

  private func end(with result: Result<Value, any Error>) {
    let earlier = phase.withLock { exchange(&$0, with: .ended(result)) }
    if case .awaited(let continuation) = earlier { continuation.resume(with: result) }
  }
}
