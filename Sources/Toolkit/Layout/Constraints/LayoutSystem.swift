internal import DragKitConstraints
import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// The equations of one scope, as its views are now.
@MainActor
struct LayoutSystem {
  private(set) var equations: [(name: Solver.Name, equation: Equation)] = []
  /// Unknowns that are in no equation, and what each comes to once the rest and those before it are known.
  private(set) var results: [(unknown: LinearExpression, value: LinearExpression)] = []
  /// The app's own, oldest first.
  let constraints: [NSLayoutConstraint]
  /// What the solver places, the outer views first.
  private(set) var views: [(view: UIView, box: LayoutBox)] = []
  /// The views of stacks that have no unknowns of their own.
  var runs: [StackRun] = []
  private(set) var stacks: [UIStackView] = []
  private(set) var guides: [(guide: UILayoutGuide, box: LayoutBox)] = []
  private(set) var contents: [UIScrollView: LayoutBox] = [:]
  private(set) var unknowns: LayoutUnknowns

  private let root: UIView
  private let isRootFree: Bool
  private let ties: TieOrder
  /// The frames that have been asked for so far.
  private var boxes: [ObjectIdentifier: LayoutBox] = [:]

  /// Collects a scope's equations. With `isRootFree`, the root's size is among the unknowns.
  init(of root: UIView, isRootFree: Bool, after earlier: LayoutUnknowns) {
    self.root = root
    self.isRootFree = isRootFree
    unknowns = earlier.next
    var views: [UIView] = []
    root.appendViewsInScope(to: &views)
    let held = views.flatMap { $0.knownConstraintState?.held ?? [:] }
    constraints = held.sorted { $0.key < $1.key }.map(\.value)
    ties = TieOrder(constraints)
    boxes.reserveCapacity(views.count)
    for view in views { collect(view) }
    for constraint in constraints {
      if let equation = equation(of: constraint) {
        equations.append((Solver.Name(constraint: constraint.serial), equation))
      }
    }
  }

  mutating func add(_ part: LayoutPart, of item: AnyObject, _ equation: Equation) {
    equations.append((part.name(of: item), equation))
  }

  mutating func unknown(_ part: LayoutPart, of item: AnyObject) -> LinearExpression {
    unknowns.unknown(part, of: item)
  }

  /// Has an unknown worked out after solving, which costs the solver nothing. No equation may mention it.
  mutating func derive(_ unknown: LinearExpression, as value: LinearExpression) {
    results.append((unknown, value))
  }

  // MARK: Views

  private mutating func collect(_ view: UIView) {
    if hasUnknownFrame(view) {
      let box = box(of: view)
      views.append((view, box))
      addSize(of: view, in: box)
    }
    for guide in view.layoutGuides { guides.append((guide, unknowns.box(of: guide))) }
    guard let stack = view as? UIStackView else { return }
    stacks.append(stack)
    StackEquations(of: stack, in: &self).add(to: &self)
  }

  private func hasUnknownFrame(_ view: UIView) -> Bool {
    guard view !== root else { return isRootFree }
    guard view.isPlacedByConstraints, !view.isUnconstrained else { return false }
    return view.arrangingStack?.placesInRun(view) != true
  }

