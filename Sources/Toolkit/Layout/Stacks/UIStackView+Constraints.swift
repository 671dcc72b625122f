internal import DragKitConstraints

extension UIStackView {
  /// The priority with which a stack stays as small as it can, where nothing else decides.
  private static let snugPriority: Double = 25

  /// Whether the solver places the arranged views. It does as soon as anything of Auto Layout concerns any of them.
  var usesConstraints: Bool {
    (superview as? UIStackView)?.placesByConstraints(self) == true || needsConstraints
  }

  func placesByConstraints(_ view: UIView) -> Bool { arrangement.contains(view) && usesConstraints }

  private var needsConstraints: Bool {
    if let known = arrangement.needsConstraints { return known }
    let isNeeded =
      !translatesAutoresizingMaskIntoConstraints || isLayoutMarginsRelativeArrangement
      || !arrangement.spacings.isEmpty
      || arrangedSubviews.contains { $0.concernsAutoLayout || ($0 as? UIStackView)?.needsConstraints == true }
    arrangement.needsConstraints = isNeeded
    return isNeeded
  }

  func addEquations(to system: inout LayoutSystem) {
    let room = system.box(of: self).bounds.inset(
      by: isLayoutMarginsRelativeArrangement ? layoutMargins : .zero)
    let views = arrangedSubviews.filter { !$0.isHidden }
    let boxes = views.map { system.box(of: $0) }
    if views.isEmpty || alignment != .fill {
      system.add(
        "snug across", of: self,
        Equation(room.length(axis.other), .equal, LinearExpression(), priority: Self.snugPriority))
    }
    guard let first = boxes.first, let last = boxes.last else {
      return system.add(
        "end", of: self, Equation(room.length(axis), .equal, LinearExpression(), priority: Self.snugPriority))
    }
    system.add("start", of: self, Equation(first.start(axis), .equal, room.start(axis)))
    system.add("end", of: self, Equation(last.end(axis), .equal, room.end(axis)))

    let stretch = distribution == .equalSpacing ? system.unknown("stretch", of: self) : LinearExpression()
    if distribution == .equalSpacing {
      system.add("least stretch", of: self, Equation(stretch, .atLeast, LinearExpression()))
      system.add("snug", of: self, Equation(stretch, .equal, LinearExpression(), priority: Self.snugPriority))
    }
    for index in views.indices {
      align(views[index], boxes[index], in: room, system: &system)
      guard index > 0 else { continue }
      let gap = stretch + Double((arrangement.spacings[views[index - 1]] ?? spacing).bounded)
      system.add(
        "after", of: views[index],
        Equation(boxes[index].start(axis), .equal, boxes[index - 1].end(axis) + gap))
      guard distribution == .fillEqually else { continue }
      system.add("as long", of: views[index], Equation(boxes[index].length(axis), .equal, first.length(axis)))
    }
  }

  private func align(_ view: UIView, _ box: LayoutBox, in room: LayoutBox, system: inout LayoutSystem) {
    let across = axis.other
    let touchesStart = alignment == .fill || alignment == .leading
    let touchesEnd = alignment == .fill || alignment == .trailing
    system.add(
      "near side", of: view, Equation(box.start(across), touchesStart ? .equal : .atLeast, room.start(across))
    )
    system.add(
      "far side", of: view, Equation(box.end(across), touchesEnd ? .equal : .atMost, room.end(across)))
    if alignment == .center {
      system.add("centred", of: view, Equation(box.middle(across), .equal, room.middle(across)))
    }
  }
}

/// What a stack knows of its arranged views beside their order.
@MainActor
struct StackArrangement {
  var members: Set<UIView> = []
  var spacings: [UIView: CGFloat] = [:]
  /// Is `nil` after any change that could bear on it.
  var needsConstraints: Bool?

  func contains(_ view: UIView) -> Bool { members.contains(view) }
}

extension UIView {
  fileprivate var concernsAutoLayout: Bool {
    guard let state = knownConstraintState else { return false }
    return !state.translatesMask || !state.mentions.isEmpty || !state.hugging.isEmpty
      || !state.resistance.isEmpty
  }
}
