/// What is known of a drop's items at their destination. The raw values are those of the direct line.
package enum Receipt: UInt32, Sendable {
  /// It refused the items, or some did not arrive.
  case failed
  /// It has every one whole, and has kept them.
  case kept
  /// It took something, but may not have all of it, or cannot say that it has kept it.
  case unconfirmed

  /// Returns whether the source may let go of an item.
  package func allowsLettingGo(ofOnlyCopy isOnlyCopy: Bool) -> Bool {
    self == .kept || self == .unconfirmed && !isOnlyCopy
  }
}
