import DragKitViews

/// Which of several views or constraints gives way when their priorities are equal.
///
/// UIKit calls such a layout ambiguous, but apps ship with them, so these are the choices that it was measured to make.
/// Siblings go by the order in which constraints first tied them to something, and a stack's views by their own.
@MainActor
struct TieOrder {
  private struct Key: Hashable {
    private let view: ObjectIdentifier?
    private let axis: NSLayoutConstraint.Axis

    init(view: UIView?, axis: NSLayoutConstraint.Axis) {
      self.view = view.map(ObjectIdentifier.init)
      self.axis = axis
    }
  }

  /// Later views share one rank, so that adding or removing a view changes few equations.
  private static let lastRank = 16
  /// It is so small that one view never outweighs two.
  private static let step = 1.0 / 1024

  private var ranks: [Key: Int] = [:]
  private let firstOptionals: [NSLayoutConstraint]

  init(_ oldestFirst: [NSLayoutConstraint]) {
    firstOptionals = Array(oldestFirst.filter { $0.priority < .required }.prefix(Self.lastRank))
    var countsByParent: [Key: Int] = [:]
    for constraint in oldestFirst where constraint.second != nil {
      for case (let view as UIView, let attribute) in constraint.ends where view !== constraint.holder {
        guard let axis = attribute.axis, ranks[Key(view: view, axis: axis)] == nil else { continue }
        let parent = Key(view: view.superview, axis: axis)
        ranks[Key(view: view, axis: axis)] = countsByParent[parent, default: 0]
        countsByParent[parent, default: 0] += 1
      }
    }
  }

  /// The oldest constraint gives way, and any does before a view's own size.
  func weight(of constraint: NSLayoutConstraint) -> Double {
    guard constraint.priority < .required else { return 1 }
    return 1 + Self.step
      * Self.offset(ofRank: firstOptionals.firstIndex { $0 === constraint } ?? Self.lastRank)
  }

  /// The first view is stretched. Across the screen, the last whose text can wrap is stretched before it.
  func huggingWeight(of view: UIView, along axis: NSLayoutConstraint.Axis) -> Double {
    if let offset = offsetInStack(of: view) { return 1 + offset }
    let offset = offset(of: view, along: axis)
    return axis == .horizontal && view.wrapsText ? 1 - offset : 1 + offset
  }

  /// The last view is squeezed, or in a stack the first.
  func resistanceWeight(of view: UIView, along axis: NSLayoutConstraint.Axis) -> Double {
    1 + (offsetInStack(of: view) ?? Self.offset(ofRank: Self.lastRank + 1) - offset(of: view, along: axis))
  }

  private func offset(of view: UIView, along axis: NSLayoutConstraint.Axis) -> Double {
    Self.offset(ofRank: min(ranks[Key(view: view, axis: axis)] ?? Self.lastRank, Self.lastRank))
  }

  private func offsetInStack(of view: UIView) -> Double? {
    guard let stack = view.arrangingStack else { return nil }
    let rank = stack.arrangedSubviews.prefix(Self.lastRank).firstIndex { $0 === view }
    return Self.offset(ofRank: rank ?? Self.lastRank)
  }

  private static func offset(ofRank rank: Int) -> Double { Double(rank + 1) * step }
}
