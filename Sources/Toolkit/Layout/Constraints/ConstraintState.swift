import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// All that a view keeps for Auto Layout. A view that has nothing to do with constraints has none.
@MainActor
final class ConstraintState {
  private weak var view: UIView?
  var translatesMask = true
  /// Whether the superview is a stack that arranges the view.
  var isArranged = false
  /// The constraints of which this is the nearest view that has both items, by their serial numbers.
  var held: [Int: NSLayoutConstraint] = [:]
  /// The constraints on this view or its guides.
  var mentions: [Int: Weak<NSLayoutConstraint>] = [:]
  /// How many constraints reach through this view to one inside it.
  var crossingCount = 0
  var guides: [UILayoutGuide] = []
  var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var resistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var margins = MarginSettings()
  /// The view's intrinsic size, until it is invalidated, and the width that its text was wrapped to for that.
  var intrinsicSize: CGSize?
  var wrappedWidth: CGFloat?

  /// Solves for the views inside this one, if this is the root of a scope.
  var engine: LayoutEngine?
  var needsSolving = false
  /// Whether any equation holds this scroll view's offset.
  var isOffsetInUse = false

  init(of view: UIView) { self.view = view }

  var mentioning: [NSLayoutConstraint] { mentions.values.compactMap(\.object) }
}

extension ConstraintState: AutoLayoutState {
  var isPlacedByConstraints: Bool { view?.isPlacedByConstraints ?? false }

  var unsolvedAncestor: UIView? {
    guard let root = view?.scopeRoot, root !== view, root.constraintState.needsSolving else { return nil }
    return root
  }

  func solveIfNeeded() { view?.solveIfNeeded() }

  func viewDidChange(_ change: LayoutChange) {
    guard let view else { return }
    switch change {
    case .position:
      view.frameDidChange(isResized: false)
      view.inheritMargins()
    case .size(let old):
      view.frameDidChange(isResized: true)
      view.inheritMargins()
      view.fitMargins(afterWidth: old.width)
    case .contentOffset:
      if isOffsetInUse { view.setNeedsSolving() }
    case .intrinsicSize:
      // A stack around the view has been told already.
      if intrinsicSize.take() != nil, !(view.superview is UIStackView) { view.setNeedsSolving() }
    case .safeArea, .direction:
      view.marginsDidChange()
    case .superview:
      view.setNeedsSolving()
      view.inheritMargins()
    }
  }

  func viewWillLeaveSuperview() {
    guard let view else { return }
    view.breakOuterConstraints()
    view.arrangingStack?.removeArrangedSubview(view)
    // A subclass may have kept that from happening, or the stack may have been freed.
    if exchange(&isArranged, with: false) { (view as? UIStackView)?.arrangement.forgetAnswers() }
  }
}
