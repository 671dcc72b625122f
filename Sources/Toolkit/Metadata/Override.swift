/// Tells whether a subclass overrides one method, for which Swift has no call without Objective-C.
package struct Override: Sendable {
  private let index: Int
  private let original: UInt

  /// Stops the program unless there is just one such place. A guess would leave an app's override uncalled.
  package init(in base: AnyClass, madeBy overriding: AnyClass, andNotBy plain: AnyClass) {
    let table = MethodTable(of: base)
    let places = table.slots(overriddenBy: overriding, andNotBy: plain)
    guard places.count == 1 else {
      fatalError(
        """
        DragKit cannot tell which methods of \(base) are overridden: this Swift lays classes out in a way that it \
        does not know (\(overriding) differs in \(places.count) places, and not in one).
        """)
    }
    index = places[0]
    original = table.slots[index]
  }

  /// Returns whether the method is overridden for an instance of the class or of any subclass.
  package func exists(for object: AnyObject) -> Bool {
    MethodTable(of: type(of: object)).slots[index] != original
  }
}
