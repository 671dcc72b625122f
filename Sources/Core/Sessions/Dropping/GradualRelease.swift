import DragKitItems
import Foundation

/// Keeps very many values until their owners have let go, and then frees a few in each turn of the main loop.
///
/// Freeing a large drag's items at once would take several frames, and an app's objects may need the main thread.
func releaseGradually<Value>(_ values: [Value]) {
  guard values.count > 4 * sliceLength else { return }
  let remainder = Unchecked(Remainder(values))
  DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { remainder.value.releaseSlice() }
}

private let sliceLength = 500

private final class Remainder<Value> {
  private var values: [Value]

  init(_ values: [Value]) { self.values = values }

  func releaseSlice() {
    values.removeLast(min(sliceLength, values.count))
    guard !values.isEmpty else { return }
    DispatchQueue.main.async { [rest = Unchecked(self)] in rest.value.releaseSlice() }
  }
}
