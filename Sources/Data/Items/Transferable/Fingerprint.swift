import Foundation

/// What a value can be known by again, when the place that it was taken from has been rebuilt.
package struct Fingerprint: Hashable {
  private let key: AnyHashable

  /// Returns `nil` unless the value is `Hashable`, `Encodable` or `Identifiable`.
  package init?(of value: Any) {
    if value is any Hashable || value is any Encodable {
      key = Self.contents(of: value)
    } else if let identifiable = value as? any Identifiable {
      key = identifiable.anyID
    } else {
      return nil
    }
  }

  /// A value is taken apart, and not encoded, since equal sets are encoded in different orders. An object is encoded,
  /// since its properties may lead back to it.
  private static func contents(of value: Any) -> AnyHashable {
    if let hashable = value as? any Hashable { return AnyHashable(hashable) }
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle != .class else {
      return json(of: value) ?? AnyHashable(ObjectIdentifier(value as AnyObject))
    }
    // The case of an enumeration that has nothing in it is known only by its name.
    guard !mirror.children.isEmpty else { return String(reflecting: value) }

    let parts = mirror.children.map { [$0.label, contents(of: $0.value)] as [AnyHashable] }
    return mirror.displayStyle == .dictionary ? AnyHashable(Set(parts)) : AnyHashable(parts)
  }

  private static func json(of object: Any) -> AnyHashable? {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return (object as? any Encodable).flatMap { try? encoder.encode($0) }
  }
}

extension Identifiable {
  fileprivate var anyID: AnyHashable { id }
}
