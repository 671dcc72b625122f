/// A GObject class or interface to which an ``Object`` can be cast. Declare each beside the code that uses it.
///
/// Both C modules include GIO's headers, and Swift may credit a struct from those to either. So where GTK is loaded,
/// such a struct declares its `type` as `package`, and reaches its base through the field that holds that.
package protocol ObjectClass: SendableMetatype {
  /// Its `GType`.
  static var type: UInt { get }
}

/// An empty enum that stands for a class whose C struct is private, under the same name.
///
/// Swift imports a pointer to any such struct as `OpaquePointer`, so C's functions cannot tell them apart. Each
/// class therefore gives its pointer under its own name, which has to match the function that it is passed to:
///
///     enum GdkDrop: OpaqueClass { static let type = gdk_drop_get_type() }
///     extension Object<GdkDrop> { var gdkDrop: OpaquePointer { OpaquePointer(raw) } }
///
///     gdk_drop_finish(drop.gdkDrop, action)
package protocol OpaqueClass: ObjectClass {}

/// A class whose objects are also used as an ancestor, or as an interface that it implements.
package protocol DerivedClass {
  associatedtype Base: ObjectClass
}
