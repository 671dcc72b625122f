import DragKitRows
import DragKitViews
import Foundation

/// A view that a collection uses again and again: a header, a footer or a cell.
open class UICollectionReusableView: UIView {
  var reuseKey: ReusePool.Key?
  private var layoutAlpha: CGFloat = 1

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

  /// Is given the view's attributes in a layout of the app's own, whenever it is placed.
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  func take(_ attributes: UICollectionViewLayoutAttributes) {
    layer.zPosition = CGFloat(attributes.zIndex)
    if transform != attributes.transform { transform = attributes.transform }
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
  open var backgroundView: UIView? { didSet { install(backgroundView, replacing: oldValue) } }
  /// A view behind the contents that shows while the cell is selected or highlighted.
  open var selectedBackgroundView: UIView? { didSet { install(selectedBackgroundView, replacing: oldValue) } }
  open var isSelected = false { didSet { state.isSelected = isSelected } }
  /// Whether a drop would go into the item.
  open var isHighlighted = false { didSet { state.isHighlighted = isHighlighted } }

  /// Is called when the cell's state changes, after ``updateConfiguration(using:)``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    didSet { setNeedsUpdateConfiguration() }
  }

  /// What the cell is doing.
  open var configurationState: UICellConfigurationState { state }

  /// What the cell shows, over the whole of its content view.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { content.configuration }
    set {
      content.configuration = newValue
      content.show(for: state, in: contentView)
    }
  }

  /// Is called before the cell is shown and when its state changes, to bring its contents up to date.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  /// Has ``updateConfiguration(using:)`` and the handler called.
  open func setNeedsUpdateConfiguration() {
    content.show(for: state, in: contentView)
    updateConfiguration(using: configurationState)
    configurationUpdateHandler?(self, configurationState)
  }

  var dropState: UICellConfigurationState.DropState {
    get { state.cellDropState }
    set { state.cellDropState = newValue }
  }
  private var content = ConfiguredContent()

  var dragPhase = DragPhase.none {
    didSet {
      dragStateDidChange(DragState(rawValue: dragPhase.rawValue) ?? .none)
      state.cellDragState = dragPhase.configurationState
    }
  }
  var state = UICellConfigurationState() {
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
  var fittedHeight: CGFloat? {
    fittedHeight(ofContentView: contentView, configured: content.view, narrowerBy: accessoryWidth)
  }

  func stateDidChange(from _: UICellConfigurationState) {
    updateBackground()
    setNeedsUpdateConfiguration()
  }

  private func install(_ view: UIView?, replacing old: UIView?) {
    old?.removeFromSuperview()
    if let view { fill(with: view, at: view === selectedBackgroundView && backgroundView != nil ? 1 : 0) }
    updateBackground()
  }

  private func fill(with view: UIView, at index: Int) {
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(view, at: index)
  }

  /// A cell with no look of its own for a drop into it gets a ring.
  private func updateBackground() {
    selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    dropRing.take()?.removeFromSuperview()
    guard isHighlighted, showsDropRing else { return }
    let ring = UIView()
    ring.layer.borderWidth = 3
    ring.layer.borderColor = tintColor.cgColor
    ring.isUserInteractionEnabled = false
    ring.layer.cornerRadius = max(layer.cornerRadius, contentView.layer.cornerRadius)
    dropRing = ring
    fill(with: ring, at: .max)
  }
}

extension UICollectionViewCell: ListCell {}
