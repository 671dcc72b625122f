import DragKitControls
import DragKitLists
import DragKitViews
import Foundation

/// A stack of screens, of which the top one is shown under a bar. Alt+Left goes back.
open class UINavigationController: UIViewController {
  /// The bar at the head.
  public let navigationBar = UINavigationBar()
  /// The bar at the foot, which shows the top controller's `toolbarItems`.
  public let toolbar: UIToolbar! = UIToolbar()
  /// Whether there is no bar at the head.
  open var isNavigationBarHidden = false { didSet { showBars() } }
  /// Whether there is no bar at the foot.
  open var isToolbarHidden = true { didSet { showBars() } }

  private var stack: [UIViewController] = []
  private let content = UIView()

  /// Creates a stack of one screen.
  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    viewControllers = [rootViewController]
  }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    coder.finishDecoding(self, as: UINavigationController.self)
  }

  /// The screens, from the root up.
  open var viewControllers: [UIViewController] {
    get { stack }
    set { setViewControllers(newValue, animated: false) }
  }

  /// The screen on top.
  public var topViewController: UIViewController? { stack.last }
  /// The same, unless it is presenting another.
  public var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

  /// The controller's own title, or else that of the screen on top.
  open override var title: String? {
    get { super.title ?? topViewController?.navigationItem.shownTitle }
    set { super.title = newValue }
  }

  /// Replaces the screens. As on other desktops' back and forward, the change is immediate.
  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
    precondition(Set(viewControllers).count == viewControllers.count, "A controller is in the stack twice.")
    let old = stack
    stack = viewControllers
    if old.last !== stack.last { old.last?.viewIfLoaded?.removeFromSuperview() }
    for gone in old where !stack.contains(gone) { gone.leaveParent() }
    for new in stack where new.parent !== self {
      addChild(new)
      new.didMove(toParent: self)
    }
    showBars()
    if isViewLoaded { showTop() }
  }

  /// Puts a screen on top.
  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    setViewControllers(stack + [viewController], animated: animated)
  }

  /// Takes the top screen off and returns it, unless it is the root.
  @discardableResult
  open func popViewController(animated: Bool) -> UIViewController? {
    stack.dropLast().last.flatMap { popToViewController($0, animated: animated)?.last }
  }

  /// Takes off the screens above one, and returns them.
  @discardableResult
  open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
    guard let index = stack.firstIndex(of: viewController) else { return nil }
    let popped = Array(stack[(index + 1)...])
    setViewControllers(Array(stack[...index]), animated: animated)
    return popped
  }

  /// Takes off all screens but the root, and returns them.
  @discardableResult
  open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    stack.first.flatMap { popToViewController($0, animated: animated) }
  }

  /// Sets ``isNavigationBarHidden``.
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
  /// Sets ``isToolbarHidden``.
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

  open override func loadView() {
    let container = ContainerView(frame: initialBounds) { [weak self] in self?.arrange(in: $0) }
    // The top screen's view is loaded only when it is to be shown, so that the app can finish setting it up.
    container.onArrival = { [weak self] in self?.showTop() }
    content.clipsToBounds = true
    navigationBar.onBack = { [weak self] in self?.popViewController(animated: true) }
    for part in [navigationBar, content, toolbar!] { container.addSubview(part) }
    view = container
  }

  open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    let key = presses.first?.key
    let isBack = key?.keyCode == .keyboardLeftArrow && key?.modifierFlags == .alternate
    if isBack, popViewController(animated: true) != nil { return }
    super.pressesBegan(presses, with: event)
  }

  func showBars() {
    navigationBar.items = stack.map(\.navigationItem)
    navigationBar.isHidden = isNavigationBarHidden
    toolbar.items = topViewController?.toolbarItems
    toolbar.isHidden = isToolbarHidden
    viewIfLoaded?.setNeedsLayout()
    viewIfLoaded?.window?.host?.update(raising: false)
  }

  private func showTop() {
    guard view.window != nil, let top = topViewController, top.viewIfLoaded?.superview !== content else {
      return
    }
    if top.isViewLoaded { (top as? UITableViewController)?.clearSelectionIfWanted() }
    top.initialBounds = content.bounds
    top.loadViewIfNeeded()
    // Its `viewDidLoad` may have pushed another.
    guard top === topViewController else { return }
    embed(top, in: content)
    showBars()
  }

  private func arrange(in bounds: CGRect) {
    let head = bounds.divided(atDistance: isNavigationBarHidden ? 0 : ItemBar.height, from: .minYEdge)
    let foot = head.remainder.divided(atDistance: isToolbarHidden ? 0 : ItemBar.height, from: .maxYEdge)
    navigationBar.frame = head.slice
    content.frame = foot.remainder
    toolbar.frame = foot.slice
  }
}

extension UIViewController {
  /// The nearest stack that the controller is in.
  public var navigationController: UINavigationController? { nearestContainer() }

  /// What a navigation bar shows for the controller.
  public var navigationItem: UINavigationItem {
    screen.navigationItem.controller = self
    return screen.navigationItem
  }

  /// What its navigation controller's toolbar shows for the controller.
  public var toolbarItems: [UIBarButtonItem]? {
    get { screen.toolbarItems }
    set {
      screen.toolbarItems = newValue
      updateBars()
    }
  }

  /// Sets ``toolbarItems``.
  public func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) {
    self.toolbarItems = toolbarItems
  }

  /// An item that turns `isEditing` on and off.
  public var editButtonItem: UIBarButtonItem {
    if let item = screen.editButton { return item }
    let toggle = UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: true) }
    let item = UIBarButtonItem(primaryAction: toggle)
    item.showEditing(isEditing)
    screen.editButton = item
    return item
  }
}
