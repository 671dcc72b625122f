import Foundation

/// Makes an object of a class that is known only at run time, through its `init()`.
///
/// Swift calls only a `required` initializer on such a class, and an app's delegates and table headers have none. So the
/// class is passed off as a sibling that does require it. The call then goes through the class's own table of methods,
/// provided that the compiler can neither optimise it nor take the sibling to be final, which is why it has a subclass.
package enum UnrequiredInit {
  private class Sibling: NSObject {
    required override init() {}
  }

  private final class Heir: Sibling {}

  @_optimize(none) @inline(never)
  package static func make(_ aClass: AnyClass) -> AnyObject {
    precondition(aClass is NSObject.Type, "\(aClass) must descend from UIResponder or NSObject.")
    return unsafeBitCast(aClass, to: Sibling.Type.self).init()
  }
}
