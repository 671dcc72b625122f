/// A view that lines up others in a row or a column.
///
/// It places them by constraints as soon as anything of Auto Layout concerns it or them. Until then it needs no solver:
/// a view's length is its intrinsic one, and views with none share what is left. Across the stack, a view with no
/// intrinsic size keeps its own unless the alignment is `.fill`.
open class UIStackView: UIView {
  /// How the stack's length is shared.
  public enum Distribution: Int, Sendable {
    /// Views with no intrinsic length take what is left, or else the last view does.
    case fill = 0
    case fillEqually = 1
    /// Views keep their lengths, and the gaps take what is left.
    case equalSpacing = 3
  }

  /// Where views sit across the stack.
  public enum Alignment: Int, Sendable {
    case fill = 0
    case leading = 1
    case center = 3
    case trailing = 4

    /// In a row, at the top.
    public static var top: Alignment { .leading }
    /// In a row, at the bottom.
    public static var bottom: Alignment { .trailing }
  }

  /// The views that are lined up, in order. Hidden ones take no room.
  public private(set) var arrangedSubviews: [UIView] = [] { didSet { subviewDidChangeSizeNeeds() } }
  /// Whether the views form a row or a column.
  open var axis = NSLayoutConstraint.Axis.horizontal { didSet { subviewDidChangeSizeNeeds() } }
  /// The room between one view and the next.
  open var spacing: CGFloat = 0 { didSet { subviewDidChangeSizeNeeds() } }
  /// How the length is shared out.
  open var distribution = Distribution.fill { didSet { subviewDidChangeSizeNeeds() } }
  /// How views are placed across the axis.
  open var alignment = Alignment.fill { didSet { subviewDidChangeSizeNeeds() } }
  /// Whether the views keep within the stack's ``UIView/layoutMargins``.
  open var isLayoutMarginsRelativeArrangement = false { didSet { subviewDidChangeSizeNeeds() } }
  var arrangement = StackArrangement()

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
    arrangement.members.insert(view)
    arrangedSubviews.insert(view, at: min(index, arrangedSubviews.count))
  }

  /// Stops placing a view, which stays a subview.
  open func removeArrangedSubview(_ view: UIView) {
    guard arrangement.members.remove(view) != nil, let index = arrangedSubviews.indexNearEitherEnd(of: view)
    else { return }
    arrangement.spacings[view] = nil
    arrangedSubviews.remove(at: index)
  }

  /// Sets the room after one view, in place of ``spacing``.
  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    arrangement.spacings[arrangedSubview] = spacing
    subviewDidChangeSizeNeeds()
  }

  open override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

  open override var intrinsicContentSize: CGSize { naturalSize(breadth: nil) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    guard !usesConstraints else {
      return systemLayoutSizeFitting(
        CGSize(width: size.width, height: 0),
        withHorizontalFittingPriority: axis == .vertical && size.width > 0 ? .required : .fittingSizeLevel,
        verticalFittingPriority: .fittingSizeLevel)
    }
    let natural = naturalSize(breadth: alongAxis(size).height)
    return CGSize(
      width: natural.width < 0 ? size.width : natural.width,
      height: natural.height < 0 ? size.height : natural.height)
  }

  open override func layoutSubviews() {
    guard !usesConstraints else {
      if !joinsOuterScope, constraintState.engine == nil { setNeedsSolving() }
      return
    }
    let views = visibleViews
    let room = alongAxis(bounds.size)
    guard !views.isEmpty else { return }
    let wanted = views.map { naturalSize(of: $0, breadth: room.height) }
    let (lengths, gap) = share(room.width, among: views, wanting: wanted.map(\.width))
    var offset: CGFloat = 0
    for (index, view) in views.enumerated() {
      let own = wanted[index].height < 0 ? alongAxis(view.bounds.size).height : wanted[index].height
      let breadth = alignment == .fill ? room.height : min(own, room.height)
      let inset = (room.height - breadth) * (alignment == .center ? 0.5 : alignment == .trailing ? 1 : 0)
      let origin = alongAxis(CGSize(width: offset.rounded(), height: inset.rounded()))
      let size = alongAxis(
        CGSize(width: (offset + lengths[index]).rounded() - offset.rounded(), height: breadth))
      view.place(in: CGRect(origin: CGPoint(x: origin.width, y: origin.height), size: size))
      offset += lengths[index] + gap
    }
  }

  package func subviewDidChangeSizeNeeds() {
    arrangement.needsConstraints = nil
    setNeedsLayout()
    invalidateIntrinsicContentSize()
    if knownConstraintState != nil { setNeedsSolvingForStack() }
  }

  /// Whether the stack is the root of a scope depends on all of its views, which is not worth finding out at each change.
  private func setNeedsSolvingForStack() {
    constraintState.needsSolving = true
    if !(superview is UIStackView), joinsOuterScope { setNeedsSolving() }
  }

  private var visibleViews: [UIView] { arrangedSubviews.filter { !$0.isHidden } }

  /// Swaps a size's sides in a column, so that `width` is along the stack and `height` across it.
  private func alongAxis(_ size: CGSize) -> CGSize {
    axis == .horizontal ? size : CGSize(width: size.height, height: size.width)
  }

  private func naturalSize(of view: UIView, breadth: CGFloat?) -> CGSize {
    let intrinsic = alongAxis(view.intrinsicContentSize)
    // Wrapped text is as tall as the column's width makes it.
    guard axis == .vertical, let breadth, intrinsic.width >= 0, view is UILabel || view is UIStackView else {
      return intrinsic
    }
    return alongAxis(view.sizeThatFits(CGSize(width: breadth, height: 0)))
  }

  private func naturalSize(breadth: CGFloat?) -> CGSize {
    let sizes = visibleViews.map { naturalSize(of: $0, breadth: breadth) }
    let lengths = sizes.map(\.width)
    let total =
      distribution == .fillEqually ? (lengths.max() ?? 0) * CGFloat(lengths.count) : lengths.reduce(0, +)
    let length =
      lengths.contains { $0 < 0 }
      ? Self.noIntrinsicMetric : total + spacing * CGFloat(max(0, sizes.count - 1))
    return alongAxis(CGSize(width: length, height: sizes.map(\.height).max() ?? 0))
  }

  private func share(_ room: CGFloat, among views: [UIView], wanting wanted: [CGFloat]) -> (
    lengths: [CGFloat], gap: CGFloat
  ) {
    let gaps = CGFloat(views.count - 1)
    let free = max(0, room - spacing * gaps)
    switch distribution {
    case .fillEqually:
      return (views.map { _ in free / CGFloat(views.count) }, spacing)
    case .equalSpacing:
      let lengths = zip(views, wanted).map { $1 < 0 ? alongAxis($0.bounds.size).width : $1 }
      return (lengths, max(spacing, (room - lengths.reduce(0, +)) / max(gaps, 1)))
    case .fill:
      let fixed = wanted.filter { $0 >= 0 }.reduce(0, +)
      let flexible = wanted.indices.filter { wanted[$0] < 0 }
      var lengths = wanted.map { max(0, $0) * (fixed > free ? free / fixed : 1) }
      let takers = flexible.isEmpty ? [views.count - 1] : flexible
      for index in takers { lengths[index] += max(0, free - fixed) / CGFloat(takers.count) }
      return (lengths, spacing)
    }
  }
}

extension UIStackView: SubviewSizeObserving, PlainHitTesting {
  package static var plainClasses: [AnyClass] { [UIStackView.self] }
}
