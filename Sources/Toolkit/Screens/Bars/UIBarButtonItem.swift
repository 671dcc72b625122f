import DragKitControls
import DragKitLayout
import DragKitViews
import Foundation

/// A button, a view or a space in a navigation bar or a toolbar.
@preconcurrency @MainActor
open class UIBarButtonItem: NSObject, UISpringLoadedInteractionSupporting {
  /// Whether the title is plain or bold.
  public enum Style: Int, Sendable {
    case plain = 0
    case done = 2
  }

  /// What the item says, if it has no image.
  open var title: String? { didSet { update() } }
  /// What the item shows.
  open var image: UIImage? { didSet { update() } }
  /// Whether the title is plain or bold.
  open var style = Style.plain { didSet { update() } }
  /// Whether the item can be clicked.
  open var isEnabled = true { didSet { update() } }
  /// The colour of the title or the image, if it is not the bar's.
  open var tintColor: UIColor? { didSet { update() } }
  /// The item's width, or zero for what it needs.
  open var width: CGFloat = 0 { didSet { update() } }
  /// What a screen reader calls the item.
  open var accessibilityLabel: String? { didSet { update() } }
  /// A view to show in place of a button.
  open var customView: UIView? { didSet { bar?.setNeedsLayout() } }
  /// A number for the app's own use.
  open var tag = 0
  /// The object that ``action`` is called on. With none, it goes up the responder chain.
  open weak var target: AnyObject?
  /// What a click calls.
  open var action: Selector?
  /// What a click does, before ``action``.
  open var primaryAction: UIAction?
  /// The menu that a click opens, if the item has no action.
  open var menu: UIMenu?

  var systemItem: SystemItem?
  /// Sets off the item's segue.
  var onClick: (() -> Void)?
  weak var bar: UIView?
  private let button = UIButton(type: .system)

  /// Creates an item that shows nothing.
  public override init() {
    super.init()
    button.addAction(UIAction { [weak self] _ in self?.click() }, for: .primaryActionTriggered)
  }

  /// Creates an item with a title.
  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(title: title, menu: nil)
    aim(at: target, action, style: style)
  }

  /// Creates an item with an image.
  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(image: image, menu: nil)
    aim(at: target, action, style: style)
  }

  /// Creates one of the standard items.
  public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
    self.init(systemItem: systemItem)
    aim(at: target, action, style: style)
  }

  /// Creates an item that calls a closure or opens a menu.
  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init()
    self.title = title ?? primaryAction?.title
    self.image = image ?? primaryAction?.image
    self.primaryAction = primaryAction
    self.menu = menu
    update()
  }

  /// Creates a standard item that calls a closure or opens a menu.
  public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
    self.init(title: systemItem.title, image: systemItem.image, primaryAction: primaryAction, menu: menu)
    self.systemItem = systemItem
    style = [.done, .save].contains(systemItem) ? .done : .plain
    update()
  }

  /// Creates an item that shows a view.
  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  /// Returns a space that takes up the room which the other items leave.
  public class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

  /// Whether a drag that rests on the item clicks it.
  open var isSpringLoaded: Bool {
    get { button.isSpringLoaded }
    set { button.isSpringLoaded = newValue }
  }

  /// What stands in the bar for the item. A space has nothing.
  var view: UIView? { systemItem == .flexibleSpace || systemItem == .fixedSpace ? nil : customView ?? button }

  /// The room that the item asks for.
  var size: CGSize {
    var size = view?.sizeForBar ?? .zero
    if view === button { size = button.intrinsicContentSize }
    if width > 0 { size.width = width }
    return size
  }

  func showEditing(_ isEditing: Bool) {
    title = isEditing ? "Done" : "Edit"
    style = isEditing ? .done : .plain
  }

  private func aim(at target: Any?, _ action: Selector?, style: Style) {
    self.target = target.map { $0 as AnyObject }
    self.action = action
    self.style = style
  }

  private func update() {
    button.setTitle(image == nil ? title : nil, for: .normal)
    button.setImage(image?.asBarIcon, for: .normal)
    button.titleLabel?.font = .scalingSystemFont(ofSize: 15, weight: style == .done ? .semibold : .regular)
    button.accessibilityLabel = accessibilityLabel ?? title
    button.isEnabled = isEnabled
    button.tintColor = tintColor
    bar?.setNeedsLayout()
  }

  private func click() {
    primaryAction?.perform(from: self)
    if let action { TargetAction(target, action).send(from: self, startingAt: bar?.actionOrigin) }
    onClick?()
    guard let menu, primaryAction == nil, action == nil, let window = button.window else { return }
    MenuCover.show(menu, below: button.convert(button.bounds, to: nil), in: window)
  }
}

extension UIView {
  /// The size of an app's own view in a bar: the one that it was given, or else the one that it needs.
  var sizeForBar: CGSize {
    let isSized = translatesAutoresizingMaskIntoConstraints && !frame.isEmpty
    return isSized ? frame.size : systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
  }

  /// Where the actions of a bar's items start up the responder chain: at the screen that the bar is over.
  fileprivate var actionOrigin: UIResponder {
    (superview?.controller as? UINavigationController)?.topViewController?.viewIfLoaded ?? self
  }
}

extension UIImage {
  /// The image as a bar shows it: in the tint colour, unless the app has asked for its own colours.
  var asBarIcon: UIImage { renderingMode == .automatic ? withRenderingMode(.alwaysTemplate) : self }
}
