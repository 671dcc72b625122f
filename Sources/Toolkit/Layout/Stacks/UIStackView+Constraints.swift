import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

// Which of a stack's views the solver must know one by one. The others reach it in runs.
extension UIStackView {
  /// Whether the stack's frame is set by hand, and no constraint or priority concerns its views.
  ///
  /// Such a stack counts as one view, of its intrinsic size, to a stack around it.
  var isUnconstrained: Bool {
    if arrangement.unconstrained.asOf != StackArrangement.changeCount {
      let answer = !hasConstrainedContents && arrangingStack?.isUnconstrained != false
      arrangement.unconstrained = (answer, StackArrangement.changeCount)
    }
    return arrangement.unconstrained.answer
  }

  var visibleViews: [UIView] { arrangedSubviews.filter { !$0.isHidden } }

  /// The baselines that are level, if any are.
  var baseline: NSLayoutConstraint.Attribute? {
    switch (axis, alignment) {
    case (.horizontal, .firstBaseline): .firstBaseline
    case (.horizontal, .lastBaseline): .lastBaseline
    default: nil
    }
  }

  var spacesBaselines: Bool { isBaselineRelativeArrangement && axis == .vertical }

  func spacing(after view: UIView) -> CGFloat {
    let chosen = arrangement.spacings[view] ?? spacing
    return chosen == Self.spacingUseSystem || chosen == Self.spacingUseDefault
      ? Self.systemSpacing : chosen.bounded
  }

  /// Returns whether the stack can grow along an axis with none of its views growing.
  func hasSlack(along axis: NSLayoutConstraint.Axis) -> Bool {
    axis == self.axis ? distribution.stretchesGaps : alignment != .fill
  }

  /// Gives each hidden view no length, in the gap where it belongs, so that it grows from there when it is shown.
  func collapseHiddenViews() {
    // Such a stack may take a view's size from its frame.
    if isUnconstrained, distribution == .equalSpacing || alignment != .fill { return }
    guard arrangedSubviews.contains(where: \.isHidden) else { return }
    var frames = visibleViews.map { directed(CGRect(center: $0.center, size: $0.bounds.size)) }[...]
    var previous: CGRect?
    for view in arrangedSubviews {
      guard view.isHidden else {
        previous = frames.popFirst()
        continue
      }
      if let gap = middleOfGap(after: previous, before: frames.first) { view.place(in: directed(gap)) }
    }
  }

  private func middleOfGap(after previous: CGRect?, before next: CGRect?) -> CGRect? {
    guard let neighbor = previous ?? next else { return nil }
    let isRow = axis == .horizontal
    let edges = (isRow ? [previous?.maxX, next?.minX] : [previous?.maxY, next?.minY]).compactMap(\.self)
    let middle = edges.reduce(0, +) / CGFloat(edges.count)
    return isRow
      ? CGRect(x: middle, y: neighbor.minY, width: 0, height: neighbor.height)
      : CGRect(x: neighbor.minX, y: middle, width: neighbor.width, height: 0)
  }

  /// Returns whether an arranged view is laid out in the stack's own scope.
  func placesByConstraints(_ view: UIView) -> Bool { !(view is UIStackView && isUnconstrained) }

  /// Returns whether an arranged view is placed as part of a ``StackRun``.
  func placesInRun(_ view: UIView) -> Bool {
    !needsEachView && (view is UIStackView ? isUnconstrained : !view.isInAnyConstraint)
  }

  /// Returns whether the stack's views leave its length along an axis open.
  fileprivate func hasFlexibleContents(_ axis: NSLayoutConstraint.Axis) -> Bool {
    if let known = arrangement.isFlexible[axis] { return known }
    func isOpen(_ view: UIView) -> Bool { view.isFlexible(axis) && !view.isConstrained(along: axis) }
    let views = visibleViews
    let answer =
      axis == self.axis ? views.contains(where: isOpen) : !views.isEmpty && views.allSatisfy(isOpen)
    arrangement.isFlexible[axis] = answer
    return answer
  }

  /// Whether a view's place depends on its neighbours' sizes in a way that their sum does not tell.
  private var needsEachView: Bool {
    distribution == .fillProportionally || distribution == .equalCentering || baseline != nil
      || spacesBaselines
  }

  private var hasConstrainedContents: Bool {
    if let known = arrangement.isConstrained { return known }
    let isConstrained =
      !translatesAutoresizingMaskIntoConstraints || isLayoutMarginsRelativeArrangement || needsEachView
      || arrangedSubviews.contains {
        $0.concernsAutoLayout || ($0 as? UIStackView)?.hasConstrainedContents == true
      }
    arrangement.isConstrained = isConstrained
    return isConstrained
  }
}

extension UIView {
  /// The stack that has this view among its arranged ones.
  var arrangingStack: UIStackView? {
    knownConstraintState?.isArranged == true ? superview as? UIStackView : nil
  }

  /// Returns whether the view's contents ask for no length along an axis.
  func isFlexible(_ axis: NSLayoutConstraint.Axis) -> Bool {
    (self as? UIStackView)?.hasFlexibleContents(axis) ?? (sizeForConstraints.length(axis) < 0)
  }

  /// Returns whether constraints can decide the view's length: one on that length, or on two places along it.
  func isConstrained(along axis: NSLayoutConstraint.Axis) -> Bool {
    guard let constraints = knownConstraintState?.mentioning, !constraints.isEmpty else { return false }
    let ends = constraints.flatMap(\.ends)
    let attributes = Set(
      ends.filter { item, attribute in item?.layoutOwner === self && attribute.axis == axis }.map(\.attribute)
    )
    return attributes.count > 1 || attributes.contains(where: \.isLength)
  }

  /// Whether any constraint depends on where the view is, and not only on its size or on what is inside it.
  var isPlaceInAnyConstraint: Bool {
    guard let state = knownConstraintState else { return false }
    return state.crossingCount > 0
      || state.mentioning.contains {
        $0.holder !== self && !($0.firstAttribute.isLength && $0.secondAttribute.isLength)
      }
  }

  fileprivate var isInAnyConstraint: Bool {
    knownConstraintState?.mentions.isEmpty == false || hasOwnConstraints
  }

  fileprivate var concernsAutoLayout: Bool {
    guard let state = knownConstraintState else { return false }
    return !state.translatesMask || !state.mentions.isEmpty || !state.hugging.isEmpty
      || !state.resistance.isEmpty
  }
}
