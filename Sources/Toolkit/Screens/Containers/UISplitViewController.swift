import DragKitControls
import DragKitViews
import Foundation

/// What a split view asks. It never collapses on a desktop, so nothing is asked.
@preconcurrency @MainActor
public protocol UISplitViewControllerDelegate: AnyObject {}

/// A sidebar and a main screen, side by side.
open class UISplitViewController: UIViewController {
  /// Whether the sidebar is shown. A desktop has the room to put it beside the main screen in every case.
  public enum DisplayMode: Int, Sendable {
    case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary

    /// The older name of `secondaryOnly`.
    public static var primaryHidden: DisplayMode { .secondaryOnly }
    /// The older name of `oneBesideSecondary`.
    public static var allVisible: DisplayMode { .oneBesideSecondary }
    /// The older name of `oneOverSecondary`.
    public static var primaryOverlay: DisplayMode { .oneOverSecondary }
  }

  /// How many columns there are.
  public enum Style: Int, Sendable {
    case unspecified, doubleColumn
  }

  /// One of the two sides.
  public enum Column: Int, Sendable {
    case primary = 0
    case secondary = 2
  }

  /// Is never asked anything.
  open weak var delegate: (any UISplitViewControllerDelegate)?
  /// Whether the sidebar is shown.
  open var preferredDisplayMode = DisplayMode.automatic { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The share of the width that the sidebar takes, within its limits.
  open var preferredPrimaryColumnWidthFraction: CGFloat = 0.33 { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The sidebar's least width.
  open var minimumPrimaryColumnWidth: CGFloat = 0 { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The sidebar's greatest width.
  open var maximumPrimaryColumnWidth: CGFloat = 320 { didSet { viewIfLoaded?.setNeedsLayout() } }

  /// An item that shows and hides the sidebar, which a drag can also do by resting on it.
  public private(set) lazy var displayModeButtonItem = makeDisplayModeItem()

  private var members: [Column: UIViewController] = [:]
  private let sidebar = UIView()
  private let divider = UIView()
  private let main = UIView()

  /// Creates an empty split view.
  public init(style: Style) { super.init(nibName: nil, bundle: nil) }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    coder.finishDecoding(self, as: UISplitViewController.self)
  }

  /// The sidebar's controller and the main one.
  open var viewControllers: [UIViewController] {
    get { [members[.primary], members[.secondary]].compactMap(\.self) }
    set {
      setViewController(newValue.first, for: .primary)
      setViewController(newValue.dropFirst().first, for: .secondary)
    }
  }

  /// Always false.
  public var isCollapsed: Bool { false }
  /// Whether the sidebar is shown.
  public var displayMode: DisplayMode {
    preferredDisplayMode == .secondaryOnly ? .secondaryOnly : .oneBesideSecondary
  }

  /// Returns one side's controller.
  open func viewController(for column: Column) -> UIViewController? { members[column] }

  /// Replaces one side's controller.
  open func setViewController(_ viewController: UIViewController?, for column: Column) {
    guard viewController !== members[column] else { return }
    if members[column]?.parent === self { members[column]?.leaveParent() }
    members[column] = viewController
    if let viewController {
      addChild(viewController)
      viewController.didMove(toParent: self)
    }
    if viewIfLoaded?.window != nil { showMembers() }
  }

  open override func loadView() {
    let container = ContainerView(frame: initialBounds) { [weak self] in self?.arrange(in: $0) }
    container.onArrival = { [weak self] in self?.showMembers() }
    divider.backgroundColor = .separator
    sidebar.clipsToBounds = true
    main.clipsToBounds = true
    for part in [sidebar, divider, main] { container.addSubview(part) }
    view = container
  }

  private func showMembers() {
    for (column, side) in [(Column.primary, sidebar), (.secondary, main)] {
      guard let member = members[column], member.viewIfLoaded?.superview !== side else { continue }
      embed(member, in: side)
    }
  }

  private func arrange(in bounds: CGRect) {
    let wanted = (bounds.width * preferredPrimaryColumnWidthFraction).rounded()
    let width = max(minimumPrimaryColumnWidth, min(wanted, maximumPrimaryColumnWidth))
    let sides = bounds.divided(atDistance: width, from: .minXEdge)
    let rest = sides.remainder.divided(atDistance: 1, from: .minXEdge)
    sidebar.isHidden = displayMode == .secondaryOnly
    divider.isHidden = sidebar.isHidden
    sidebar.frame = sides.slice
    divider.frame = rest.slice
    main.frame = sidebar.isHidden ? bounds : rest.remainder
  }

  private func makeDisplayModeItem() -> UIBarButtonItem {
    let toggle = UIAction(title: "Sidebar", image: UIImage(systemName: "sidebar.left")) { [weak self] _ in
      self?.preferredDisplayMode = self?.displayMode == .secondaryOnly ? .oneBesideSecondary : .secondaryOnly
    }
    let item = UIBarButtonItem(primaryAction: toggle)
    item.isSpringLoaded = true
    return item
  }
}

extension UIViewController {
  /// The nearest split view that the controller is in.
  public var splitViewController: UISplitViewController? { nearestContainer() }

  /// Pushes a controller on the nearest stack, or else presents it.
  public func show(_ vc: UIViewController, sender: Any?) {
    guard let stack = self as? UINavigationController ?? navigationController, !(vc is UINavigationController)
    else {
      return present(vc, animated: true)
    }
    stack.pushViewController(vc, animated: true)
  }

  /// Makes a controller the main screen of the nearest split view, or else presents it.
  public func showDetailViewController(_ vc: UIViewController, sender: Any?) {
    guard let split = self as? UISplitViewController ?? splitViewController else {
      return present(vc, animated: true)
    }
    split.setViewController(vc, for: .secondary)
  }
}
