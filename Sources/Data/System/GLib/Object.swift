internal import DragKitCGIO

/// One reference to a GObject, given up when this goes.
///
/// It is `Sendable` because GObject counts references atomically. Which threads may call the object
/// is for its holder to know.
package final class Object: @unchecked Sendable {
  package let raw: UnsafeMutableRawPointer

  /// Takes over the reference that a call returned.
  package init?(owning pointer: UnsafeMutableRawPointer?) {
    guard let pointer else { return nil }
    raw = g_object_is_floating(pointer) != 0 ? g_object_ref_sink(pointer) : pointer
  }

  package convenience init?(owning pointer: OpaquePointer?) {
    self.init(owning: UnsafeMutableRawPointer(pointer))
  }

  /// Adds a reference to an object that someone else holds.
  package convenience init?(retaining pointer: UnsafeMutableRawPointer?) {
    self.init(owning: pointer.flatMap { g_object_ref_sink($0) })
  }

  package convenience init?(retaining pointer: OpaquePointer?) {
    self.init(retaining: UnsafeMutableRawPointer(pointer))
  }

  /// Adds a reference, and leaves a floating one for whoever will take it.
  package init?(sharing pointer: UnsafeMutableRawPointer?) {
    guard let pointer else { return nil }
    raw = g_object_ref(pointer)
  }

  deinit { g_object_unref(raw) }

  /// The object, for a call that takes a type whose fields are private.
  package var opaque: OpaquePointer { OpaquePointer(raw) }

  /// The object, for a call that takes a type whose fields are public.
  package func cast<Instance>() -> UnsafeMutablePointer<Instance> {
    raw.assumingMemoryBound(to: Instance.self)
  }
}
