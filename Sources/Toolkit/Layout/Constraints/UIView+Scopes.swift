import DragKitViews

// Constraints are solved a scope at a time. A scope's root is a view whose frame is set by hand and through which
// no constraint reaches, so nothing inside it can depend on anything outside but the root's size.
extension UIView {
  var knownConstraintState: ConstraintState? { layoutState as? ConstraintState }

  var constraintState: ConstraintState {
    if let knownConstraintState { return knownConstraintState }
    let state = ConstraintState(of: self)
    layoutState = state
    return state
  }

  /// Whether the solver decides the view's frame.
  var isPlacedByConstraints: Bool {
    knownConstraintState?.translatesMask == false || arrangingStack?.placesByConstraints(self) == true
  }

  /// Whether the view's own constraints are solved together with its superview's.
  var joinsOuterScope: Bool {
    (isPlacedByConstraints || knownConstraintState?.crossingCount ?? 0 > 0) && superview != nil
  }

  var scopeRoot: UIView { ancestry.first { !$0.joinsOuterScope } ?? self }

  /// Whether any constraint decides something about this view or those directly inside it.
  package var hasOwnConstraints: Bool {
    knownConstraintState.map { !$0.held.isEmpty || $0.crossingCount > 0 } == true
  }

  /// Has the scope that holds this view's constraints solved before the next frame.
  func setNeedsSolving() {
    let root = scopeRoot
    guard !root.constraintState.needsSolving else { return }
    root.constraintState.needsSolving = true
    root.markNeedsLayout()
  }

  /// Is called when something has changed that concerns both the view's place and what is inside it.
  func layoutInputsDidChange() {
    (self as? UIStackView)?.subviewDidChangeSizeNeeds()
    sizeObserver?.subviewDidChangeSizeNeeds()
    setNeedsSolving()
    if !joinsOuterScope,
      knownConstraintState?.mentions.isEmpty == false || superview?.knownConstraintState != nil
    {
      superview?.setNeedsSolving()
    }
  }

  /// Solves the scope of which this view is the root, if that is waiting.
  func solveIfNeeded() {
    guard let state = knownConstraintState, state.needsSolving else { return }
    state.needsSolving = false
    state.engine = joinsOuterScope ? nil : state.engine ?? LayoutEngine()
    state.engine?.layOut(self)
  }

  /// Is told that the layer has moved or changed its size.
  func frameDidChange(isResized: Bool) {
    guard let state = knownConstraintState, !isPlacedByConstraints else { return }
    if isResized, state.engine != nil || state.crossingCount > 0 { setNeedsSolving() }
    let isMentionedOutside = state.mentioning.contains { $0.holder !== self }
    if isMentionedOutside || state.crossingCount > 0 { superview?.setNeedsSolving() }
  }

  /// Deactivates the constraints between what is in this view and what is outside it, since it is about to leave.
  func breakOuterConstraints() {
    guard let state = knownConstraintState else { return }
    if joinsOuterScope { superview?.setNeedsSolving() }
    func breakConstraints(of view: UIView) {
      let all = view.knownConstraintState?.mentioning ?? []
      NSLayoutConstraint.deactivate(all.filter { $0.holder?.isDescendant(of: self) != true })
    }
    if state.crossingCount > 0 { forEachInSubtree(breakConstraints) } else { breakConstraints(of: self) }
  }
}
