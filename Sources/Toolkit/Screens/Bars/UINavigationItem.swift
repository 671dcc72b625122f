import DragKitViews
import Foundation

/// What a navigation bar shows for one screen.
@preconcurrency @MainActor
open class UINavigationItem: NSObject {
  /// Whether the title is a large one.
  public enum LargeTitleDisplayMode: Int, Sendable {
    case automatic, always, never
  }

  /// The title. With none, the controller's is shown.
  open var title: String? { didSet { didChange() } }
  /// A view to show in place of the title.
  open var titleView: UIView? { didSet { didChange() } }
  /// The items at the left, from the edge inwards.
  open var leftBarButtonItems: [UIBarButtonItem]? { didSet { didChange() } }
  /// The items at the right, from the edge inwards.
  open var rightBarButtonItems: [UIBarButtonItem]? { didSet { didChange() } }
  /// An item whose title the next screen's back button has.
  open var backBarButtonItem: UIBarButtonItem? { didSet { didChange() } }
  /// The title of the next screen's back button, unless ``backBarButtonItem`` gives one.
  open var backButtonTitle: String? { didSet { didChange() } }
  /// Whether there is no back button.
  open var hidesBackButton = false { didSet { didChange() } }
  /// Whether the left items stand beside the back button, and not in its place.
  open var leftItemsSupplementBackButton = false { didSet { didChange() } }
  /// With `never`, the title stays small in a bar that prefers large ones.
  open var largeTitleDisplayMode = LargeTitleDisplayMode.automatic { didSet { didChange() } }

  weak var bar: UINavigationBar?
  weak var controller: UIViewController?

  /// Creates an item with no title.
  public override init() {}

  /// Creates an item with a title.
  public init(title: String) { self.title = title }

  /// The outermost item at the left.
  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  /// The outermost item at the right.
  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }

  /// Sets ``leftBarButtonItem``.
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  /// Sets ``rightBarButtonItem``.
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }

  var shownTitle: String? { title ?? controller?.title }

  private func didChange() { bar?.setNeedsLayout() }
}
