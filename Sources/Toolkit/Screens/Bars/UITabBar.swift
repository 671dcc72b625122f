import DragKitControls
import DragKitViews
import Foundation

/// What a tab bar shows for one screen.
@preconcurrency @MainActor
open class UITabBarItem: NSObject {
  /// The standard items, which show their names.
  public enum SystemItem: Int, Sendable {
    case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads,
      mostRecent
    case mostViewed
  }

  /// What the tab says. With none, it says the controller's title.
  open var title: String? { didSet { bar?.setNeedsLayout() } }
  /// The picture beside the title.
  open var image: UIImage? { didSet { bar?.setNeedsLayout() } }
  /// The picture while the tab is the selected one.
  open var selectedImage: UIImage? { didSet { bar?.setNeedsLayout() } }
  /// A number for the app's own use.
  open var tag = 0

  weak var bar: UITabBar?

  /// Creates an item that shows nothing of its own.
  public override init() {}

  /// Creates an item.
  public init(title: String?, image: UIImage?, tag: Int) {
    self.title = title
    self.image = image
    self.tag = tag
  }

  /// Creates an item with a picture for when it is selected.
  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init(title: title, image: image, tag: 0)
    self.selectedImage = selectedImage
  }

  /// Creates a standard item.
  public convenience init(tabBarSystemItem systemItem: SystemItem, tag: Int) {
    let words = "\(systemItem)".map { $0.isUppercase ? " \($0)" : "\($0)" }
    self.init(title: words.joined().capitalized, image: nil, tag: tag)
  }
}

/// The row of tabs of a `UITabBarController`. A drag that rests on a tab selects it.
public final class UITabBar: ItemBar {
  weak var owner: UITabBarController?
  private var buttons: [UIButton] = []

  /// The tabs.
  public var items: [UITabBarItem]? { owner?.viewControllers?.map(\.tabBarItem) }

  public override func layoutSubviews() {
    let members = owner?.viewControllers ?? []
    if buttons.count != members.count { buttons = members.indices.map(makeButton) }
    show(buttons)
    let width = (bounds.width / CGFloat(max(1, members.count))).rounded(.down)
    for (index, (button, member)) in zip(buttons, members).enumerated() {
      fill(button, for: member, isSelected: index == owner?.selectedIndex)
      button.frame = CGRect(x: width * CGFloat(index), y: 0, width: width, height: bounds.height)
    }
    line.frame = CGRect(x: 0, y: 0, width: bounds.width, height: 1)
  }

  private func makeButton(at index: Int) -> UIButton {
    let button = UIButton(primaryAction: UIAction { [weak self] _ in self?.owner?.selectedIndex = index })
    button.isSpringLoaded = true
    return button
  }

  private func fill(_ button: UIButton, for member: UIViewController, isSelected: Bool) {
    let item = member.tabBarItem!
    item.bar = self
    let image = (isSelected ? item.selectedImage : nil) ?? item.image
    button.setTitle(item.title ?? member.title, for: .normal)
    button.setImage(image?.asBarIcon, for: .normal)
    button.tintColor = isSelected ? tintColor : .secondaryLabel
  }
}