  private mutating func addSize(of view: UIView, in box: LayoutBox) {
    for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
      let length = box.length(axis)
      add(
        axis == .horizontal ? .leastWidth : .leastHeight, of: view,
        Equation(length, .atLeast, LinearExpression()))
      // A stack's size follows from its own equations.
      guard !(view is UIStackView), case let wanted = view.sizeForConstraints.length(axis), wanted >= 0 else {
        continue
      }
      addHugging(of: view, along: axis, length, to: wanted)
      addResistance(of: view, along: axis, length, to: wanted)
    }
  }

  /// Keeps a length from growing beyond a target, as firmly as a view does together with others of its priority.
  mutating func addHugging(
    of view: UIView, withOthers otherCount: Int = 0, along axis: NSLayoutConstraint.Axis,
    _ length: LinearExpression,
    to target: CGFloat
  ) {
    let weight = ties.huggingWeight(of: view, along: axis) + Double(otherCount)
    let equation = Equation(
      length, .atMost, LinearExpression(Double(target.bounded)),
      priority: view.contentHuggingPriority(for: axis).level, weight: weight)
    add(axis == .horizontal ? .widthHugging : .heightHugging, of: view, equation)
  }

  /// Keeps a length from shrinking below a target, as firmly as a view does.
  mutating func addResistance(
    of view: UIView, along axis: NSLayoutConstraint.Axis, _ length: LinearExpression, to target: CGFloat
  ) {
    let equation = Equation(
      length, .atLeast, LinearExpression(Double(target.bounded)),
      priority: view.contentCompressionResistancePriority(for: axis).level,
      weight: ties.resistanceWeight(of: view, along: axis))
    add(axis == .horizontal ? .widthResistance : .heightResistance, of: view, equation)
  }

  /// Returns a view's frame in its superview.
  mutating func box(of view: UIView) -> LayoutBox {
    if let known = boxes[ObjectIdentifier(view)] { return known }
    let box = hasUnknownFrame(view) ? unknowns.box(of: view) : givenBox(of: view)
    boxes[ObjectIdentifier(view)] = box
    return box
  }

  /// Returns the frame of a view that is placed by hand.
  private mutating func givenBox(of view: UIView) -> LayoutBox {
    let frame = CGRect(center: view.center, size: view.bounds.size)
    var box = LayoutBox(
      x: LinearExpression(Double(frame.minX)), y: LinearExpression(Double(frame.minY)),
      width: LinearExpression(Double(frame.width)), height: LinearExpression(Double(frame.height)))
    guard view !== root, !view.autoresizingMask.isEmpty, let superview = view.superview else { return box }

    // The frame follows whatever size the solver gives the superview, as autoresizing is about to make it.
    let outer = self.box(of: superview)
    let size = superview.bounds.size
    let grown = view.autoresizedFrame(from: size, to: CGSize(width: size.width + 1, height: size.height + 1))
    let widening = outer.width - Double(size.width)
    let heightening = outer.height - Double(size.height)
    box = box.offset(
      byX: widening * Double(grown.minX - frame.minX), y: heightening * Double(grown.minY - frame.minY))
    box.width = box.width + widening * Double(grown.width - frame.width)
    box.height = box.height + heightening * Double(grown.height - frame.height)
    return box
  }

  // MARK: Constraints

  private mutating func equation(of constraint: NSLayoutConstraint) -> Equation? {
    guard let holder = constraint.holder, let first = constraint.first else { return nil }
    let mirror = constraint.isMirrored ? box(of: holder).bounds : nil
    let left = value(
      of: constraint.firstAttribute, of: first, in: holder, relatedTo: constraint.second, mirroredIn: mirror)
    let other = constraint.second.map {
      value(of: constraint.secondAttribute, of: $0, in: holder, relatedTo: first, mirroredIn: mirror)
    }
    let right =
      (other ?? LinearExpression()) * Double(constraint.multiplier.bounded)
      + Double(constraint.constant.bounded)
    let relation: Equation.Relation =
      switch constraint.relation {
      case .lessThanOrEqual: .atMost
      case .equal: .equal
      case .greaterThanOrEqual: .atLeast
      }
    return Equation(
      left, relation, right, priority: constraint.priority.level, weight: ties.weight(of: constraint))
  }

  /// Returns an attribute in the coordinates of a view that the item is in.
  private mutating func value(
    of attribute: NSLayoutConstraint.Attribute, of item: any LayoutItem, in holder: UIView,
    relatedTo other: (any LayoutItem)?, mirroredIn mirror: LayoutBox?
  ) -> LinearExpression {
    guard let owner = item.layoutOwner else { return LinearExpression() }
    var kind = (item as? UILayoutGuide)?.kind ?? (attribute.isOfMargins ? .margins : .frame)
    // To what is inside it, a scroll view's edges are those of its contents, unless it sets their size itself.
    let isSeenFromInside = item === holder && other?.layoutOwner !== holder && other != nil
    if isSeenFromInside, attribute.isEdge, owner is UIScrollView, !owner.isList, owner.textClient == nil {
      kind = .scrollContent
    }
    var box = box(of: kind, item, in: owner)
    guard !attribute.isLength else { return box[attribute] }

    for view in owner.ancestry.prefix(while: { $0 !== holder }) {
      let frame = self.box(of: view)
      let isContent = view !== owner || kind == .scrollContent || kind == .custom
      let offset = isContent ? scrollOffset(of: view) : .zero
      box = box.offset(byX: frame.x - Double(offset.x), y: frame.y - Double(offset.y))
    }
    if owner === holder, kind != .scrollContent, kind != .custom {
      let offset = scrollOffset(of: owner)
      box = box.offset(byX: LinearExpression(Double(offset.x)), y: LinearExpression(Double(offset.y)))
    }
    if let mirror { return box.mirrored(in: mirror)[attribute.inMirror] }
    return box[attribute] + Double(item === owner ? owner.baselineShift(for: attribute) : 0)
  }

  /// Returns a part of a view, from the view's own corner or that of its contents.
  private mutating func box(of kind: UILayoutGuide.Kind, _ item: any LayoutItem, in owner: UIView)
    -> LayoutBox
  {
    switch kind {
    case .custom:
      return unknowns.box(of: item)
    case .frame:
      return box(of: owner).bounds
    case .safeArea:
      return box(of: owner).bounds.inset(by: owner.safeAreaInsets)
    case .margins:
      return box(of: owner).bounds.inset(by: owner.layoutMargins)
    case .readable:
      return box(of: owner).bounds.inset(by: owner.readableInsets)
    case .keyboard:
      let bounds = box(of: owner).bounds
      let height = LinearExpression(Double(owner.safeAreaInsets.bottom))
      return LayoutBox(y: bounds.height - height, width: bounds.width, height: height)
    case .scrollContent:
      let box = LayoutBox(
        width: unknown(.contentWidth, of: owner), height: unknown(.contentHeight, of: owner))
      if let scrollView = owner as? UIScrollView { contents[scrollView] = box }
      return box
    }
  }

  private func scrollOffset(of view: UIView) -> CGPoint {
    if view is UIScrollView { view.constraintState.isOffsetInUse = true }
    return view.bounds.origin
  }
}

