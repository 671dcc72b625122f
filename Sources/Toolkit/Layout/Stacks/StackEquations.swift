internal import DragKitConstraints
import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// Gives a layout system the equations of one stack view.
@MainActor
struct StackEquations {
  private enum Priority {
    /// That of what a stack promises, where it must give way and not conflict.
    static let nearlyRequired: Double = 999
    /// Below a view's hugging, so that views keep their lengths.
    static let centering: Double = 150
    /// That with which a stack stays as small as it can, where nothing else decides.
    static let snug: Double = 25
    /// That with which a view that nothing decides is as long as the others of its kind.
    static let sharing: Double = 10
  }

  /// The length that a view of a run asks for, along the stack or across it.
  private struct Wish {
    let view: UIView
    let length: CGFloat
  }

  /// How far along the stack its views have come.
  ///
  /// Were each view's start an equation, each would come to the sum of all before it, and the solver's work would grow
  /// with the square of their number. So only the starts that constraints depend on are.
  private struct Cursor {
    /// For equations: the sum of the lengths since the last start that the solver knows.
    var sum: LinearExpression
    /// For results: the same place, counted from the start of the last view.
    var place: LinearExpression

    init(at start: LinearExpression) { (sum, place) = (start, start) }

    mutating func advance(by length: LinearExpression) {
      sum += length
      place += length
    }
  }

  /// How many views of a run count in a tie with some other view that has as much resistance.
  private static let resisterLimit = 8

  private let stack: UIStackView
  private let axis: NSLayoutConstraint.Axis
  private let room: LayoutBox
  /// The length of each view that has none of its own, or with `fillEqually` of every view.
  private let share: LinearExpression
  /// What `equalSpacing` adds to every gap, or the distance between centres with `equalCentering`.
  private let stretch: LinearExpression
  private let zero = LinearExpression()

  init(of stack: UIStackView, in system: inout LayoutSystem) {
    self.stack = stack
    axis = stack.axis
    room = system.box(of: stack).bounds.inset(
      by: stack.isLayoutMarginsRelativeArrangement ? stack.layoutMargins : .zero)
    share = system.unknown(.share, of: stack)
    stretch = stack.distribution.stretchesGaps ? system.unknown(.stretch, of: stack) : zero
  }

  func add(to system: inout LayoutSystem) {
    let groups = groups()
    if groups.isEmpty || stack.alignment != .fill {
      minimize(room.length(axis.other), as: .snugBreadth, in: &system)
    }
    guard !groups.isEmpty else { return minimize(room.length(axis), as: .snugLength, in: &system) }
    system.add(.leastShare, of: stack, Equation(share, .atLeast, zero))
    if stack.distribution.stretchesGaps {
      system.add(.leastStretch, of: stack, Equation(stretch, .atLeast, zero))
      minimize(stretch, as: .snugStretch, in: &system)
    }

    var cursor = Cursor(at: room.start(axis))
    var previous: UIView?
    for views in groups {
      if let previous { cursor.advance(by: addGap(after: previous, before: views[0], to: &system)) }
      if stack.placesInRun(views[0]) {
        addRun(of: views, at: &cursor, to: &system)
      } else {
        addView(views[0], at: &cursor, after: previous, to: &system)
      }
      previous = views.last
    }
    // With no constraint to blame, views that cannot fit overflow.
    let priority = stack.isUnconstrained ? Priority.nearlyRequired : nil
    system.add(.end, of: stack, Equation(cursor.sum, .equal, room.end(axis), priority: priority))
  }

  /// Returns the views in order, with those of each run together.
  private func groups() -> [[UIView]] {
    var groups: [[UIView]] = []
    var runLeader: UIView?
    for view in stack.visibleViews {
      let isInRun = stack.placesInRun(view)
      if isInRun, runLeader?.hasSamePriorities(as: view) == true {
        groups[groups.count - 1].append(view)
      } else {
        groups.append([view])
        runLeader = isInRun ? view : nil
      }
    }
    return groups
  }

