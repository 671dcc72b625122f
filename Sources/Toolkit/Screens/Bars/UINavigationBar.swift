import DragKitControls
import DragKitViews
import Foundation

/// The bar at the head of a screen, with its title, its items and the way back.
open class UINavigationBar: ItemBar {
  /// The items of the screens, of which the last is shown.
  open var items: [UINavigationItem]? {
    didSet {
      for item in items ?? [] { item.bar = self }
      setNeedsLayout()
    }
  }
  /// Whether titles are larger. They stay in the bar, as a desktop's do.
  open var prefersLargeTitles = false { didSet { setNeedsLayout() } }
  /// The font and the colour of the title.
  open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { setNeedsLayout() } }

  /// Goes back, in a bar that a controller owns.
  var onBack: (() -> Void)?
  private let titleLabel = UILabel()
  private lazy var backButton = makeBackButton()

  /// The item that is shown.
  public var topItem: UINavigationItem? { items?.last }
  /// The item that the back button leads to.
  public var backItem: UINavigationItem? { items?.dropLast().last }

  /// Sets ``items``.
  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }

  open override func layoutSubviews() {
    let left = topItem?.leftBarButtonItems ?? []
    let right = Array((topItem?.rightBarButtonItems ?? []).reversed())
    let title = topItem?.titleView ?? titleLabel
    show((showsBack ? [backButton] : []) + left.compactMap(\.view) + [title] + right.compactMap(\.view))

    let leftEnd = place(left, from: showsBack ? placeBackButton() : Self.margin)
    let rightStart = bounds.width - Self.margin - right.width
    place(right, from: rightStart)
    placeTitle(title, between: leftEnd, and: rightStart)
    line.frame = CGRect(x: 0, y: bounds.height - 1, width: bounds.width, height: 1)
  }

  private var showsBack: Bool {
    guard let topItem, backItem != nil, !topItem.hidesBackButton else { return false }
    return topItem.leftBarButtonItem == nil || topItem.leftItemsSupplementBackButton
  }

  /// Returns where the button ends.
  private func placeBackButton() -> CGFloat {
    let title =
      backItem?.backBarButtonItem?.title ?? backItem?.backButtonTitle ?? backItem?.shownTitle ?? "Back"
    if backButton.currentTitle != title { backButton.setTitle(title, for: .normal) }
    var size = backButton.intrinsicContentSize
    size.width = min(size.width, (bounds.width / 3).rounded())
    place(backButton, ofSize: size, at: 0)
    return size.width
  }

  /// Centres the title in the bar, as far as the items allow.
  private func placeTitle(_ title: UIView, between start: CGFloat, and end: CGFloat) {
    let isLarge = prefersLargeTitles && topItem?.largeTitleDisplayMode != .never
    titleLabel.text = topItem?.shownTitle
    titleLabel.font =
      titleTextAttributes?[.font] as? UIFont ?? .scalingSystemFont(ofSize: isLarge ? 21 : 16, weight: .bold)
    titleLabel.textColor = titleTextAttributes?[.foregroundColor] as? UIColor ?? .label
    var size = title === titleLabel ? titleLabel.sizeThatFits(.zero) : title.sizeForBar
    size.width = min(size.width, max(0, end - start))
    let centred = (bounds.width - size.width) / 2
    place(title, ofSize: size, at: max(start, min(centred, end - size.width)))
  }

  private func makeBackButton() -> UIButton {
    let action = UIAction(image: UIImage(systemName: "chevron.backward")) { [unowned self] _ in
      if let onBack { onBack() } else { items?.removeLast() }
    }
    let button = UIButton(primaryAction: action)
    button.accessibilityLabel = "Back"
    button.isSpringLoaded = true
    return button
  }
}