extension UIView {
  /// Whether nothing says where the view goes or how large it is, so that it keeps its frame, as on iOS.
  fileprivate var isUnconstrained: Bool {
    guard constraintState.mentions.isEmpty, !hasOwnConstraints else { return false }
    guard !(self is UIStackView), !(superview is UIStackView) else { return false }
    return sizeForConstraints.width < 0 && sizeForConstraints.height < 0
  }

  /// Appends this view and those inside it that are solved together with it, the outer ones first.
  fileprivate func appendViewsInScope(to views: inout [UIView]) {
    views.append(self)
    for view in subviews where view.joinsOuterScope { view.appendViewsInScope(to: &views) }
  }

  /// The intrinsic size, with text wrapped to the width that the view was last given.
  var sizeForConstraints: CGSize {
    let state = constraintState
    if let known = state.intrinsicSize { return known }
    var size = intrinsicContentSize
    if let width = state.wrappedWidth, width > 0, size.height >= 0, wrapsText {
      size.height = sizeThatFits(CGSize(width: width, height: 0)).height
    }
    state.intrinsicSize = size
    return size
  }

  /// Returns how far a label's baseline is from the edge that it is near.
  func baselineShift(for attribute: NSLayoutConstraint.Attribute) -> CGFloat {
    guard attribute == .firstBaseline || attribute == .lastBaseline, let font = (self as? UILabel)?.font
    else { return 0 }
    return attribute == .firstBaseline ? font.ascender : font.ascender - font.lineHeight
  }
}
