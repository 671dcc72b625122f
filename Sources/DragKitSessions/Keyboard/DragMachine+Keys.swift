extension DragMachine {
  /// Handles a key, and returns whether the app had a use for it.
  ///
  /// A drag has the first claim, then the responder chain, and then the keys that every window knows.
  @discardableResult
  package func keyPressed(_ key: UIKey, in window: UIWindow, isRepeat: Bool = false) -> Bool {
    // A key that is held a moment too long must not drop what it has picked up, nor go on to close a window.
    guard !isRepeat || key.keyCode != spentKey else { return true }
    var isUsed = true
    spentKey = nil
    if key.keyCode == .keyboardEscape, drags.contains(where: \.isInHand) {
      handle { self.cancelDrags(from: window) }
    } else if let keyboardDrag {
      handle { isUsed = keyboardDrag.steer(key) }
    } else if window.deliver(key) {
      return true
    } else {
      handle { isUsed = self.performCommand(key, in: window) }
    }
    if isUsed, key.picksUpOrDrops || key.keyCode == .keyboardEscape { spentKey = key.keyCode }
    if isUsed, key.keyCode != .keyboardErrorUndefined {
      window.setFocus(on: window.focusedView, showingRing: true)
    }
    return isUsed
  }

  /// Gives up the drag that the keys are steering, because the user has turned to the pointer.
  package func cancelKeyboardDrag() { keyboardDrag?.session.send(.cancelled) }

  private func cancelDrags(from window: UIWindow) {
    if let held { Narrator(of: held, from: window.focusedView ?? window).say(.cancelled) }
    for session in drags.filter(\.isInHand) { session.handle(.cancelled) }
  }

  private func performCommand(_ key: UIKey, in window: UIWindow) -> Bool {
    let modifiers = key.modifierFlags
    if key.keyCode == .keyboardTab, modifiers.isSubset(of: .shift) {
      return window.moveFocus(backwards: modifiers == .shift)
    }
    if modifiers == .control, key.charactersIgnoringModifiers == "v" { return paste(in: window) }
    guard let view = window.focusedView else { return false }
    switch (key.keyCode, modifiers) {
    case (.keyboardSpacebar, []):
      return startKeyboardDrag(from: view, in: window) || click(view)
    case (.keyboardSpacebar, .control), (.keyboardSpacebar, .shift):
      return gatherByKeyboard(view, in: window) || click(view, modifiers: .control)
    case (.keyboardReturnOrEnter, []):
      return click(view)
    case (_, .control) where key.charactersIgnoringModifiers == "c":
      return copy(from: view, in: window)
    default:
      return false
    }
  }

  /// Brings the focused view or row into sight, and takes hold of it.
  func grasp(_ view: UIView, in window: UIWindow) -> Grasp {
    finishLandings()
    view.reveal()
    view.rows?.revealFocusedRow()
    return Grasp(view, in: window)
  }

  private func startKeyboardDrag(from view: UIView, in window: UIWindow) -> Bool {
    // A pointer's drag is not the keyboard's to take over.
    guard !drags.contains(where: { $0.phase == .dragging }), !view.dragInteractions.isEmpty else {
      return false
    }
    let grasp = grasp(view, in: window)
    guard let session = pickUp(grasp) ?? held else { return false }
    KeyboardDrag(session, from: view).begin(at: grasp.place)
    return true
  }

  private func gatherByKeyboard(_ view: UIView, in window: UIWindow) -> Bool {
    let grasp = grasp(view, in: window)
    guard held?.isHeld(at: grasp.place) == true || gather(grasp), let held else { return false }
    Narrator(of: held, from: view).say(.gathered)
    return true
  }

  private func click(_ view: UIView, modifiers: UIKeyModifierFlags = []) -> Bool {
    if let control = view as? UIControl, control.isEnabled { control.activate() }
    view.rows?.chooseFocusedRow(modifiers: modifiers)
    return view is UIControl || view.rows != nil
  }
}

extension UIKey {
  var picksUpOrDrops: Bool { keyCode == .keyboardSpacebar || keyCode == .keyboardReturnOrEnter }
}
