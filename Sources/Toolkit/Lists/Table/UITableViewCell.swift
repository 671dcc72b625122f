import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// One row of a table. Put views of your own in ``contentView``.
open class UITableViewCell: UIView {
  /// Where the labels go.
  public enum CellStyle: Int, Sendable {
    case `default`
    /// With the detail at the trailing side.
    case value1
    /// With the text as a small, tinted caption, and the detail after it.
    case value2
    /// With the detail below.
    case subtitle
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

  /// The mark at a row's trailing edge.
  public enum AccessoryType: Int, Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }

  /// Is given a cell and its new state.
  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  /// How far along a drag the row is.
  public enum DragState: Int, Sendable {
    case none, lifting, dragging
  }

  private static let margin: CGFloat = 16
  static let usualSeparatorInset = UIEdgeInsets(left: margin)
  static let contentMargins = UIEdgeInsets(top: 11, left: margin, bottom: 11, right: margin)

  /// The identifier under which the cell is reused.
  public internal(set) var reuseIdentifier: String?
  /// The view to put the cell's own views in.
  public let contentView: UIView = TableContentView()
  /// The label of the cell's main text.
  public let textLabel: UILabel? = UILabel()
  /// The second label, which the default style lacks.
  public let detailTextLabel: UILabel?
  /// The picture before the text.
  public let imageView: UIImageView? = UIImageView()

  /// Whether the cell shows that it is selected.
  open var selectionStyle = SelectionStyle.default { didSet { showBackground() } }
  /// A view behind the contents.
  open var backgroundView: UIView? { didSet { showBackground() } }
  /// A view over that while the cell is selected or highlighted, in place of the tint.
  open var selectedBackgroundView: UIView? { didSet { showBackground() } }
  /// The same while rows are being ticked.
  open var multipleSelectionBackgroundView: UIView? { didSet { showBackground() } }
  /// A view at the trailing side, which keeps its own size.
  open var accessoryView: UIView? { didSet { showMarks() } }
  /// The mark at the trailing side, which an ``accessoryView`` takes the place of.
  open var accessoryType = AccessoryType.none { didSet { if accessoryType != oldValue { showMarks() } } }
  /// The view at the trailing side while the table is being edited.
  open var editingAccessoryView: UIView? { didSet { showMarks() } }
  /// The mark there while the table is being edited.
  open var editingAccessoryType = AccessoryType.none { didSet { showMarks() } }
  /// Whether the row has a handle while the table is being edited, if its data source does not say.
  open var showsReorderControl = false
  /// Which button the row has while the table is being edited.
  public private(set) var editingStyle = EditingStyle.none {
    didSet { if editingStyle != oldValue { showMarks() } }
  }
  /// Whether the table is being edited.
  open var isEditing: Bool {
    get { state.isEditing }
    set { setEditing(newValue, animated: false) }
  }

