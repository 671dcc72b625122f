/// A view that a collection uses again and again: a header, a footer or a cell.
open class UICollectionReusableView: UIView {
  var reuseKey: ReusePool.Key?

  /// The identifier under which the view was dequeued.
  public var reuseIdentifier: String? { reuseKey?.identifier }

  public override init(frame: CGRect) { super.init(frame: frame) }

  /// Is how a collection makes a registered view. Subclasses inherit it, and need never mention it.
  public required convenience init(dequeuedWithFrame frame: CGRect) { self.init(frame: frame) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// Is called before the view shows something else.
  open func prepareForReuse() {}
}

extension UICollectionReusableView: Reusable {}

/// One item of a collection. Put views of your own in ``contentView``.
open class UICollectionViewCell: UICollectionReusableView {
  /// How far along a drag the item is.
  public enum DragState: Int, Sendable {
    case none, lifting, dragging
  }

  /// The view to put the cell's own views in.
  public let contentView = UIView()
  /// A view behind the contents.
  open var backgroundView: UIView? { didSet { install(backgroundView, replacing: oldValue) } }
  /// A view behind the contents that shows while the cell is selected or highlighted.
  open var selectedBackgroundView: UIView? { didSet { install(selectedBackgroundView, replacing: oldValue) } }
  open var isSelected = false { didSet { updateBackground() } }
  /// Whether a drop would go into the item.
  open var isHighlighted = false { didSet { updateBackground() } }

  var dragPhase = DragPhase.none {
    didSet { dragStateDidChange(DragState(rawValue: dragPhase.rawValue) ?? .none) }
  }
  private var dropRing: UIView?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView, at: 0)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    fill(with: contentView, at: 0)
  }

  /// Is told as the item lifts, is dragged and comes to rest. The default dims an item that is being dragged.
  open func dragStateDidChange(_ dragState: DragState) {
    alpha = DragPhase(rawValue: dragState.rawValue)?.alpha ?? 1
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
    guard isHighlighted, selectedBackgroundView == nil else { return }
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
