import Synchronization

/// Carries values from any thread to the line's, where those that have piled up are handled together.
///
/// A message for each small load takes some 25 times as long as one for each hundred.
final class Batcher<Value: Sendable>: Sendable {
  private let waiting = Mutex<[Value]>([])

  /// Adds a value. Of the calls that pile up, only the first one's `handle` runs, with all the values.
  func add(_ value: Value, handle: @escaping @LineActor @Sendable ([Value]) -> Void) {
    let isFirst = waiting.withLock {
      $0.append(value)
      return $0.count == 1
    }
    if isFirst { LineActor.run { handle(self.waiting.withLock { exchange(&$0, with: []) }) } }
  }
}
