/// One row of a table. Put views of your own in ``contentView``.
open class UITableViewCell: UIView {
  /// Where the labels go.
  public enum CellStyle: Int, Sendable {
    case `default` = 0
    /// With the detail at the right.
    case value1 = 1
    /// With the detail below.
    case subtitle = 3
  }

  /// How a selected row looks.
  public enum SelectionStyle: Int, Sendable {
    case none, blue, gray, `default`
  }

  /// Whether a line runs under each row.
  public enum SeparatorStyle: Int, Sendable {
    case none, singleLine
  }

  /// What the user has asked to do to a row.
  public enum EditingStyle: Int, Sendable {
    case none, delete, insert
  }

  /// How far along a drag the row is.
  public enum DragState: Int, Sendable {
    case none, lifting, dragging
  }

  private static let margin: CGFloat = 16

  /// The identifier under which the cell is reused.
  public let reuseIdentifier: String?
  /// The view to put the cell's own views in.
  public let contentView = UIView()
  /// The label of the cell's main text.
  public let textLabel: UILabel? = UILabel()
  /// The second label, which the default style lacks.
  public let detailTextLabel: UILabel?
  /// The picture before the text.
  public let imageView: UIImageView? = UIImageView()

  /// Whether the cell shows that it is selected.
  open var selectionStyle = SelectionStyle.default { didSet { updateTint() } }
  /// A view at the right, which keeps its own size.
  open var accessoryView: UIView? {
    didSet {
      oldValue?.removeFromSuperview()
      accessoryView.map(addSubview)
    }
  }
  /// Whether the row takes clicks while it is being dragged.
  open var userInteractionEnabledWhileDragging = false

  open var isSelected: Bool {
    get { state.isSelected }
    set { setSelected(newValue, animated: false) }
  }

  /// Whether a drop would go into the row.
  open var isHighlighted: Bool {
    get { state.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }

  var dragPhase = DragPhase.none {
    didSet { dragStateDidChange(DragState(rawValue: dragPhase.rawValue) ?? .none) }
  }
  var hasSeparator = true { didSet { separator.isHidden = !hasSeparator } }
  /// Is called by the delete button, which is shown only while this is set.
  var onDelete: (() -> Void)? {
    didSet { if (onDelete == nil) != (oldValue == nil) { updateDeleteButton() } }
  }
  private let style: CellStyle
  private let tint = CALayer()
  private let separator = CALayer()
  private var deleteButton: UIButton?
  private var state = (isSelected: false, isHighlighted: false) { didSet { updateTint() } }

  /// Creates a cell with the labels of a style.
  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    self.reuseIdentifier = reuseIdentifier
    detailTextLabel = style == .default ? nil : UILabel()
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: UITableView.defaultRowHeight))
    addParts()
  }

  public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

  /// Is how a table makes a registered cell. Subclasses inherit it, and need never mention it.
  public required convenience init(dequeuedAs reuseIdentifier: String) {
    self.init(style: .default, reuseIdentifier: reuseIdentifier)
  }

  public required init?(coder: NSCoder) {
    style = .default
    reuseIdentifier = nil
    detailTextLabel = nil
    super.init(coder: coder)
    addParts()
  }

  /// Shows the cell as selected or not.
  open func setSelected(_ selected: Bool, animated: Bool) { state.isSelected = selected }

  /// Shows the cell as highlighted or not, as when a drop would go into it.
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { state.isHighlighted = highlighted }

  /// Is called before the cell shows another row.
  open func prepareForReuse() { setNeedsLayout() }

  /// Is told as the row lifts, is dragged and comes to rest. The default dims a row that is being dragged.
  open func dragStateDidChange(_ dragState: DragState) {
    alpha = DragPhase(rawValue: dragState.rawValue)?.alpha ?? 1
  }

  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    dragPhase == .dragging && !userInteractionEnabledWhileDragging ? nil : super.hitTest(point, with: event)
  }

  open override func layoutSubviews() {
    let margin = Self.margin
    var room = bounds
    UIView.performWithoutAnimation {
      tint.frame = bounds
      separator.frame = CGRect(x: margin, y: bounds.maxY - 1, width: bounds.width - margin, height: 1)
    }
    if let deleteButton {
      deleteButton.center = CGPoint(x: margin + 10, y: bounds.midY)
      room = room.inset(by: UIEdgeInsets(left: margin + 16))
    }
    if let accessoryView {
      accessoryView.center = CGPoint(x: bounds.maxX - margin - accessoryView.frame.width / 2, y: bounds.midY)
      room = room.inset(by: UIEdgeInsets(right: margin + accessoryView.frame.width))
    }
    contentView.frame = room
    layOutContents(in: contentView.bounds.inset(by: UIEdgeInsets(left: margin, right: margin)))
  }

  private func layOutContents(in area: CGRect) {
    var area = area
    let picture = imageView?.image?.size ?? .zero
    let fitted = picture.scaled(
      by: min(1, picture.scale(toFit: CGSize(width: area.width / 2, height: area.height - 8))))
    imageView?.frame = CGRect(
      origin: CGPoint(x: area.minX, y: (area.midY - fitted.height / 2).rounded()), size: fitted)
    if fitted.width > 0 { area = area.inset(by: UIEdgeInsets(left: fitted.width.rounded() + 12)) }
    switch style {
    case .default:
      textLabel?.frame = area
    case .value1:
      let width = min(detailTextLabel?.intrinsicContentSize.width ?? 0, area.width / 2)
      let (detail, text) = area.divided(atDistance: width, from: .maxXEdge)
      textLabel?.frame = text
      detailTextLabel?.frame = detail
    case .subtitle:
      let scaled = DesktopFont.scaled
      let middle = area.midY.rounded()
      textLabel?.frame = CGRect(x: area.minX, y: middle - scaled(19), width: area.width, height: scaled(21))
      detailTextLabel?.frame = CGRect(
        x: area.minX, y: middle + scaled(2), width: area.width, height: scaled(17))
    }
  }

  private func addParts() {
    textLabel?.font = .scalingSystemFont(ofSize: 15)
    detailTextLabel?.font = .scalingSystemFont(ofSize: style == .subtitle ? 12 : 15)
    detailTextLabel?.textColor = .secondaryLabel
    separator.backgroundColor = UIColor.separator.cgColor
    layer.addSublayer(tint)
    addSubview(contentView)
    layer.addSublayer(separator)
    contentView.frame = bounds
    [imageView, textLabel, detailTextLabel].compactMap(\.self).forEach(contentView.addSubview)
    contentView.onSubviewSizeNeedsChange = { [weak self] in self?.setNeedsLayout() }
  }

  private func updateTint() {
    let color: UIColor = selectionStyle == .gray ? .systemGray : tintColor
    let isShown = state.isHighlighted || state.isSelected && selectionStyle != .none
    tint.backgroundColor = isShown ? color.withAlphaComponent(state.isHighlighted ? 0.32 : 0.18).cgColor : nil
  }

  private func updateDeleteButton() {
    deleteButton.take()?.removeFromSuperview()
    guard onDelete != nil else { return }
    let button = UIButton(
      type: .custom, primaryAction: UIAction(title: "−") { [weak self] _ in self?.onDelete?() })
    button.frame.size = CGSize(width: 20, height: 20)
    button.backgroundColor = .systemRed
    button.layer.cornerRadius = 10
    deleteButton = button
    addSubview(button)
  }
}

extension UITableViewCell: ListCell, Reusable {
  var reuseKey: ReusePool.Key? { reuseIdentifier.map { ReusePool.Key(identifier: $0) } }
}
