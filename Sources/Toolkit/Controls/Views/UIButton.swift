import DragKitViews
import Foundation

/// A title, an image or both, which call an action when clicked.
///
///     let button = UIButton(primaryAction: UIAction(title: "Clear") { _ in board.clear() })
open class UIButton: UIControl {
  /// What a button looks like to begin with.
  public enum ButtonType: Int, Sendable {
    /// With a white title.
    case custom
    /// With a title in the tint colour.
    case system
    /// With the theme's icon for information.
    case detailDisclosure, infoLight, infoDark
    /// With a plus sign.
    case contactAdd
    /// With a cross.
    case close = 7

    /// The same as ``system``.
    public static var roundedRect: ButtonType { .system }

    fileprivate var icon: UIImage? {
      switch self {
      case .custom, .system: nil
      case .detailDisclosure, .infoLight, .infoDark: UIImage(systemName: "info")
      case .contactAdd: UIImage(systemName: "plus")
      case .close: UIImage(systemName: "xmark")
      }
    }

    fileprivate var spokenName: String? {
      switch self {
      case .custom, .system: nil
      case .detailDisclosure, .infoLight, .infoDark: "More Info"
      case .contactAdd: "Add"
      case .close: "Close"
      }
    }
  }

  private static let padding = CGSize(width: 14, height: 7)
  private static let imageGap: CGFloat = 6

  /// What the button looks like until it is given colours and images.
  public private(set) var buttonType = ButtonType.custom
  private let label = UILabel()
  private let icon = UIImageView()
  private var titles: [State: String] = [:] { didSet { stateDidChange() } }
  private var titleColors: [State: UIColor] = [:] { didSet { stateDidChange() } }
  private var images: [State: UIImage] = [:] { didSet { stateDidChange() } }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    addParts()
  }

  public required init?(coder: NSCoder) {
    buttonType = ButtonType(rawValue: coder.nibSettings.style) ?? .custom
    super.init(coder: coder)
    addParts()
    showIconOfType()
    coder.finishDecoding(self, as: UIButton.self)
  }

  private func addParts() {
    label.font = .scalingSystemFont(ofSize: 15)
    label.textAlignment = .center
    addSubview(icon)
    addSubview(label)
  }

  private func showIconOfType() {
    icon.image = buttonType.icon
    accessibilityLabel = buttonType.spokenName
  }

  /// Creates a button with no title.
  public convenience init(type: ButtonType) { self.init(type: type, primaryAction: nil) }

  /// Creates a button with the action's title and image.
  public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero)
    buttonType = type
    showIconOfType()
    guard let primaryAction else { return }
    addAction(primaryAction, for: .primaryActionTriggered)
    setTitle(primaryAction.title, for: .normal)
    setImage(primaryAction.image, for: .normal)
  }

  /// The label that shows the title.
  public var titleLabel: UILabel? { label }
  /// The view that shows the image.
  public var imageView: UIImageView? { icon }
  /// The title for the present state.
  public var currentTitle: String? { title(for: state) }

  /// Returns the title for a state, or else the normal one.
  public func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
  /// Sets the title for a state.
  open func setTitle(_ title: String?, for state: State) { titles[state] = title }
  /// Sets the title's colour for a state.
  open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
  /// Sets the image for a state.
  open func setImage(_ image: UIImage?, for state: State) { images[state] = image }

  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: contentSize.width + Self.padding.width * 2, height: contentSize.height + Self.padding.height * 2)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  open override func layoutSubviews() {
    let width = min(contentSize.width, bounds.width)
    let left = ((bounds.width - width) / 2).rounded()
    let iconSize = icon.sizeThatFits(.zero)
    icon.frame = CGRect(
      origin: CGPoint(x: left, y: ((bounds.height - iconSize.height) / 2).rounded()), size: iconSize)
    label.frame = CGRect(
      x: icon.frame.maxX + gap, y: 0, width: max(0, width - iconSize.width - gap), height: bounds.height)
  }

  open override func tintColorDidChange() { stateDidChange() }
  open override func didMoveToWindow() { stateDidChange() }

  override func stateDidChange() {
    label.text = currentTitle
    label.textColor =
      titleColors[state] ?? titleColors[.normal] ?? (buttonType == .custom ? .white : tintColor)
    icon.image = images[state] ?? images[.normal] ?? buttonType.icon
    for view in [label, icon] { view.alpha = !isEnabled ? 0.35 : isHighlighted ? 0.5 : 1 }
  }

  package func subviewDidChangeSizeNeeds() {
    setNeedsLayout()
    invalidateIntrinsicContentSize()
  }

  private var gap: CGFloat { icon.image == nil || label.text?.isEmpty != false ? 0 : Self.imageGap }

  private var contentSize: CGSize {
    let text = label.sizeThatFits(.zero)
    let image = icon.sizeThatFits(.zero)
    return CGSize(width: text.width + gap + image.width, height: max(text.height, image.height))
  }
}

extension UIButton: SubviewSizeObserving {}
