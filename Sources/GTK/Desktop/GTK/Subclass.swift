internal import DragKitCGTK
import DragKitSystem

/// A GObject class defined from Swift, each of whose instances knows one Swift object.
@MainActor
struct Subclass {
  private static let ownerKey = g_quark_from_string("dragkit-owner")

  private let type: GType

  /// Registers a class. `setUp` fills in its virtual functions.
  init(_ name: String, of parent: GType, setUp: GClassInitFunc) {
    var query = GTypeQuery()
    g_type_query(parent, &query)
    type = g_type_register_static_simple(
      parent, name, query.class_size, setUp, query.instance_size, nil, GTypeFlags(rawValue: 0))
  }

  /// Returns a new instance, as the parent class.
  func makeInstance<Parent: ObjectClass>(of parent: Parent.Type) -> Object<Parent> {
    guard let instance = Object(owning: g_object_new_with_properties(type, 0, nil, nil))?.as(parent) else {
      preconditionFailure("GObject could not make a \(parent) of a class that it has just registered.")
    }
    return instance
  }

  /// Gives an instance a value, which it keeps for its lifetime.
  static func attach(_ owner: Any, to instance: UnsafeMutableRawPointer) {
    g_object_set_qdata_full(instance.assumingMemoryBound(to: GObject.self), ownerKey, Box<Any>.retain(owner))
    { releaseBox($0) }
  }

  /// Returns the value of that type which an instance was given, if any.
  static func owner<Owner>(_: Owner.Type, of instance: UnsafeMutableRawPointer?) -> Owner? {
    instance.flatMap {
      Box<Any>.peek(g_object_get_qdata($0.assumingMemoryBound(to: GObject.self), ownerKey)) as? Owner
    }
  }
}

extension GObject: ObjectClass { package static let type: UInt = g_object_get_type() }
