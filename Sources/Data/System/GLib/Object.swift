internal import DragKitCGIO

/// One reference to a GObject of a class or an interface, given up when the last copy of this goes.
///
/// `Class` is the C struct if its fields are public, and ``pointer`` then fits only that class's functions.
/// Otherwise it is an ``OpaqueClass``.
///
///     let window = Object(retaining: gtk_window_new())?.as(GtkWindow.self)  // Down: checked.
///     gtk_window_present(window?.pointer)
///     gtk_widget_grab_focus(window?.base.pointer)  // Up: declared.
///
/// It is `Sendable` because GObject counts references atomically. Which threads may call the object
/// is for its holder to know.
@usableFromInline
package struct Object<Class>: Hashable, Sendable {
  @usableFromInline let reference: ObjectReference

  private init(_ reference: ObjectReference) { self.reference = reference }

  /// Takes over the reference that a call returned.
  package init?(owning pointer: UnsafeMutablePointer<Class>?) {
    guard let pointer else { return nil }
    self.init(ObjectReference(owning: pointer))
  }

  /// Adds a reference to an object that someone else holds. A floating one is left for whoever will take it.
  package init?(retaining pointer: UnsafeMutablePointer<Class>?) {
    guard let pointer else { return nil }
    self.init(ObjectReference(retaining: pointer))
  }

  /// The object, for a call that takes a `gpointer`.
  @inlinable package var raw: UnsafeMutableRawPointer { reference.raw }

  @inlinable package var pointer: UnsafeMutablePointer<Class> { raw.assumingMemoryBound(to: Class.self) }

  /// Returns whether the object is of a `GType`, or derives from it or implements it.
  package func isInstance(of type: UInt) -> Bool { isObject(raw, of: type) }

  /// Returns the same object as another class or an interface, or `nil` if it is not one.
  package func `as`<Other: ObjectClass>(_: Other.Type) -> Object<Other>? {
    isInstance(of: Other.type) ? Object<Other>(reference) : nil
  }

  @inlinable package static func == (left: Object, right: Object) -> Bool { left.raw == right.raw }

  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(raw) }
}

extension Object where Class: ObjectClass {
  /// Adds a reference to a GObject of any class, or returns `nil` if it is not of this one.
  package init?(checking pointer: UnsafeMutableRawPointer?) {
    guard let pointer, isObject(pointer, of: Class.type) else { return nil }
    self.init(ObjectReference(retaining: pointer))
  }

  /// Takes the word of the code for what the compiler cannot check. A debug build checks it.
  fileprivate init(trusting reference: ObjectReference) {
    self.init(reference)
    assert(isInstance(of: Class.type), "The object is not a \(Class.self).")
  }
}

extension Object where Class: OpaqueClass {
  /// Takes over the reference that a call returned.
  package init?(owning pointer: OpaquePointer?) {
    guard let pointer else { return nil }
    self.init(trusting: ObjectReference(owning: UnsafeMutableRawPointer(pointer)))
  }

  /// Adds a reference to an object that someone else holds.
  package init?(retaining pointer: OpaquePointer?) {
    guard let pointer else { return nil }
    self.init(trusting: ObjectReference(retaining: UnsafeMutableRawPointer(pointer)))
  }
}

extension Object where Class: DerivedClass {
  /// The same object, as what its class derives from.
  package var base: Object<Class.Base> { Object<Class.Base>(trusting: reference) }
}

private func isObject(_ pointer: UnsafeMutableRawPointer, of type: GType) -> Bool {
  g_type_check_instance_is_a(pointer.assumingMemoryBound(to: GTypeInstance.self), type) != 0
}

/// The reference itself, which handles share, so that a cast allocates nothing.
@usableFromInline
final class ObjectReference: @unchecked Sendable {
  @usableFromInline let raw: UnsafeMutableRawPointer

  init(owning pointer: UnsafeMutableRawPointer) {
    raw = g_object_is_floating(pointer) != 0 ? g_object_ref_sink(pointer) : pointer
  }

  init(retaining pointer: UnsafeMutableRawPointer) { raw = g_object_ref(pointer) }

  deinit { g_object_unref(raw) }
}
