// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Synchronization

/// How an associated object is held. One that would be copied is held strongly, which is the same for a value.
public enum objc_AssociationPolicy: Sendable {
  case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_RETAIN_NONATOMIC
  case OBJC_ASSOCIATION_COPY, OBJC_ASSOCIATION_COPY_NONATOMIC
}

/// Attaches a value to an object, or with `nil` takes it off. It is let go at the first call after the object has gone.
public func objc_setAssociatedObject(
  _ object: AnyObject, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let added = value.map {
    Association(owner: object, value: $0, isStrong: policy != .OBJC_ASSOCIATION_ASSIGN)
  }
  let key = Association.Key(object, key)
  // What is let go may have a `deinit` that comes back here, so it outlives the lock.
  let before = Association.all.withLock { all in
    let before = all
    all = all.filter { $0.value.owner != nil }
    all[key] = added
    return before
  }
  withExtendedLifetime(before) {}
}

/// Returns the value that is attached to an object under a key.
public func objc_getAssociatedObject(_ object: AnyObject, _ key: UnsafeRawPointer) -> Any? {
  let key = Association.Key(object, key)
  let found = Association.all.withLock { $0[key] }
  return found?.owner === object ? found?.value : nil
}

/// It is Sendable since it only hands the app's own value back to it.
private struct Association: @unchecked Sendable {
  struct Key: Hashable {
    let object: ObjectIdentifier
    let address: Int

    init(_ object: AnyObject, _ key: UnsafeRawPointer) {
      self.object = ObjectIdentifier(object)
      address = Int(bitPattern: key)
    }
  }

  static let all = Mutex<[Key: Association]>([:])

  private(set) weak var owner: AnyObject?
  private weak var weakValue: AnyObject?
  private var strongValue: Any?

  init(owner: AnyObject, value: Any, isStrong: Bool) {
    self.owner = owner
    if isStrong || !(type(of: value) is AnyClass) {
      strongValue = value
    } else {
      weakValue = value as AnyObject
    }
  }

  var value: Any? { strongValue ?? weakValue }
}
