import DragKitItems
import DragKitSystem
import Synchronization

/// The items that were left out of a drag's standard types, which cannot carry one item's error.
final class Omissions: Sendable {
  /// How many items are loaded at once. Each may be whole in memory until it has been written to its file.
  private static let concurrentLoads = 32

  private let firstError = Mutex<(any Error)?>(nil)

  /// Why the first item was left out.
  var first: (any Error)? { firstError.withLock { $0 } }

  /// Loads something of each item, side by side, and returns the results in order. It throws if every item fails.
  ///
  /// - Parameter atHand: Returns the result for an item that needs no load.
  func loadEach<Value: Sendable>(
    of items: [OutgoingItem], atHand: (OutgoingItem) -> Value? = { _ in nil },
    _ load: @escaping @Sendable (OutgoingItem) async throws -> Value
  ) async throws -> [Value] {
    var results = [Result<Value, any Error>?](repeating: nil, count: items.count)
    await withTaskGroup(of: (Int, Result<Value, any Error>).self) { group in
      var startedCount = 0
      for (index, item) in items.enumerated() {
        results[index] = atHand(item).map(Result.success)
        guard results[index] == nil else { continue }
        startedCount += 1
        if startedCount > Self.concurrentLoads, let (done, result) = await group.next() {
          results[done] = result
        }
        group.addTask {
          (index, await Result(awaiting: { try await load(item) }))
        }
      }
      for await (index, result) in group { results[index] = result }
    }
    try Task.checkCancellation()
    let values = results.compactMap { try? $0?.get() }
    for case .failure(let error) in results.compactMap(\.self) {
      guard !values.isEmpty else { throw error }
      warn(error.explanation)
      firstError.withLock { $0 = $0 ?? error }
    }
    return values
  }
}