  /// Is called when the cell's state changes, after ``updateConfiguration(using:)``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    didSet { setNeedsUpdateConfiguration() }
  }

  /// What the cell is doing.
  open var configurationState: UICellConfigurationState { state.completed(by: self) }

  /// What the cell shows, over the whole of its content view.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { look.content }
    set { look.setContent(newValue, of: self) }
  }

  /// What is drawn behind the contents, in place of the background colour.
  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { look.background }
    set { look.setBackground(newValue, of: self) }
  }

  /// Whether the contents are shown as their `updated(for:)` has them in each state.
  open var automaticallyUpdatesContentConfiguration: Bool {
    get { look.updatesContent }
    set { look.updatesContent = newValue }
  }

  /// Whether the background is.
  open var automaticallyUpdatesBackgroundConfiguration: Bool {
    get { look.updatesBackground }
    set { look.updatesBackground = newValue }
  }

  /// Is called before the cell is shown and when its state changes, to bring its contents up to date.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  /// Has ``updateConfiguration(using:)`` and the handler called.
  open func setNeedsUpdateConfiguration() { look.update(self) }

  /// Whether the row takes clicks while it is being dragged.
  open var userInteractionEnabledWhileDragging = false

  open var isSelected: Bool {
    get { state.isSelected }
    set { setSelected(newValue, animated: false) }
  }

  /// Whether the row is pressed, or a drop would go into it.
  open var isHighlighted: Bool {
    get { state.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }

  var dragPhase = DragPhase.none {
    didSet {
      dragStateDidChange(DragState(rawValue: dragPhase.rawValue) ?? .none)
      state.cellDragState = dragPhase.configurationState
    }
  }
  /// How far the line under the row keeps from its sides. Unless it is set, it is the table's.
  public var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? tableSeparatorInset }
    set { ownSeparatorInset = newValue.bounded }
  }
  /// By how many steps the cell's own image and labels are set in.
  public var indentationLevel = 0 { didSet { setNeedsLayout() } }
  /// The length of such a step.
  public var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }

  var tableSeparatorInset = UITableViewCell.usualSeparatorInset {
    didSet { if tableSeparatorInset != oldValue { setNeedsLayout() } }
  }
  private var ownSeparatorInset: UIEdgeInsets? { didSet { setNeedsLayout() } }
  var hasSeparator = true { didSet { updateSeparator() } }
  var separatorColor = UIColor.separator { didSet { separator.backgroundColor = separatorColor.cgColor } }
  var isGrouped = false
  /// The room that the table's index takes at the trailing side.
  var indexWidth: CGFloat = 0 { didSet { if indexWidth != oldValue { setNeedsLayout() } } }
  /// Which ends of a rounded section the cell is at.
  var roundedEnds = (top: false, bottom: false) {
    didSet {
      guard roundedEnds != oldValue else { return }
      updateSeparator()
      roundCorners(at: roundedEnds)
    }
  }
  var onEdit: (() -> Void)?
  package var onChoose: (() -> Void)?
  var onAccessoryButton: (() -> Void)?
  private var showsHandle = false { didSet { if showsHandle != oldValue { showMarks() } } }
  /// Whether the row has a circle that shows whether it is selected.
  private var showsTick = false { didSet { if showsTick != oldValue { showMarks() } } }
  private var accessories = Accessories()
  let look = CellLook()
  private let style: CellStyle
  private let tint = UIView()
  private var captionTint: UIColor?
  private let separator = CALayer()
  var state = UICellConfigurationState(traitCollection: UITraitCollection()) {
    didSet {
      guard state != oldValue else { return }
      if state.isEditing != oldValue.isEditing || showsTick && state.isSelected != oldValue.isSelected {
        showMarks()
      }
      setNeedsUpdateConfiguration()
    }
  }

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
    style = CellStyle(rawValue: coder.nibSettings.style) ?? .default
    reuseIdentifier = coder.nibSettings.reuseIdentifier
    detailTextLabel = style == .default ? nil : UILabel()
    super.init(coder: coder)
    addParts()
    coder.finishDecoding(self, as: UITableViewCell.self)
  }

  /// Returns the usual contents for the cell's style.
  public func defaultContentConfiguration() -> UIListContentConfiguration {
    style == .value1 || style == .value2 ? .valueCell() : .cell()
  }

  /// Returns the usual background for the table that the cell is in.
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    isGrouped ? .listGroupedCell() : .listPlainCell()
  }

  /// Is called when the table starts or stops being edited.
  open func setEditing(_ editing: Bool, animated: Bool) { state.isEditing = editing }

  /// Shows the cell as selected or not.
  open func setSelected(_ selected: Bool, animated: Bool) { state.isSelected = selected }

  /// Shows the cell as highlighted or not.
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
    UIView.performWithoutAnimation { separator.frame = separatorFrame(insets: separatorInset) }
    if roundedEnds != (false, false) { roundCorners(at: roundedEnds) }
    accessories.place(in: bounds.inset(by: UIEdgeInsets(right: indexWidth)), of: self)
    contentView.frame = directed(bounds.inset(by: contentInsets))
    let indent = CGFloat(indentationLevel) * indentationWidth
    TableCellLayout(cell: self, style: style).place(
      in: contentView.bounds.inset(by: UIEdgeInsets(left: Self.margin + indent, right: Self.margin)))
  }

  func showEditing(_ isEditing: Bool, style: EditingStyle, showsHandle: Bool, showsTick: Bool) {
    editingStyle = style
    self.showsHandle = showsHandle
    self.showsTick = showsTick
    if isEditing != state.isEditing { setEditing(isEditing, animated: false) }
  }

  /// The height that the cell's constraints, its configuration or a label of several lines calls for.
  var fittedHeight: CGFloat? {
    let size = look.fittedSize(
      of: self, contentView: contentView, near: bounds.size, fitting: (width: false, height: true),
      accessoryWidth: contentInsets.left + contentInsets.right)
    return size?.height ?? TableCellLayout(cell: self, style: style).heightOfLines
  }

  /// The room that the button and the accessories take.
  private var contentInsets: UIEdgeInsets {
    UIEdgeInsets(left: accessories.insets.left, right: accessories.insets.right + indexWidth)
  }

  private func showMarks() {
    let own = state.isEditing ? editingAccessoryView : accessoryView
    let wanted: [AccessoryView.Mark] =
      switch own != nil ? .none : state.isEditing ? editingAccessoryType : accessoryType {
      case .none: []
      case .disclosureIndicator: [.onward]
      case .detailDisclosureButton: [.onward, .info]
      case .checkmark: [.tick]
      case .detailButton: [.info]
      }
    let marks = ((showsHandle ? [.handle] : []) + wanted).map { mark in
      mark == .info ? AccessoryView(mark) { [weak self] in self?.onAccessoryButton?() } : AccessoryView(mark)
    }
    accessories.show(
      leading: [editControl].compactMap(\.self), trailing: marks + [own].compactMap(\.self), in: self)
  }

  private var editControl: UIView? {
    if showsTick { return AccessoryView(state.isSelected ? .ticked : .unticked) }
    guard editingStyle != .none else { return nil }
    return AccessoryView.editButton(deletes: editingStyle == .delete) { [weak self] in self?.onEdit?() }
  }

  open override func tintColorDidChange() {
    super.tintColorDidChange()
    tintCaption()
  }

  open override func didMoveToSuperview() { tintCaption() }

  /// Has a `.value2` caption follow the tint, unless the app has given it a colour.
  private func tintCaption() {
    guard let captionTint, textLabel?.textColor == captionTint else { return }
    self.captionTint = tintColor
    textLabel?.keepingStyles { textLabel?.textColor = tintColor }
  }

  private func addParts() {
    styleLabels()
    separator.backgroundColor = UIColor.separator.cgColor
    tint.isUserInteractionEnabled = false
    addSubview(contentView)
    layer.addSublayer(separator)
    backgroundColor = .systemBackground
    contentView.frame = bounds
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    [imageView, textLabel, detailTextLabel].compactMap(\.self).forEach(contentView.addSubview)
  }

  private func styleLabels() {
    textLabel?.font = .scalingSystemFont(ofSize: style == .value2 ? 13 : 15)
    detailTextLabel?.font = .scalingSystemFont(ofSize: style == .subtitle ? 12 : 15)
    detailTextLabel?.textColor = style == .value2 ? .label : .secondaryLabel
    guard style == .value2 else { return }
    textLabel?.textColor = tintColor
    captionTint = tintColor
    textLabel?.textAlignment = isRightToLeft ? .left : .right
  }

  private func updateSeparator() { separator.isHidden = !hasSeparator || roundedEnds.bottom }

  /// A background configuration shows the state by itself, but for a drop into the row, which always has the tint.
  func showBackground() {
    let isTargeted = state.cellDropState == .targeted
    let isLit = selectionStyle != .none && (state.isHighlighted || state.isSelected)
    let own = (showsTick ? multipleSelectionBackgroundView : nil) ?? selectedBackgroundView
    own?.isHidden = !isLit && !isTargeted
    let color: UIColor = selectionStyle == .gray ? .systemGray : tintColor
    tint.backgroundColor = color.withAlphaComponent(
      state.isHighlighted ? UIColor.highlightAlpha : UIColor.selectionAlpha)
    let isTinted = isTargeted || isLit && look.background == nil
    look.showBackground(
      for: configurationState, under: [backgroundView, own ?? (isTinted ? tint : nil)], in: self)
  }
}

extension UITableViewCell: ListCell, ConfiguredView, Reusable {
  var reuseKey: ReusePool.Key? { reuseIdentifier.map { ReusePool.Key(identifier: $0) } }
}
