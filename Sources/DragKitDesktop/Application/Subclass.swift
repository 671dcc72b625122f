internal import DragKitCGTK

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

  func makeInstance() -> Object {
    guard let instance = Object(owning: g_object_new_with_properties(type, 0, nil, nil)) else {
      preconditionFailure("GObject could not make an instance of a class that it has just registered.")
    }
    return instance
  }

  /// Gives an instance a value, which it keeps for its lifetime.
  static func attach<Owner>(_ owner: Owner, to instance: Object) {
    g_object_set_qdata_full(instance.cast(), ownerKey, Box<Owner>.retain(owner)) { releaseBox($0) }
  }

  static func owner<Owner>(_: Owner.Type, of instance: UnsafeMutableRawPointer?) -> Owner? {
    instance.flatMap {
      Box<Owner>.peek(g_object_get_qdata($0.assumingMemoryBound(to: GObject.self), ownerKey))
    }
  }
}

extension Object {
  func isInstance(of type: GType) -> Bool { g_type_check_instance_is_a(cast(), type) != 0 }
}
