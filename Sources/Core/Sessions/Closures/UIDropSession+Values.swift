import DragKitItems
import DragKitSystem

extension UIDropSession {
  /// Whether the user has cancelled the drop's loads.
  package var wasCancelled: Bool { (self as? DestinationSession)?.transfer.isCancelled == true }

  /// Loads every item that can be. Call it from `performDrop`.
  ///
  /// `didLoad` is given the values unless there are none, and commits the session's transaction.
  package func receive<Value>(
    _ plan: TransferPlan<Value>, onError: ((any Error) -> Void)?, didLoad: @escaping ([Value]) -> Void
  ) {
    transaction.withhold()
    let loads = items.map(\.itemProvider).filter(plan.canLoad).map { provider in
      Task { try await plan.load(from: provider) }
    }
    Task {
      var values: [Value] = []
      for load in loads {
        do {
          values.append(try await load.value)
        } catch {
          if let onError { onError(error) } else { warn(error.explanation) }
        }
      }
      guard !values.isEmpty else { return transaction.refuse() }
      // A task that the app starts has no need of the source, which must not be kept waiting for it.
      Transfer.Hold.extend(nil) { didLoad(values) }
    }
  }
}
