internal import DragKitConstraints
import DragKitControls
import DragKitGeometry
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Keeps one scope's solver from layout to layout, and gives it only the equations that have changed.
@MainActor
final class LayoutEngine {
  private typealias Name = Solver.Name

  /// Text that wraps changes its height, which may change some width again.
  private static let wrappingRoundLimit = 3

  private var solver = Solver()
  private var unknowns = LayoutUnknowns()
  /// The equations that were left out because of a conflict, and have been reported.
  private var broken: Set<Name> = []

  /// Sets the frames in a scope.
  func layOut(_ root: UIView) {
    // A view with no size yet, or a list's spare cell, has a frame that nobody meant.
    let isShown = !root.bounds.isEmpty && !root.ancestry.contains(where: \.isHidden)
    let layout = solve(root, isRootFree: root.isPlacedByConstraints, reportsConflicts: isShown)
    let scale = root.traitCollection.displayScale
    for (view, solved) in layout.frames where !(view.isHidden && view.superview is UIStackView) {
      var frame = solved.snapped(to: scale)
      if view === root { frame.origin = root.frame.origin }
      guard frame != CGRect(center: view.center, size: view.bounds.size) else { continue }
      view.place(in: frame)
      view.superview?.setNeedsLayout()
    }
    for stack in layout.system.stacks { stack.collapseHiddenViews() }
    for (guide, box) in layout.system.guides { guide.solvedFrame = layout.rect(of: box).snapped(to: scale) }
    for (scrollView, box) in layout.system.contents {
      scrollView.contentSize = layout.rect(of: box).snapped(to: scale).size
    }
  }

  /// Returns the size nearest to a target that a view could have, and changes no frame.
  static func size(
    of view: UIView, fitting target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority
  ) -> CGSize {
    let layout = LayoutEngine().solve(view, isRootFree: true, reportsConflicts: false) { system in
      let box = system.box(of: view)
      let width = LinearExpression(Double(target.width.bounded))
      let height = LinearExpression(Double(target.height.bounded))
      system.add(.fittingWidth, of: view, Equation(box.width, .equal, width, priority: horizontal.level))
      system.add(.fittingHeight, of: view, Equation(box.height, .equal, height, priority: vertical.level))
    }
    return layout.frames.first?.frame.size ?? .zero
  }

  private func solve(
    _ root: UIView, isRootFree: Bool, reportsConflicts: Bool,
    adding addMore: (inout LayoutSystem) -> Void = { _ in }
  ) -> SolvedLayout {
    var round = 1
    while true {
      var system = LayoutSystem(of: root, isRootFree: isRootFree, after: unknowns)
      addMore(&system)
      unknowns = system.unknowns
      update(to: system, reportsConflicts: reportsConflicts)
      let layout = SolvedLayout(of: system, by: solver.solve())
      guard round < Self.wrappingRoundLimit, rewrapText(in: layout, of: root) else { return layout }
      round += 1
    }
  }

  /// Notes the width that each wrapping text has been given, and returns whether any is new.
  private func rewrapText(in layout: SolvedLayout, of root: UIView) -> Bool {
    var hasChanged = false
    for (view, frame) in layout.frames where view.wrapsText {
      // A stack that is being measured keeps the width that the stack around it gave it.
      if view === root, view is UIStackView { continue }
      let width = (frame.width + 0.001).rounded(.down)
      guard width != view.constraintState.wrappedWidth else { continue }
      view.constraintState.wrappedWidth = width
      view.constraintState.intrinsicSize = nil
      hasChanged = true
    }
    return hasChanged
  }

  private func update(to system: LayoutSystem, reportsConflicts: Bool) {
    let changed = solver.keepOnly(system.equations)
    let reported = exchange(&broken, with: [])
    for (name, equation) in changed {
      while !broken.contains(name), let rivals = conflict(adding: equation, as: name) {
        let victim = Self.victim(among: rivals + [name])
        solver.remove(victim)
        broken.insert(victim)
        if reportsConflicts, !reported.contains(victim) {
          Self.report(rivals + [name], breaking: victim, in: system)
        }
      }
    }
    if !reportsConflicts { broken = [] }
  }

  /// Adds an equation, or else returns those that it conflicts with.
  private func conflict(adding equation: Equation, as name: Name) -> [Name]? {
    do {
      try solver.add(equation, as: name)
      return nil
    } catch {
      return error.names
    }
  }

  /// The app's newest constraint is the one to break, or if it has none there, the equation that came last.
  private static func victim(among names: [Name]) -> Name {
    names.compactMap(\.serial).max().map(Name.init(constraint:)) ?? names[names.count - 1]
  }

  private static func report(_ names: [Name], breaking victim: Name, in system: LayoutSystem) {
    let constraints = names.compactMap { name in system.constraints.first { $0.serial == name.serial } }
    var lines = constraints.map {
      "  \($0.phrase)\(victim.serial == $0.serial ? "  (broken)" : "")"
    }
    for view in constraints.flatMap(\.views).uniqued() where !view.isPlacedByConstraints {
      lines.append(
        "  \(view.layoutName) has the frame \(view.frame), since it translates its autoresizing mask")
    }
    for (view, _) in system.views where names.contains(where: { $0.isPart(of: view) }) {
      lines.append("  what \(view.layoutName) needs for its size or its place in a stack")
    }
    warn("these constraints cannot all hold, so one is left out:")
    lines.forEach(warn)
  }
}

extension CGRect {
  /// Returns the rectangle with its edges on whole pixels.
  fileprivate func snapped(to scale: CGFloat) -> CGRect {
    func snap(_ edge: CGFloat) -> CGFloat { (edge * scale + 0.001).rounded() / scale }
    let (left, top) = (snap(minX), snap(minY))
    return CGRect(x: left, y: top, width: snap(maxX) - left, height: snap(maxY) - top)
  }
}
