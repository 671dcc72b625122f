/// The part of a class's metadata that has a pointer for each open method, at the same place in all its subclasses.
package struct MethodTable {
  /// The start of `TargetClassMetadata`, in Swift's ABI.
  private typealias Header = (
    kind: UInt, superclass: UInt, aboutInstances: (UInt32, UInt32, UInt32, UInt32), size: UInt32,
    addressPoint: UInt32, description: UInt, destroyer: UInt
  )

  package let slots: UnsafeMutableBufferPointer<UInt>

  package init(of aClass: AnyClass) {
    let header = unsafeBitCast(aClass, to: UnsafeMutablePointer<Header>.self)
    let byteCount = max(
      Int(header.pointee.size) - Int(header.pointee.addressPoint) - MemoryLayout<Header>.size, 0)
    slots = UnsafeMutableRawBufferPointer(start: header + 1, count: byteCount).assumingMemoryBound(
      to: UInt.self)
  }

  /// Returns the slots in which one subclass differs from the class, and another that overrides nothing does not.
  package func slots(overriddenBy overriding: AnyClass, andNotBy plain: AnyClass) -> [Int] {
    let (changed, unchanged) = (MethodTable(of: overriding).slots, MethodTable(of: plain).slots)
    return slots.indices.filter { changed[$0] != slots[$0] && unchanged[$0] == slots[$0] }
  }
}
