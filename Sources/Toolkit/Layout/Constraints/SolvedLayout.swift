internal import DragKitConstraints
import DragKitGeometry
import DragKitViews
import Foundation

/// What a scope's equations come to.
@MainActor
struct SolvedLayout {
  let system: LayoutSystem
  /// Each view's frame: those with unknowns of their own from the outside in, and then those in runs.
  private(set) var frames: [(view: UIView, frame: CGRect)] = []
  private var solution: Solution

  init(of system: LayoutSystem, by solution: consuming Solution) {
    self.system = system
    self.solution = solution
    for (unknown, value) in system.results { self.solution.derive(unknown, as: value) }
    frames =
      system.views.map { ($0.view, rect(of: $0.box)) } + system.runs.flatMap { $0.frames(where: value) }
  }

  func rect(of box: LayoutBox) -> CGRect {
    CGRect(
      x: value(of: box.x), y: value(of: box.y), width: max(0, value(of: box.width)),
      height: max(0, value(of: box.height)))
  }

  private func value(of expression: LinearExpression) -> CGFloat {
    CGFloat(solution.value(of: expression)).bounded
  }
}
