import DragKitControls
import DragKitSystem
import DragKitViews
import Foundation

/// A relation between an attribute of one view or guide and one of another: `first = multiplier × second + constant`.
///
///     label.translatesAutoresizingMaskIntoConstraints = false
///     label.centerXAnchor.constraint(equalTo: view.centerXAnchor).isActive = true
@preconcurrency @MainActor
open class NSLayoutConstraint: NSObject {
  /// A direction on screen.
  public enum Axis: Int, Sendable {
    case horizontal, vertical
  }

  /// How the two sides compare.
  public enum Relation: Int, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  /// A part of a view's geometry.
  ///
  /// A constraint on a leading or a trailing side is mirrored if the nearest view with both items is right-to-left.
  public enum Attribute: Int, Sendable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    case lastBaseline, firstBaseline
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins
  }

  private static var activationCount = 0

  /// The view or guide on the left side.
  public var firstItem: AnyObject? { first }
  /// The view or guide on the right side, if there is one.
  public var secondItem: AnyObject? { second }
  /// The part of the first item.
  public let firstAttribute: Attribute
  /// The part of the second item.
  public let secondAttribute: Attribute
  /// How the two sides compare.
  public let relation: Relation
  /// What the second item's attribute is multiplied by.
  public let multiplier: CGFloat
  /// What is added to that. To animate a change, call `layoutIfNeeded()` in the animation's block.
  open var constant: CGFloat { didSet { if constant != oldValue { holder?.setNeedsSolving() } } }
  /// How much the constraint matters.
  open var priority = UILayoutPriority.required { didSet { holder?.setNeedsSolving() } }
  /// A name for the constraint in messages.
  open var identifier: String?

  private(set) weak var first: (any LayoutItem)?
  private(set) weak var second: (any LayoutItem)?
  /// The nearest view that both items are in, while the constraint is active.
  private(set) weak var holder: UIView?
  /// It is greater for a constraint that was activated later.
  private(set) var serial = 0

  /// Creates a constraint, which does nothing until it is active. The items are views or layout guides.
  public init(
    item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
  ) {
    first = Self.layoutItem(view1)
    second = attr2 == .notAnAttribute ? nil : view2.map(Self.layoutItem)
    firstAttribute = attr1
    secondAttribute = view2 == nil ? .notAnAttribute : attr2
    self.relation = relation
    self.multiplier = multiplier
    constant = c
  }

  /// Whether the constraint is in force. It stops being so when either item leaves the view that both were in.
  open var isActive: Bool {
    get { holder != nil }
    set { if newValue != isActive { newValue ? install() : uninstall() } }
  }

  /// Puts constraints in force.
  public class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  /// Takes constraints out of force.
  public class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  nonisolated open override var description: String { MainActor.assumeIsolated { phrase } }

  /// The constraint as an equation in words.
  var phrase: String {
    let sign = [.lessThanOrEqual: "<=", .equal: "==", Relation.greaterThanOrEqual: ">="][relation] ?? ""
    var right = "\(constant)"
    if let second {
      right = (multiplier == 1 ? "" : "\(multiplier) * ") + "\(second.layoutName).\(secondAttribute)"
      if constant != 0 { right += " \(constant < 0 ? "-" : "+") \(abs(constant))" }
    }
    let name = identifier.map { "'\($0)': " } ?? ""
    return "\(name)\(first?.layoutName ?? "nil").\(firstAttribute) \(sign) \(right)"
  }

  /// Each item with its attribute.
  var ends: [(item: (any LayoutItem)?, attribute: Attribute)] {
    [(first, firstAttribute), (second, secondAttribute)]
  }

  /// Whether the constraint measures leftwards from the right.
  var isMirrored: Bool {
    (firstAttribute.isDirectional || secondAttribute.isDirectional) && holder?.isRightToLeft == true
  }

  /// The views that the items are, or belong to.
  var views: [UIView] { [first, second].compactMap { $0?.layoutOwner } }

  private static func layoutItem(_ item: Any) -> any LayoutItem {
    guard let item = item as? any LayoutItem else {
      preconditionFailure(
        "A constraint's item must be a UIView or a UILayoutGuide, and not a \(type(of: item)).")
    }
    return item
  }

  private func install() {
    let views = views
    guard views.count == (secondAttribute == .notAnAttribute ? 1 : 2),
      let common = views[0].nearestAncestor(sharedWith: views[views.count - 1])
    else {
      preconditionFailure(
        "Cannot activate \(phrase), since its items have no common ancestor. Add them to one view hierarchy first."
      )
    }
    Self.activationCount += 1
    serial = Self.activationCount
    holder = common
    common.constraintState.held[serial] = self
    link(by: 1, below: common)
  }

  private func uninstall() {
    guard let common = holder.take() else { return }
    link(by: -1, below: common)
    common.constraintState.held[serial] = nil
  }

  /// Notes the constraint in its items' views and in those that it reaches through, or takes that back.
  private func link(by change: Int, below common: UIView) {
    for view in views {
      view.constraintState.mentions[serial] = change > 0 ? Weak(self) : nil
      view.sizeObserver?.subviewDidChangeSizeNeeds()
      for crossed in view.ancestry.prefix(while: { $0 !== common }).dropFirst() {
        crossed.constraintState.crossingCount += change
        crossed.setNeedsSolving()
      }
    }
    common.setNeedsSolving()
  }
}

extension UIView {
  /// Returns the nearest view that is or encloses both this one and another.
  fileprivate func nearestAncestor(sharedWith other: UIView) -> UIView? {
    // Nearly every constraint is within one view, which can be found without climbing to the window.
    if other === self || other.superview === self { return self }
    if let superview, other === superview || other.superview === superview { return superview }
    return ancestry.first(where: other.isDescendant)
  }
}
