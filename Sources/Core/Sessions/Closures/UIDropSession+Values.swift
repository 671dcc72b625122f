import DragKitItems
import DragKitSystem

extension UIDropSession {
  /// Whether the user has cancelled the drop's loads.
  package var wasCancelled: Bool { (self as? DestinationSession)?.transfer.isCancelled == true }

  /// The items' providers as their source has them, to be looked at and not loaded. No item is made for them.
  package var offeredProviders: [NSItemProvider] {
    (self as? DestinationSession)?.providers ?? items.map(\.itemProvider)
  }

  /// Loads every item that can be. Call it from `performDrop`.
  ///
  /// `didLoad` is given the values unless there are none, and commits the session's transaction.
  package func receive<Value>(
    _ plan: TransferPlan<Value>, onError: ((any Error) -> Void)?, didLoad: @escaping ([Value]) -> Void
  ) {
    transaction.withhold()
    let (results, result) = AsyncStream<Result<[Value], any Error>>.makeStream()
    LoadBatch(of: offeredProviders, in: (self as? DestinationSession)?.transfer, loading: plan.startLoading) {
      result.yield(.failure($0))
    } completion: {
      result.yield(.success($0))
      result.finish()
    }
    Task {
      for await result in results {
        switch result {
        case .failure(let error):
          if let onError { onError(error) } else { warn(error.explanation) }
        case .success(let values) where values.isEmpty:
          transaction.refuse()
        case .success(let values):
          // A task that the app starts has no need of the source, which must not be kept waiting for it.
          Transfer.Hold.extend(nil) { didLoad(values) }
          releaseGradually(values)
        }
      }
    }
  }
}
