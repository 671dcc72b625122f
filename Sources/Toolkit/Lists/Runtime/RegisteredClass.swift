/// Makes the headers and footers that an app registers with a table, through the initializer that UIKit calls.
///
/// Swift calls only a `required` initializer on a class that is known at run time, and requiring this would forbid a
/// header an initializer of its own. So the class is passed off as a sibling that does require it. The call then goes
/// through the class's own table of methods, provided that the compiler can neither optimise it nor take the sibling
/// to be final, which is why it has a subclass.
@MainActor
enum RegisteredClass {
  private class Header: UITableViewHeaderFooterView {
    required override init(reuseIdentifier: String?) { super.init(reuseIdentifier: reuseIdentifier) }
    required init?(coder: NSCoder) { nil }
  }

  private final class HeaderHeir: Header {}

  @_optimize(none) @inline(never)
  static func make(_ type: UITableViewHeaderFooterView.Type, reuseIdentifier: String)
    -> UITableViewHeaderFooterView
  {
    unsafeBitCast(type, to: Header.Type.self).init(reuseIdentifier: reuseIdentifier)
  }
}
