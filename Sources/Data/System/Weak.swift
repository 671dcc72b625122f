/// A reference that does not keep its object, for a collection to hold.
package struct Weak<Object: AnyObject> {
  package private(set) weak var object: Object?

  package init(_ object: Object) { self.object = object }
}

/// Objects that are listed for as long as something else keeps them.
package struct WeakList<Object: AnyObject> {
  private var entries: [Weak<Object>] = []

  package init() {}

  package var objects: [Object] { entries.compactMap(\.object) }

  /// Adds an object, unless it is listed.
  package mutating func insert(_ object: Object) {
    entries.removeAll { $0.object == nil || $0.object === object }
    entries.append(Weak(object))
  }
}
