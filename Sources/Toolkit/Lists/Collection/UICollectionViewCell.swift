import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// A view that a collection uses again and again: a header, a footer or a cell.
open class UICollectionReusableView: UIView {
  var reuseKey: ReusePool.Key?
  /// What the layout last gave the view.
  var layoutAlpha: CGFloat = 1
  private var layoutTransform = CGAffineTransform.identity

  /// The identifier under which the view was dequeued.
  public var reuseIdentifier: String? { reuseKey?.identifier }

  public override init(frame: CGRect) { super.init(frame: frame) }

  /// Is how a collection makes a registered view. Subclasses inherit it, and need never mention it.
  public required convenience init(dequeuedWithFrame frame: CGRect) { self.init(frame: frame) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    coder.finishDecoding(self, as: UICollectionReusableView.self)
  }

  /// Is called before the view shows something else.
  open func prepareForReuse() {}

  /// Is given the view's attributes before it is shown, and in a layout of the app's own whenever it is placed.
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  /// Returns the attributes with the size that the view needs, where its layout has only estimated that.
  ///
  /// By default it is what the view's constraints or contents call for.
  open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    guard let size = neededSize(near: layoutAttributes.size, fitting: layoutAttributes.fittedSides),
      let fitted = layoutAttributes.copy() as? UICollectionViewLayoutAttributes
    else { return layoutAttributes }
    fitted.frame.size = size
    return fitted
  }

  func neededSize(near size: CGSize, fitting sides: (width: Bool, height: Bool)) -> CGSize? {
    fittedSize(near: size, fitting: sides)
  }

  /// What the app has given the view stays, unless the layout changes the same thing.
  func take(_ attributes: UICollectionViewLayoutAttributes) {
    layer.zPosition = CGFloat(attributes.zIndex)
    if attributes.transform != layoutTransform { transform = attributes.transform }
    layoutTransform = attributes.transform
    if attributes.alpha != layoutAlpha { alpha = attributes.alpha }
    layoutAlpha = attributes.alpha
    apply(attributes)
  }
}

extension UICollectionReusableView: Reusable {}

/// One item of a collection. Put views of your own in ``contentView``.
open class UICollectionViewCell: UICollectionReusableView {
  /// How far along a drag the item is.
  public enum DragState: Int, Sendable {
    case none, lifting, dragging
  }

  /// Is given a cell and its new state.
  public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

  /// The view to put the cell's own views in.
  public let contentView = UIView()
  /// A view behind the contents.
  open var backgroundView: UIView? { didSet { showBackground() } }
  /// A view behind the contents that shows while the cell is selected or highlighted.
  open var selectedBackgroundView: UIView? { didSet { showBackground() } }
  open var isSelected = false { didSet { state.isSelected = isSelected } }
  /// Whether the item is pressed, or a drop would go into it.
  open var isHighlighted = false { didSet { state.isHighlighted = isHighlighted } }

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

  /// Returns the usual background, which for a plain cell shows nothing.
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .clear() }

  let look = CellLook()

  var dragPhase = DragPhase.none {
    didSet {
      dragStateDidChange(DragState(rawValue: dragPhase.rawValue) ?? .none)
      state.cellDragState = dragPhase.configurationState
    }
  }
  var state = UICellConfigurationState(traitCollection: UITraitCollection()) {
    didSet { if state != oldValue { stateDidChange(from: oldValue) } }
  }
  private var dropRing: UIView?
  package var onChoose: (() -> Void)?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView, at: 0)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    fill(with: contentView, at: 0)
    coder.finishDecoding(self, as: UICollectionViewCell.self)
  }

  /// Is told as the item lifts, is dragged and comes to rest. The default dims an item that is being dragged.
  open func dragStateDidChange(_ dragState: DragState) {
    alpha = DragPhase(rawValue: dragState.rawValue)?.alpha ?? 1
  }

  /// How much narrower than the cell its content view is.
  var accessoryWidth: CGFloat { 0 }
  var showsDropRing: Bool { selectedBackgroundView == nil }
  /// The background that the cell has if the app gives it none.
  var usualBackground: UIBackgroundConfiguration? { nil }

  override func neededSize(near size: CGSize, fitting sides: (width: Bool, height: Bool)) -> CGSize? {
    look.fittedSize(
      of: self, contentView: contentView, near: size, fitting: sides, accessoryWidth: accessoryWidth)
  }

  func stateDidChange(from _: UICellConfigurationState) {
    showDropRing()
    setNeedsUpdateConfiguration()
  }

  func showBackground() {
    selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    look.showBackground(
      for: configurationState, usual: usualBackground, under: [backgroundView, selectedBackgroundView],
      in: self)
  }

  /// A cell with no look of its own for a drop into it gets a ring.
  private func showDropRing() {
    dropRing.take()?.removeFromSuperview()
    guard state.cellDropState == .targeted, showsDropRing else { return }
    let ring = UIView()
    ring.layer.borderWidth = 3
    ring.layer.borderColor = tintColor.cgColor
    ring.isUserInteractionEnabled = false
    ring.layer.cornerRadius = max(layer.cornerRadius, contentView.layer.cornerRadius)
    dropRing = ring
    fill(with: ring, at: .max)
  }
}

extension UICollectionViewCell: ListCell, ConfiguredView {}
