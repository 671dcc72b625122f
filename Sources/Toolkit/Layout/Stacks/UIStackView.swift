import DragKitViews
import Foundation

/// A view that lines up others in a row or a column. A row starts from the leading side.
///
/// A view's length is what its constraints or its intrinsic size ask, and views with neither share what is left.
open class UIStackView: UIView {
  /// How the stack's length is shared.
  public enum Distribution: Int, Sendable {
    /// Views with no length of their own share what is left. If there are none, the one that hugs least takes it.
    case fill
    /// Views are all as long.
    case fillEqually
    /// Views are stretched or squeezed in proportion to their intrinsic lengths.
    case fillProportionally
    /// Views keep their lengths, and the gaps take what is left.
    case equalSpacing
    /// Views keep their lengths, and their centres are evenly spaced as far as ``UIStackView/spacing`` allows.
    case equalCentering
  }

  /// Where views sit across the stack.
  public enum Alignment: Int, Sendable {
    case fill, leading
    /// In a row, with their first lines of text level. In a column it is the same as ``leading``.
    case firstBaseline
    case center, trailing
    /// In a row, with their last lines of text level. In a column it is the same as ``trailing``.
    case lastBaseline

    /// In a row, at the top.
    public static var top: Alignment { .leading }
    /// In a row, at the bottom.
    public static var bottom: Alignment { .trailing }
  }

  /// As a custom spacing, stands for the stack's own ``spacing``.
  public static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude)
  /// As any spacing, stands for the usual room between views, which is 8 points.
  public static let spacingUseSystem = CGFloat(Float.leastNormalMagnitude)

  /// The views that are lined up, in order. Hidden ones take no room.
  public private(set) var arrangedSubviews: [UIView] = [] { didSet { subviewDidChangeSizeNeeds() } }
  /// Whether the views form a row or a column.
  open var axis = NSLayoutConstraint.Axis.horizontal {
    didSet { if axis != oldValue { subviewDidChangeSizeNeeds() } }
  }
  /// The room between one view and the next.
  open var spacing: CGFloat = 0 { didSet { if spacing != oldValue { subviewDidChangeSizeNeeds() } } }
  /// How the length is shared out.
  open var distribution = Distribution.fill {
    didSet { if distribution != oldValue { subviewDidChangeSizeNeeds() } }
  }
  /// How views are placed across the axis.
  open var alignment = Alignment.fill { didSet { if alignment != oldValue { subviewDidChangeSizeNeeds() } } }
  /// Whether the views keep within the stack's ``UIView/layoutMargins``.
  open var isLayoutMarginsRelativeArrangement = false {
    didSet { if isLayoutMarginsRelativeArrangement != oldValue { subviewDidChangeSizeNeeds() } }
  }
  /// Whether a column's spacing is from each view's last baseline to the next one's first.
  open var isBaselineRelativeArrangement = false {
    didSet { if isBaselineRelativeArrangement != oldValue { subviewDidChangeSizeNeeds() } }
  }
  let arrangement = StackArrangement()

  public override init(frame: CGRect) { super.init(frame: frame) }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    coder.finishDecoding(self, as: UIStackView.self)
  }

  /// Creates a row of views.
  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    views.forEach(addArrangedSubview)
  }

  /// Adds a view at the end.
  open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: .max) }

  /// Adds a view at a place in the order.
  open func insertArrangedSubview(_ view: UIView, at index: Int) {
    removeArrangedSubview(view)
    addSubview(view)
    view.constraintState.isArranged = true
    arrangedSubviews.insert(view, at: min(index, arrangedSubviews.count))
  }

  /// Stops placing a view, which stays a subview.
  open func removeArrangedSubview(_ view: UIView) {
    guard view.arrangingStack === self, let index = arrangedSubviews.indexNearEitherEnd(of: view) else {
      return
    }
    view.constraintState.isArranged = false
    arrangement.spacings[view] = nil
    arrangedSubviews.remove(at: index)
  }

  /// Sets the room after one view, in place of ``spacing``.
  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    guard spacing != customSpacing(after: arrangedSubview) else { return }
    arrangement.spacings[arrangedSubview] = spacing == Self.spacingUseDefault ? nil : spacing
    subviewDidChangeSizeNeeds()
  }

  /// Returns the room that was set after one view, or else ``spacingUseDefault``.
  open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
    arrangement.spacings[arrangedSubview] ?? Self.spacingUseDefault
  }

  /// The least size that gives each view its own, with ``UIView/noIntrinsicMetric`` where they leave that open.
  open override var intrinsicContentSize: CGSize { naturalSize(atWidth: nil) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = axis == .vertical && size.width > 0 ? size.width : nil
    guard isUnconstrained else {
      return systemLayoutSizeFitting(
        CGSize(width: size.width, height: 0),
        withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : .required,
        verticalFittingPriority: .fittingSizeLevel)
    }
    var natural = naturalSize(atWidth: nil)
    if let width, natural.width > width, isWrapping { natural = naturalSize(atWidth: width) }
    let isWidthOpen = natural.width < 0 || width != nil && hasRowOfAnyWidth
    return CGSize(
      width: isWidthOpen ? max(size.width, natural.width) : natural.width,
      height: natural.height < 0 ? size.height : natural.height)
  }

  open override func setNeedsLayout() {
    super.setNeedsLayout()
    // The solver asks for layout itself, as it places the views.
    if !isLayingOut { constraintState.needsSolving = true }
  }

  open override func layoutSubviews() { solveIfNeeded() }

  package func subviewDidChangeSizeNeeds() {
    arrangement.forgetAnswers()
    constraintState.needsSolving = true
    setNeedsLayout()
    invalidateIntrinsicContentSize()
    // A stack around this one has just been told. Which of them is the root depends on all of their views.
    if !(superview is UIStackView), joinsOuterScope { setNeedsSolving() }
  }

  private var hasRowOfAnyWidth: Bool {
    visibleViews.contains { $0 is UIStackView && $0.isFlexible(.horizontal) && !$0.isFlexible(.vertical) }
  }

  private func naturalSize(atWidth width: CGFloat?) -> CGSize {
    let fitted = LayoutEngine.size(
      of: self, fitting: CGSize(width: width ?? 0, height: 0),
      horizontal: width == nil ? .fittingSizeLevel : .required, vertical: .fittingSizeLevel)
    return CGSize(
      width: isFlexible(.horizontal) ? Self.noIntrinsicMetric : fitted.width,
      height: isFlexible(.vertical) ? Self.noIntrinsicMetric : fitted.height)
  }
}

extension UIStackView: WrappingView {
  package var isWrapping: Bool {
    axis == .vertical && isUnconstrained && visibleViews.contains(where: \.wrapsText)
  }
}

extension UIStackView: SubviewSizeObserving, PlainHitTesting {
  package static var plainClasses: [AnyClass] { [UIStackView.self] }
}
