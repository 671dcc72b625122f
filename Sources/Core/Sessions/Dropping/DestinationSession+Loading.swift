import DragKitItems
import DragKitSystem
import Foundation

extension DestinationSession {
  @discardableResult
  package func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type,
    completion: @escaping ([any NSItemProviderReading]) -> Void
  ) -> Progress {
    loadAll(with: NSItemProvider.loader(ofClass: aClass), completion: completion)
  }

  /// Loads every item that can be, and calls `completion` on the main queue. Failures go to standard error.
  func loadAll<Value>(with load: @escaping LoadBatch<Value>.Loader, completion: @escaping ([Value]) -> Void)
    -> Progress
  {
    // It keeps the source for any load that the completion starts.
    var hold = transfer.hold()
    let deliver = Unchecked { (values: [Value]) in
      Transfer.Hold.extend(hold.take()) { completion(values) }
      releaseGradually(values)
    }
    let batch = LoadBatch(of: providers, in: transfer, loading: load) { error in
      if LoadFailure(error) != .cancelled { warn(error.explanation) }
    } completion: { values in
      DispatchQueue.main.async { [values = Unchecked(values)] in deliver.value(values.value) }
    }
    return batch.makeProgress()
  }
}
