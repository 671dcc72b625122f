import DragKitGeometry
import DragKitViews
import Foundation

// Which of a stack's views the solver must know one by one. The others reach it in runs.
extension UIStackView {
  /// Whether the stack's frame is set by hand, and no constraint or priority concerns its views.
  ///
  /// Such a stack counts as one view, of its intrinsic size, to a stack around it. With no priorities to go by, its
  /// last view takes any spare length, and all give way alike.
  var isUnconstrained: Bool {
    (superview as? UIStackView)?.placesByConstraints(self) != true && !hasConstrainedContents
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

  func spacing(after view: UIView) -> CGFloat { (arrangement.spacings[view] ?? spacing).bounded }

  /// Returns whether a subview is laid out in the stack's own scope.
  func placesByConstraints(_ view: UIView) -> Bool {
    arrangement.contains(view) && !(view is UIStackView && isUnconstrained)
  }

  /// Returns whether a subview is placed as part of a ``StackRun``.
  func placesInRun(_ view: UIView) -> Bool {
    guard arrangement.contains(view), !needsEachView else { return false }
    return view is UIStackView ? isUnconstrained : !view.isInAnyConstraint
  }

  /// Whether a view's place depends on its neighbours' sizes in a way that their sum does not tell.
  private var needsEachView: Bool {
    distribution == .fillProportionally || distribution == .equalCentering || baseline != nil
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

/// What a stack knows of its arranged views beside their order.
@MainActor
struct StackArrangement {
  var members: Set<UIView> = []
  var spacings: [UIView: CGFloat] = [:]
  /// Is `nil` after any change that could bear on it.
  var isConstrained: Bool?

  func contains(_ view: UIView) -> Bool { members.contains(view) }
}

extension UIView {
  /// Returns whether the view's contents ask for no length along an axis.
  func isFlexible(_ axis: NSLayoutConstraint.Axis) -> Bool {
    guard let stack = self as? UIStackView else { return sizeForConstraints.length(axis) < 0 }
    let areFlexible = stack.visibleViews.map { $0.isFlexible(axis) && !$0.isConstrained(along: axis) }
    return axis == stack.axis
      ? areFlexible.contains(true) : !areFlexible.isEmpty && !areFlexible.contains(false)
  }

  /// Returns whether constraints can decide the view's length: one on that length, or on two places along it.
  func isConstrained(along axis: NSLayoutConstraint.Axis) -> Bool {
    let constraints = knownConstraintState?.mentioning ?? []
    let ends = constraints.flatMap { [($0.first, $0.firstAttribute), ($0.second, $0.secondAttribute)] }
    let attributes = Set(
      ends.filter { item, attribute in item?.layoutOwner === self && attribute.axis == axis }.map(\.1))
    return attributes.count > 1 || attributes.contains(where: \.isLength)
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
