import DragKitViews
import Foundation

/// Gives keys their meaning: it moves the focus, picks items up, steers their drag, copies and pastes.
@MainActor
package final class KeyboardController {
  package let copyAndPaste: CopyAndPaste
  private let machine: DragMachine
  /// The last drag that the keys began, which its session keeps for as long as they steer it.
  private weak var lastDrag: KeyboardDrag?
  /// The key whose repeats are ignored.
  private var spentKey: UIKeyboardHIDUsage?
  /// Which of a view's named places the arrows have come to.
  private var place: (view: ObjectIdentifier, index: Int)?

  package init(machine: DragMachine) {
    self.machine = machine
    copyAndPaste = CopyAndPaste(machine: machine)
  }

  /// Whether the keys are steering a drag.
  package var isDragging: Bool { drag != nil }

  /// Whether items have been gathered, for Space to pick up.
  package var isHoldingItems: Bool { machine.held != nil }

  private var drag: KeyboardDrag? { lastDrag?.session.phase == .dragging ? lastDrag : nil }

  /// Handles a key, and returns whether the app had a use for it.
  ///
  /// A drag has the first claim, then the responder chain, and then the keys that every window knows.
  @discardableResult
  package func press(_ key: UIKey, in window: UIWindow, isRepeat: Bool = false) -> Bool {
    // A key that is held a moment too long must not drop what it has picked up, nor go on to close a window.
    guard !isRepeat || key.keyCode != spentKey else { return true }
    var isUsed = true
    spentKey = nil
    if key.keyCode == .keyboardEscape, machine.drags.contains(where: \.isInHand) {
      machine.handle { self.cancelAllDrags(from: window) }
    } else if let drag {
      machine.handle { isUsed = drag.steer(key) }
    } else if window.deliver(key) {
      return true
    } else {
      machine.handle { isUsed = self.performCommand(key, in: window) }
    }
    if isUsed, key.picksUpOrDrops || key.keyCode == .keyboardEscape { spentKey = key.keyCode }
    if isUsed, key.keyCode != .keyboardErrorUndefined {
      window.setFocus(on: window.focusedView, showingRing: true)
    }
    return isUsed
  }

  /// Gives up the drag that the keys are steering, because the user has turned to the pointer.
  package func cancelDrag() { drag?.session.send(.cancelled) }

  private func cancelAllDrags(from window: UIWindow) {
    if let held = machine.held { Narrator(of: held, from: window.focusedView ?? window).say(.cancelled) }
    for session in machine.drags.filter(\.isInHand) { session.handle(.cancelled) }
  }

  private func performCommand(_ key: UIKey, in window: UIWindow) -> Bool {
    let modifiers = key.modifierFlags
    // A text view takes a bare Tab for itself, and Ctrl+Tab is the way out of it.
    if key.keyCode == .keyboardTab,
      modifiers.isSubset(of: window.textInput == nil ? .shift : [.shift, .control])
    {
      return window.moveFocus(backwards: modifiers.contains(.shift))
    }
    if modifiers == .control, key.charactersIgnoringModifiers == "v" { return copyAndPaste.paste(in: window) }
    if key.keyCode == .keyboardEscape, let slowDrop = machine.drops.last(where: \.showsProgress) {
      slowDrop.progress.cancel()
      return true
    }
    guard let view = window.focusedView else { return false }
    if modifiers.isEmpty, let direction = Direction(key.keyCode) {
      return movePlace(by: direction.step, in: view) || view.rowNavigator?.moveFocusedRow(direction) == true
    }
    switch (key.keyCode, modifiers) {
    case (.keyboardSpacebar, []):
      return startDrag(from: view, in: window) || click(view)
    case (.keyboardSpacebar, .control), (.keyboardSpacebar, .shift):
      return gather(view, in: window) || click(view, modifiers: .control)
    case (.keyboardReturnOrEnter, []):
      return click(view)
    case (_, .control) where key.charactersIgnoringModifiers == "c":
      return copyAndPaste.copy(from: view, in: window)
    default:
      return false
    }
  }

  /// Returns the place at which Space would pick up, of those that a view names.
  func chosenPlace(among places: [UIAccessibilityLocationDescriptor], in view: UIView)
    -> UIAccessibilityLocationDescriptor?
  {
    guard let place, place.view == ObjectIdentifier(view) else { return places.first }
    return places.prefix(place.index + 1).last
  }

  private func movePlace(by step: Int, in view: UIView) -> Bool {
    guard let places = view.places(in: \.accessibilityDragSourceDescriptors),
      let chosen = chosenPlace(among: places, in: view),
      let index = places.firstIndex(of: chosen).map({ ($0 + step + places.count) % places.count })
    else { return false }
    place = (ObjectIdentifier(view), index)
    machine.platform?.announce(places[index].name, orElseFrom: view.window)
    return true
  }

  private func startDrag(from view: UIView, in window: UIWindow) -> Bool {
    // A pointer's drag is not the keyboard's to take over.
    guard !machine.drags.contains(where: { $0.phase == .dragging }), !view.dragInteractions.isEmpty else {
      return false
    }
    let site = PickUpSite(revealing: view, in: window, on: machine)
    guard let session = machine.pickUp(site) ?? machine.held else { return false }
    let drag = KeyboardDrag(session, from: view)
    lastDrag = drag
    drag.begin(at: site.position)
    return true
  }

  private func gather(_ view: UIView, in window: UIWindow) -> Bool {
    let site = PickUpSite(revealing: view, in: window, on: machine)
    let isGathered = machine.held?.isHeld(at: site.position) == true || machine.gather(site)
    guard isGathered, let held = machine.held else { return false }
    Narrator(of: held, from: view).say(.gathered)
    return true
  }

  private func click(_ view: UIView, modifiers: UIKeyModifierFlags = []) -> Bool {
    guard view.textClient == nil else { return false }
    if let control = view as? any ControlView, control.isEnabled { control.activate() }
    return view.rowNavigator?.chooseFocusedRow(modifiers: modifiers) == true || view is any ControlView
  }
}

extension UIKey {
  var picksUpOrDrops: Bool { keyCode == .keyboardSpacebar || keyCode == .keyboardReturnOrEnter }
}
