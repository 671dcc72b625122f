/// Values in the order in which they came. Unlike an array's slice, it lets go of each as it is taken.
package struct Queue<Element> {
  /// The oldest values, the very oldest last.
  private var front: [Element] = []
  private var back: [Element] = []

  package init() {}

  package var isEmpty: Bool { front.isEmpty && back.isEmpty }

  package mutating func append(_ element: Element) { back.append(element) }

  /// Removes and returns the oldest value.
  ///
  /// - Complexity: O(1), amortised.
  package mutating func popFirst() -> Element? {
    if front.isEmpty {
      swap(&front, &back)
      front.reverse()
    }
    return front.popLast()
  }
}
