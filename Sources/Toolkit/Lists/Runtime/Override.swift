/// Tells whether a subclass overrides one method, for which Swift has no call without Objective-C.
///
/// A class's metadata holds a pointer for each open method, at the same place in all of its subclasses. That place
/// is the one where a subclass that overrides just this method differs from the class, and one that does not agrees.
struct Override {
  private let index: Int
  private let original: UInt

  /// Stops the program unless there is just one such place. A guess would leave an app's override uncalled.
  init(in base: AnyClass, madeBy overriding: AnyClass, andNotBy plain: AnyClass) {
    let words = Self.words(of: base)
    let places = zip(words.indices, zip(Self.words(of: overriding), Self.words(of: plain))).filter {
      index, heirs in
      heirs.0 != words[index] && heirs.1 == words[index]
    }
    guard places.count == 1 else {
      fatalError(
        """
        DragKit cannot tell which methods of \(base) are overridden: this Swift lays classes out in a way that it \
        does not know (\(overriding) differs in \(places.count) places, and not in one).
        """)
    }
    index = places[0].0
    original = words[index]
  }

  /// Returns whether the method is overridden for an instance of the class or of any subclass.
  func exists(for object: AnyObject) -> Bool {
    Self.words(of: type(of: object))[index] != original
  }

  /// The layout is that of `TargetClassMetadata` in Swift's ABI: two words and four counts come ahead of the sizes.
  private static func words(of aClass: AnyClass) -> UnsafeBufferPointer<UInt> {
    let start = unsafeBitCast(aClass, to: UnsafeRawPointer.self)
    let sizes = (start + 2 * MemoryLayout<UInt>.size + 16).assumingMemoryBound(to: UInt32.self)
    let byteCount = max(Int(sizes[0]) - Int(sizes[1]), 0)
    return UnsafeBufferPointer(
      start: start.assumingMemoryBound(to: UInt.self), count: byteCount / MemoryLayout<UInt>.size)
  }
}
