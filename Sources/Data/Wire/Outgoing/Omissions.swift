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
  func loadEach<Value: Sendable>(
    of items: [OutgoingItem], _ load: @escaping @Sendable (OutgoingItem) async throws -> Value
  ) async throws -> [Value] {
    var results = [Result<Value, any Error>?](repeating: nil, count: items.count)
    await withTaskGroup(of: (Int, Result<Value, any Error>).self) { group in
      for (index, item) in items.enumerated() {
        if index >= Self.concurrentLoads, let (done, result) = await group.next() { results[done] = result }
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
