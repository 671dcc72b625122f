import DragKitGeometry
import DragKitViews
import Foundation

/// A row of a collection that is laid out as a list, with accessories and the indent of an outline.
open class UICollectionViewListCell: UICollectionViewCell {
  /// The marks and controls at the trailing edge.
  open var accessories: [UICellAccessory] = [] { didSet { showAccessories() } }
  /// How many steps the contents are set in. An outline sets it to the item's level.
  open var indentationLevel = 0 { didSet { setNeedsLayout() } }
  /// The length of a step.
  open var indentationWidth: CGFloat = 16 { didSet { setNeedsLayout() } }

  /// The list that the cell is in, if its section is one.
  var list: UICollectionLayoutListConfiguration? {
    didSet { if list?.appearance != oldValue?.appearance { takeUpAppearance() } }
  }
  /// Opens or closes the cell's item.
  var onToggle: (() -> Void)?
  private var marks: [AccessoryView] = []
  private let tint = CALayer()
  private let separator = CALayer()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    addParts()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    addParts()
    coder.finishDecoding(self, as: UICollectionViewListCell.self)
  }

  /// Returns the usual contents for the list that the cell is in.
  public func defaultContentConfiguration() -> UIListContentConfiguration {
    guard reuseKey?.kind == nil else { return .header() }
    return list?.isSidebar == true ? .sidebarCell() : .cell()
  }

  open override func layoutSubviews() {
    let area = AccessoryView.place(marks, in: bounds)
    contentView.frame = area.inset(by: UIEdgeInsets(left: indent))
    UIView.performWithoutAnimation {
      tint.frame = bounds
      separator.frame = CGRect(
        x: indent + 16, y: bounds.maxY - 1, width: max(0, bounds.width - indent - 16), height: 1)
      separator.isHidden = list?.showsSeparators != true || reuseKey?.kind != nil
    }
  }

  var disclosureStyle: UICellAccessory.OutlineDisclosureOptions.Style? {
    accessories.lazy.compactMap(\.disclosureStyle).first
  }
  var showsHandle: Bool { marks.contains { $0.mark == .handle } }

  override var accessoryWidth: CGFloat { indent + CGFloat(marks.count) * AccessoryView.width }
  override var showsDropRing: Bool { false }

  override func stateDidChange(from old: UICellConfigurationState) {
    super.stateDidChange(from: old)
    if state.isEditing != old.isEditing || state.isExpanded != old.isExpanded { showAccessories() }
    let strength = state.isHighlighted ? 0.32 : state.isSelected ? 0.18 : 0
    tint.backgroundColor =
      selectedBackgroundView == nil ? tintColor.withAlphaComponent(strength).cgColor : nil
  }

  private var indent: CGFloat { CGFloat(max(indentationLevel, 0)) * indentationWidth }

  private func addParts() {
    separator.backgroundColor = UIColor.separator.cgColor
    layer.insertSublayer(tint, at: 0)
    layer.addSublayer(separator)
  }

  private func takeUpAppearance() {
    tint.cornerRadius = list?.isSidebar == true ? 7 : 0
    switch list?.appearance {
    case .plain: backgroundColor = .systemBackground
    case .grouped, .insetGrouped:
      backgroundColor = reuseKey?.kind == nil ? .secondarySystemGroupedBackground : nil
    case .sidebar, .sidebarPlain, nil: backgroundColor = nil
    }
  }

  private func showAccessories() {
    for mark in marks { mark.removeFromSuperview() }
    marks = accessories.filter { $0.isShown(whileEditing: state.isEditing) }.map { accessory in
      guard accessory.disclosureStyle != nil else {
        return AccessoryView(accessory.mark, color: accessory.look.tintColor)
      }
      return AccessoryView(state.isExpanded ? .open : .closed, color: accessory.look.tintColor) {
        [weak self] in
        (accessory.action ?? self?.onToggle)?()
      }
    }
    marks.forEach(addSubview)
    setNeedsLayout()
  }
}
