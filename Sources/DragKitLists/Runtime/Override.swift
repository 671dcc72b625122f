/// Tells whether a subclass overrides one method, for which Swift has no call without Objective-C.
///
/// A class's metadata holds a pointer for each open method, at the same place in all of its subclasses. That place
/// is the one where a subclass that overrides just this method differs from the class, and one that does not agrees.
struct Override {
  private let original: [(index: Int, word: UInt)]

  init(in base: AnyClass, madeBy overriding: AnyClass, andNotBy plain: AnyClass) {
    let words = Self.words(of: base)
    original = words.indices.filter { index in
      Self.words(of: overriding)[index] != words[index] && Self.words(of: plain)[index] == words[index]
    }.map { ($0, words[$0]) }
  }

  /// Returns whether the method is overridden for an instance of the class or of any subclass.
  func exists(for object: AnyObject) -> Bool {
    original.contains { Self.words(of: type(of: object))[$0.index] != $0.word }
  }

  /// The layout is that of `TargetClassMetadata` in Swift's ABI: two words and four counts come ahead of the sizes.
  private static func words(of aClass: AnyClass) -> UnsafeBufferPointer<UInt> {
    let start = unsafeBitCast(aClass, to: UnsafeRawPointer.self)
    let sizes = (start + 2 * MemoryLayout<UInt>.size + 16).assumingMemoryBound(to: UInt32.self)
    let byteCount = Int(sizes[0] - sizes[1])
    return UnsafeBufferPointer(
      start: start.assumingMemoryBound(to: UInt.self), count: byteCount / MemoryLayout<UInt>.size)
  }
}
