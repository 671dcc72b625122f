import DragKitViews
import Foundation

/// Screens of which one is shown, above a bar of tabs.
open class UITabBarController: UIViewController {
  /// The bar at the foot.
  public let tabBar = UITabBar()

  /// The screens, from left to right.
  open var viewControllers: [UIViewController]? {
    didSet {
      let members = viewControllers ?? []
      for gone in oldValue ?? [] where !members.contains(gone) { gone.leaveParent() }
      for new in members where new.parent !== self {
        addChild(new)
        new.didMove(toParent: self)
      }
      selectedIndex = min(selectedIndex, max(0, members.count - 1))
    }
  }
  /// Which screen is shown.
  open var selectedIndex = 0 { didSet { showSelected() } }

  private let content = UIView()

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    coder.finishDecoding(self, as: UITabBarController.self)
  }

  /// The screen that is shown.
  open var selectedViewController: UIViewController? {
    get { viewControllers?.dropFirst(max(0, selectedIndex)).first }
    set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
  }

  /// Sets ``viewControllers``.
  open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
    self.viewControllers = viewControllers
  }

  open override func loadView() {
    let container = ContainerView(frame: initialBounds) { [content, tabBar] bounds in
      let parts = bounds.divided(atDistance: ItemBar.height, from: .maxYEdge)
      content.frame = parts.remainder
      tabBar.frame = parts.slice
    }
    container.onArrival = { [weak self] in self?.showSelected() }
    content.clipsToBounds = true
    tabBar.owner = self
    container.addSubview(content)
    container.addSubview(tabBar)
    view = container
  }

  private func showSelected() {
    tabBar.setNeedsLayout()
    guard content.window != nil, let selected = selectedViewController,
      selected.viewIfLoaded?.superview !== content
    else { return }
    content.subviews.first?.removeFromSuperview()
    embed(selected, in: content)
  }
}

extension UIViewController {
  /// The nearest tabs that the controller is in.
  public var tabBarController: UITabBarController? { nearestContainer() }

  /// What a tab bar shows for the controller.
  public var tabBarItem: UITabBarItem! {
    get { screen.tabBarItem }
    set {
      screen.tabBarItem = newValue ?? UITabBarItem()
      tabBarController?.tabBar.setNeedsLayout()
    }
  }
}
