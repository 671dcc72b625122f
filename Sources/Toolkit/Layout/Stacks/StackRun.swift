internal import DragKitConstraints
import DragKitControls
import DragKitViews
import Foundation

/// Neighbours in a stack that no constraint mentions, and that have the same priorities.
///
/// The solver is given only their total length, so a thousand labels cost it no more than one.
@MainActor
struct StackRun {
  struct Member {
    let view: UIView
    /// The length that the view asks for, or `nil` if it takes a share.
    let length: CGFloat?
    /// The breadth that it asks for, if any.
    let breadth: CGFloat?
  }

  /// What the solver decides about a run.
  struct Unknowns {
    /// The part of the stack that views go in.
    let room: LayoutBox
    let start: LinearExpression
    /// The total for the views that ask for a length.
    let ownLength: LinearExpression
    /// The length of each of the others.
    let share: LinearExpression
    /// What each gap has beyond its spacing.
    let stretch: LinearExpression
  }

  let stack: UIStackView
  let members: [Member]
  let unknowns: Unknowns

  /// Returns each view's frame in a solution.
  func frames(where value: (LinearExpression) -> CGFloat) -> [(view: UIView, frame: CGRect)] {
    let (axis, alignment) = (stack.axis, stack.alignment)
    let side = value(unknowns.room.start(axis.other))
    let room = max(0, value(unknowns.room.length(axis.other)))
    let stretch = value(unknowns.stretch)
    let lengths = lengths(totalling: value(unknowns.ownLength), share: value(unknowns.share))
    var start = value(unknowns.start)
    return zip(members, lengths).map { member, length in
      defer { start += length + stack.spacing(after: member.view) + stretch }
      let breadth = alignment == .fill ? room : min(breadth(of: member, within: room), room)
      let inset = side + (room - breadth) * alignment.fraction
      let frame =
        axis == .horizontal
        ? CGRect(x: start, y: inset, width: length, height: breadth)
        : CGRect(x: inset, y: start, width: breadth, height: length)
      return (member.view, frame)
    }
  }

  private func breadth(of member: Member, within room: CGFloat) -> CGFloat {
    guard stack.isUnconstrained else { return member.breadth ?? 0 }
    if let breadth = member.breadth, breadth <= room { return breadth }
    let view = member.view
    let fitsAnyWidth =
      stack.axis == .vertical && member.length != nil && (view is UILabel || view is UIStackView)
    if fitsAnyWidth { return view.sizeThatFits(CGSize(width: room, height: 0)).width }
    return member.breadth ?? view.bounds.size.length(stack.axis.other)
  }

  private func lengths(totalling total: CGFloat, share: CGFloat) -> [CGFloat] {
    guard stack.distribution != .fillEqually else { return members.map { _ in share } }
    var fitted = fit(members.compactMap(\.length), into: total).makeIterator()
    return members.map { $0.length == nil ? share : fitted.next() ?? 0 }
  }

  /// Changes some lengths so that they add up to a total. As among any views of one priority, the earliest gives way,
  /// unless the stack is unconstrained.
  private func fit(_ lengths: [CGFloat], into total: CGFloat) -> [CGFloat] {
    let wanted = lengths.reduce(0, +)
    var spare = total - wanted
    guard stack.isUnconstrained else {
      return lengths.map { length in
        let change = max(spare, -length)
        spare -= change
        return length + change
      }
    }
    if spare < 0, wanted > 0 { return lengths.map { $0 * total / wanted } }
    return lengths.dropLast() + lengths.suffix(1).map { $0 + spare }
  }
}

extension UIStackView.Alignment {
  /// How much of the spare room across the stack comes before a view.
  var fraction: CGFloat {
    switch self {
    case .fill, .leading, .firstBaseline: 0
    case .center: 0.5
    case .trailing, .lastBaseline: 1
    }
  }
}