  private func minimize(_ length: LinearExpression, as part: LayoutPart, in system: inout LayoutSystem) {
    system.add(part, of: stack, Equation(length, .equal, zero, priority: Priority.snug))
  }

  private func addGap(after view: UIView, before next: UIView, to system: inout LayoutSystem)
    -> LinearExpression
  {
    var spacing = Double(stack.spacing(after: view))
    if stack.spacesBaselines {
      spacing += Double(view.baselineShift(for: .lastBaseline) - next.baselineShift(for: .firstBaseline))
    }
    guard stack.distribution == .equalCentering else { return stretch + spacing }
    let gap = system.unknown(.gap, of: view)
    system.add(.leastGap, of: view, Equation(gap, .atLeast, LinearExpression(spacing)))
    return gap
  }

  // MARK: Single views

  /// Returns a view's frame as it would be with the leading side on the left.
  private func directedBox(of view: UIView, in system: inout LayoutSystem) -> LayoutBox {
    stack.isRightToLeft ? system.box(of: view).mirrored(in: room) : system.box(of: view)
  }

  /// Adds a view that has unknowns of its own.
  private func addView(
    _ view: UIView, at cursor: inout Cursor, after previous: UIView?, to system: inout LayoutSystem
  ) {
    let box = directedBox(of: view, in: &system)
    if stack.distribution == .equalCentering || view.isPlaceInAnyConstraint {
      system.add(.startInStack, of: view, Equation(box.start(axis), .equal, cursor.sum))
      cursor = Cursor(at: box.start(axis))
    } else {
      var placed = box
      if axis == .horizontal { placed.x = cursor.place } else { placed.y = cursor.place }
      let start = (stack.isRightToLeft ? placed.mirrored(in: room) : placed).start(axis)
      system.derive(system.box(of: view).start(axis), as: start)
      cursor.place = box.start(axis)
    }
    cursor.advance(by: box.length(axis))
    if let equation = lengthEquation(of: view, in: box, system: &system) {
      system.add(.lengthInStack, of: view, equation)
    }
    if stack.distribution == .equalCentering, let previous {
      let distance = box.middle(axis) - directedBox(of: previous, in: &system).middle(axis)
      system.add(.evenSpacing, of: view, Equation(distance, .equal, stretch, priority: Priority.centering))
    }
    align(view, in: box, system: &system)
  }

  private func lengthEquation(of view: UIView, in box: LayoutBox, system: inout LayoutSystem) -> Equation? {
    let length = box.length(axis)
    if stack.distribution == .fillEqually { return Equation(length, .equal, share) }
    if view.isFlexible(axis) {
      return view.isConstrained(along: axis)
        ? nil : Equation(length, .equal, share, priority: Priority.sharing)
    }
    guard stack.distribution == .fillProportionally else { return nil }
    let scaled = system.unknown(.scale, of: stack) * Double(view.intrinsicContentSize.length(axis).bounded)
    return Equation(length, .equal, scaled, priority: Priority.nearlyRequired)
  }

  private func align(_ view: UIView, in box: LayoutBox, system: inout LayoutSystem) {
    let across = axis.other
    let side = stack.baseline == nil ? stack.alignment.fraction : nil
    let touchesStart = side == 0
    let touchesEnd = side == 1 || stack.alignment == .fill
    system.add(
      .nearSide, of: view, Equation(box.start(across), touchesStart ? .equal : .atLeast, room.start(across))
    )
    system.add(
      .farSide, of: view, Equation(box.end(across), touchesEnd ? .equal : .atMost, room.end(across)))
    if stack.alignment == .center {
      system.add(.centering, of: view, Equation(box.middle(across), .equal, room.middle(across)))
    }
    guard let baseline = stack.baseline else { return }
    let edge = box[baseline]
    let level = system.unknown(.baseline, of: stack)
    system.add(
      .levelBaseline, of: view, Equation(edge + Double(view.baselineShift(for: baseline)), .equal, level))
    system.add(.baselineNearEdge, of: view, Equation(edge, .equal, room[baseline], priority: Priority.snug))
  }

  // MARK: Runs

