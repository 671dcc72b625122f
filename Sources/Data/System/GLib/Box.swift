/// Carries a Swift value through the `user_data` pointer of a C callback.
package final class Box<Value> {
  private let value: Value

  private init(_ value: Value) { self.value = value }

  /// Returns a pointer that keeps `value` until it is given to ``take(_:)`` or ``releaseBox(_:)``.
  package static func retain(_ value: Value) -> UnsafeMutableRawPointer {
    Unmanaged.passRetained(Box(value)).toOpaque()
  }

  /// Returns the value, for a callback that may run again.
  package static func peek(_ pointer: UnsafeMutableRawPointer?) -> Value? {
    pointer.map { Unmanaged<Box>.fromOpaque($0).takeUnretainedValue().value }
  }

  /// Returns the value and lets it go, for a callback that runs once.
  package static func take(_ pointer: UnsafeMutableRawPointer?) -> Value? {
    pointer.map { Unmanaged<Box>.fromOpaque($0).takeRetainedValue().value }
  }
}

/// Lets go of a box of any type. It serves as a `GDestroyNotify`.
package func releaseBox(_ pointer: UnsafeMutableRawPointer?) {
  pointer.map { Unmanaged<AnyObject>.fromOpaque($0).release() }
}
