import DragKit
import DragKitSystem

/// A thumbnail, an icon or a count, beside a name and a line of detail.
final class EntryCell: UITableViewCell {
  /// Removes the row. The button that calls it shows only if it is set.
  var onRemove: (() -> Void)? { didSet { setNeedsLayout() } }
  private(set) var showsMissingFile = false
  private var style = ListStyle()
  private let picture = UIImageView()
  private let count = UILabel()
  private let name = UILabel()
  private let detail = UILabel()
  private let remove = UIButton(type: .system)

  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    picture.clipsToBounds = true
    count.font = .scalingSystemFont(ofSize: 14, weight: .bold)
    count.textColor = .white
    count.textAlignment = .center
    name.font = .scalingSystemFont(ofSize: 15, weight: .medium)
    name.lineBreakMode = .byTruncatingMiddle
    detail.font = .scalingSystemFont(ofSize: 12)
    remove.tintColor = .secondaryLabel
    remove.accessibilityLabel = "Remove"
    remove.addAction(UIAction { [weak self] _ in self?.onRemove?() }, for: .primaryActionTriggered)
    [picture, count, name, detail, remove].forEach(contentView.addSubview)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ contents: RowContents, in style: ListStyle, from thumbnails: Thumbnails) {
    self.style = style
    showsMissingFile = contents.isMissing
    let thumbnail = style.showsThumbnails ? contents.picture.flatMap(thumbnails.thumbnail) : nil
    let isIcon = thumbnail == nil && contents.count == nil
    picture.image = thumbnail ?? thumbnails.icon(named: contents.iconNames)
    picture.contentMode = isIcon ? .scaleAspectFit : .scaleAspectFill
    picture.layer.cornerRadius = isIcon ? 0 : style.iconSide / 6
    picture.backgroundColor = contents.count == nil ? nil : tintColor
    count.text = contents.count.map(Self.abbreviate)
    name.text = contents.name.withoutControlCharacters
    name.textColor = contents.isMissing ? .secondaryLabel : .label
    detail.text = contents.detail.withoutControlCharacters
    detail.textColor = contents.isMissing ? .systemRed : .secondaryLabel
    accessibilityLabel = contents.label
    setNeedsLayout()
  }

  /// A formatter takes a millisecond to load, which most lists can do without.
  private static func abbreviate(_ count: Int) -> String {
    count < 1000 ? "\(count)" : count.formatted(.number.notation(.compactName))
  }

  /// The button is no part of what is dragged.
  override func dragStateDidChange(_ dragState: DragState) {
    super.dragStateDidChange(dragState)
    remove.alpha = dragState == .none ? 1 : 0
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    let scaled = DesktopFont.scaled
    let side = style.iconSide
    let left = style.showsNames ? scaled(10) : ((bounds.width - side) / 2).rounded()
    picture.frame = CGRect(x: left, y: ((bounds.height - side) / 2).rounded(), width: side, height: side)
    count.frame = picture.frame

    remove.isHidden = onRemove == nil || !style.showsNames
    if !remove.isHidden, remove.imageView?.image == nil {
      remove.setImage(UIImage(systemName: "xmark"), for: .normal)
    }
    let buttonWidth = remove.isHidden ? 0 : scaled(32)
    remove.frame = CGRect(
      x: bounds.width - buttonWidth - scaled(10), y: bounds.midY - scaled(16), width: buttonWidth,
      height: scaled(32))

    let start = picture.frame.maxX + scaled(12)
    name.frame = CGRect(
      x: start, y: bounds.midY - scaled(21), width: max(0, remove.frame.minX - start), height: scaled(22))
    detail.frame = name.frame.offsetBy(dx: 0, dy: scaled(20))
    name.isHidden = !style.showsNames
    detail.isHidden = !style.showsNames
  }
}