  private func addRun(of views: [UIView], at cursor: inout Cursor, to system: inout LayoutSystem) {
    let start = system.unknown(.runStart, of: views[0])
    system.derive(start, as: cursor.place)
    cursor.place = start
    let members = views.map(member)
    let lengths = members.compactMap { member in member.length.map { Wish(view: member.view, length: $0) } }
    let breadths = members.compactMap { member in member.breadth.map { Wish(view: member.view, length: $0) } }
    let ownLength = addLengths(lengths, to: &system)
    addResistance(of: breadths, along: axis.other, room.length(axis.other), to: &system)
    if stack.alignment == .fill {
      addHugging(of: breadths, along: axis.other, room.length(axis.other), to: &system)
    }
    let unknowns = StackRun.Unknowns(
      room: room, start: start, ownLength: ownLength, share: share, stretch: stretch)
    system.runs.append(StackRun(stack: stack, members: members, unknowns: unknowns))

    let sharerCount = stack.distribution == .fillEqually ? views.count : views.count - lengths.count
    let spacing = views.dropLast().reduce(0) { $0 + stack.spacing(after: $1) }
    let gaps = stretch * Double(views.count - 1) + Double(spacing)
    cursor.advance(by: ownLength + share * Double(sharerCount) + gaps)
  }

  /// Adds the lengths that a run's views ask for, and returns the total of those that take no share.
  private func addLengths(_ wishes: [Wish], to system: inout LayoutSystem) -> LinearExpression {
    guard let leader = wishes.first?.view else { return zero }
    guard stack.distribution != .fillEqually else {
      addResistance(of: wishes, along: axis, share, to: &system)
      addHugging(of: wishes, along: axis, share, to: &system)
      return zero
    }
    let wanted = wishes.reduce(0) { $0 + $1.length }
    guard !keepsLengths else { return LinearExpression(Double(wanted)) }
    let total = system.unknown(.runLength, of: leader)
    system.add(.leastRunLength, of: leader, Equation(total, .atLeast, zero))
    system.addHugging(of: leader, along: axis, total, to: wanted)
    system.addResistance(of: leader, along: axis, total, to: wanted)
    return total
  }

  /// Has views that are all given one length resist its shrinking.
  private func addResistance(
    of wishes: [Wish], along axis: NSLayoutConstraint.Axis, _ length: LinearExpression,
    to system: inout LayoutSystem
  ) {
    let lengths = wishes.map(\.length)
    let longestFirst = lengths.indices.sorted { lengths[$0] > lengths[$1] }
    for index in longestFirst.prefix(stack.isUnconstrained ? 1 : Self.resisterLimit) {
      system.addResistance(of: wishes[index].view, along: axis, length, to: lengths[index])
    }
  }

  /// Has views that are all given one length resist its growing.
  private func addHugging(
    of wishes: [Wish], along axis: NSLayoutConstraint.Axis, _ length: LinearExpression,
    to system: inout LayoutSystem
  ) {
    guard let shortest = wishes.map(\.length).min() else { return }
    system.addHugging(
      of: wishes[0].view, withOthers: wishes.count - 1, along: axis, length, to: shortest)
  }

  /// Whether views are never resized along the stack, so that one with no intrinsic length can keep its frame's.
  private var keepsLengths: Bool { stack.distribution == .equalSpacing && stack.isUnconstrained }

  private func member(_ view: UIView) -> StackRun.Member {
    let size = view.sizeForConstraints
    let (length, breadth) = (size.length(axis), size.length(axis.other))
    let kept = keepsLengths ? view.bounds.size.length(axis) : nil
    return StackRun.Member(
      view: view, length: length >= 0 ? length.bounded : kept, breadth: breadth >= 0 ? breadth.bounded : nil)
  }
}

extension UIStackView.Distribution {
  var stretchesGaps: Bool { self == .equalSpacing || self == .equalCentering }
}

extension UIView {
  fileprivate func hasSamePriorities(as other: UIView) -> Bool {
    let (mine, theirs) = (constraintState, other.constraintState)
    return mine.hugging == theirs.hugging && mine.resistance == theirs.resistance
  }
}
