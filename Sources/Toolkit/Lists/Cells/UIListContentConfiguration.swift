import DragKitControls
import DragKitGeometry
import DragKitLayout
import DragKitViews
import Foundation

/// A row's usual contents: a picture, a text and a second text.
///
///     var content = cell.defaultContentConfiguration()
///     content.text = "Figs"
///     cell.contentConfiguration = content
public struct UIListContentConfiguration: UIContentConfiguration, Hashable {
  /// How a text looks.
  public struct TextProperties: Hashable {
    /// The font.
    public var font: UIFont
    /// The colour.
    public var color = UIColor.label
    /// The most lines, or zero for no limit.
    public var numberOfLines = 0
  }

  /// How the picture looks.
  public struct ImageProperties: Hashable {
    /// The colour of a symbol, in place of the tint colour.
    public var tintColor: UIColor?
    /// The most room that the picture takes. A side of zero has no limit.
    public var maximumSize = CGSize.zero
    /// The radius of the picture's corners.
    public var cornerRadius: CGFloat = 0
  }

  /// The main text.
  public var text: String?
  /// A lesser text, below the main one or beside it.
  public var secondaryText: String?
  /// The picture ahead of them.
  public var image: UIImage?
  /// How the main text looks.
  public var textProperties = TextProperties(font: .scalingSystemFont(ofSize: 15))
  /// How the lesser text looks.
  public var secondaryTextProperties = TextProperties(
    font: .scalingSystemFont(ofSize: 12), color: .secondaryLabel)
  /// How the picture looks.
  public var imageProperties = ImageProperties()
  /// Whether the lesser text is at the far side, and not below.
  public var prefersSideBySideTextAndSecondaryText = false
  /// The room around everything.
  public var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 6, leading: 16, bottom: 6, trailing: 16)
  var leastHeight = DesktopFont.scaled(44)

  /// Returns the contents of a plain row.
  public static func cell() -> UIListContentConfiguration { UIListContentConfiguration() }

  /// Returns the contents of a row with a lesser text below.
  public static func subtitleCell() -> UIListContentConfiguration { cell() }

  /// Returns the contents of a row with a lesser text at the far side.
  public static func valueCell() -> UIListContentConfiguration {
    var content = cell()
    content.prefersSideBySideTextAndSecondaryText = true
    content.secondaryTextProperties.font = content.textProperties.font
    return content
  }

  /// Returns the contents of a sidebar's row, which is lower than others and keeps to one line.
  public static func sidebarCell() -> UIListContentConfiguration {
    var content = valueCell()
    content.leastHeight = DesktopFont.scaled(34)
    content.textProperties.numberOfLines = 1
    content.directionalLayoutMargins.leading = 10
    content.directionalLayoutMargins.trailing = 10
    return content
  }

  /// Returns the contents of a section's header.
  public static func header() -> UIListContentConfiguration {
    var content = cell()
    content.leastHeight = DesktopFont.scaled(32)
    content.textProperties = TextProperties(
      font: .scalingSystemFont(ofSize: 13, weight: .semibold), color: .secondaryLabel)
    return content
  }

  public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }

  public func updated(for state: any UIConfigurationState) -> UIListContentConfiguration { self }
}

/// The view of a ``UIListContentConfiguration``.
public final class UIListContentView: UIView, UIContentView {
  private static let gap: CGFloat = 10

  private let picture = UIImageView()
  private let main = UILabel()
  private let secondary = UILabel()
  private var content: UIListContentConfiguration { didSet { show() } }

  /// Creates a view of some contents.
  public init(configuration: UIListContentConfiguration) {
    content = configuration
    super.init(frame: .zero)
    picture.clipsToBounds = true
    [picture, main, secondary].forEach(addSubview)
    show()
  }

  public required init?(coder: NSCoder) { nil }

  public var configuration: any UIContentConfiguration {
    get { content }
    set { content = newValue as? UIListContentConfiguration ?? content }
  }

  public override func sizeThatFits(_ size: CGSize) -> CGSize {
    let margins = content.directionalLayoutMargins
    let parts = frames(inWidth: size.width)
    let height =
      max(parts.picture.height, parts.main.maxY, parts.secondary.maxY) + margins.top + margins.bottom
    return CGSize(width: size.width, height: max(content.leastHeight, height))
  }

  public override func layoutSubviews() {
    let parts = frames(inWidth: bounds.width)
    let top = ((bounds.height - max(parts.main.maxY, parts.secondary.maxY)) / 2).rounded()
    picture.frame = parts.picture.offsetBy(dx: 0, dy: ((bounds.height - parts.picture.height) / 2).rounded())
    main.frame = parts.main.offsetBy(dx: 0, dy: top)
    secondary.frame = parts.secondary.offsetBy(dx: 0, dy: top)
  }

  private func show() {
    picture.image = content.image
    picture.tintColor = content.imageProperties.tintColor
    picture.layer.cornerRadius = content.imageProperties.cornerRadius
    for (label, text, look) in [
      (main, content.text, content.textProperties),
      (secondary, content.secondaryText, content.secondaryTextProperties),
    ] {
      label.text = text
      label.font = look.font
      label.textColor = look.color
      label.numberOfLines = look.numberOfLines
    }
    setNeedsLayout()
  }

  /// Returns where each part goes across the width, with the tops at zero.
  private func frames(inWidth width: CGFloat) -> (picture: CGRect, main: CGRect, secondary: CGRect) {
    let margins = content.directionalLayoutMargins
    let natural = content.image?.size ?? .zero
    let limit = content.imageProperties.maximumSize
    let room = CGSize(
      width: limit.width > 0 ? limit.width : width / 2,
      height: limit.height > 0 ? limit.height : natural.height)
    let picture = CGRect(
      origin: CGPoint(x: margins.leading, y: 0), size: natural.scaled(by: min(1, natural.scale(toFit: room))))

    let left = picture.maxX.rounded() + (picture.width > 0 ? Self.gap : 0)
    let textWidth = max(1, width - left - margins.trailing)
    let isBeside = content.prefersSideBySideTextAndSecondaryText
    let besideWidth = isBeside ? min(secondary.intrinsicContentSize.width, textWidth / 2) : 0
    let mainWidth = max(1, textWidth - (besideWidth > 0 ? besideWidth + Self.gap : 0))
    let main = CGRect(
      x: left, y: 0, width: mainWidth, height: main.sizeThatFits(CGSize(width: mainWidth, height: 0)).height)
    let lesserWidth = isBeside ? besideWidth : textWidth
    let lesserHeight = secondary.sizeThatFits(CGSize(width: lesserWidth, height: 0)).height
    return (
      picture, main,
      CGRect(
        x: left + textWidth - lesserWidth, y: isBeside ? 0 : main.maxY, width: lesserWidth,
        height: lesserHeight)
    )
  }
}
