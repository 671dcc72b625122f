import DragKitItems
import Foundation

// Freeing a large drag's items at once would take several frames. These hold the values a little longer than their
// owners do, so that the last reference goes here.

private let sliceLength = 500
/// So many values are freed quickly enough wherever their owners let go.
private let fewValues = 2000
/// How long the owners are given to let go.
private let delay: TimeInterval = 0.1

/// Has very many values freed on another thread.
func releaseInBackground(_ values: [some Sendable]) {
  guard values.count > fewValues else { return }
  DispatchQueue.global().asyncAfter(deadline: .now() + delay) { withExtendedLifetime(values) {} }
}

/// Frees a few of very many values in each turn of the main loop, since an app's objects may need that thread.
func releaseGradually<Value>(_ values: [Value]) {
  guard values.count > fewValues else { return }
  let remainder = Unchecked(Remainder(values))
  DispatchQueue.main.asyncAfter(deadline: .now() + delay) { remainder.value.releaseSlice() }
}

private final class Remainder<Value> {
  private var values: [Value]
  private var slice: [Value] = []

  init(_ values: [Value]) { self.values = values }

  func releaseSlice() {
    // glibc merges the small blocks that were freed when a large one is asked for. With a new array in each turn, that
    // too is done a slice at a time.
    slice = Array(values.suffix(sliceLength))
    values.removeLast(slice.count)
    guard !slice.isEmpty else { return }
    DispatchQueue.main.async { [rest = Unchecked(self)] in rest.value.releaseSlice() }
  }
}
