/// Turns one mouse's or finger's presses into clicks for the views, scrolling, gathered items, or a drag.
@MainActor
package final class Pointer {
  private enum Phase {
    /// The press may yet be a click.
    case still
    /// It has gone too far for that, and the view follows it.
    case strayed
    /// A finger has been held until items lifted, and has yet to move them.
    case holding(DragSession)
    /// A finger is scrolling the views that it came down on.
    case panning([UIView])
  }

  private struct Press {
    let position: WindowPosition
    let touch: UITouch
    let event: UIEvent
    let isFinger: Bool
    var phase = Phase.still
    /// How many times the lift delay has gone by with the press still.
    var restCount = 0

    @MainActor func cancelTouch() { touch.view?.touchesCancelled([touch], with: event) }
  }

  /// How long a finger rests before it lifts what is under it.
  package static let longPress: TimeInterval = 0.35

  /// Is called when a long press has lifted something, so that nothing else takes the finger.
  package var onHold: (() -> Void)?
  private let machine: DragMachine
  private var press: Press?
  private var holdTimer: Timeout?

  package init(machine: DragMachine) { self.machine = machine }

  package func press(
    at position: WindowPosition, modifiers: UIKeyModifierFlags = [], clickCount: Int = 1,
    isFinger: Bool = false
  ) {
    cancel()
    machine.platform?.keyboard.cancelDrag()
    machine.handle { [self] in
      // A view is often hidden until its preview has landed on it, and the press is meant for that view.
      machine.finishLandings()
      let views = position.views
      let keepsHold = modifiers.contains(.control) || views.first is any PointerCapturing
      if let held = machine.held, !keepsHold, !held.isHeld(at: position) { held.putDown() }
      if isFinger, let held = machine.held,
        held.sources.contains(where: { $0.interaction.liftBehavior == .extended })
      {
        held.putDown()
      }
      position.window.moveFocus(toClicked: views.first(where: \.isFocusable))
      let touch = UITouch(
        at: position.point, in: position.window, on: views.first, tapCount: clickCount)
      let event = UIEvent(modifiers: modifiers)
      press = Press(position: position, touch: touch, event: event, isFinger: isFinger)
      if isFinger
        || views.flatMap(\.dragInteractions).contains(where: { !$0.allowsPointerDragBeforeLiftDelay })
      {
        waitForRest()
      }
      touch.view?.touchesBegan([touch], with: event)
    }
  }

  /// Handles a move, with the button down, in the coordinates of the window that was pressed.
  package func move(to point: CGPoint) {
    machine.handle { [self] in
      guard let current = press else { return }
      let previous = exchange(&current.touch.point, with: point)
      let travel = point.relative(to: current.position.point)
      let isFar = max(abs(travel.x), abs(travel.y)) > machine.platform?.dragThreshold ?? .infinity
      switch current.phase {
      case .still where isFar:
        stray(current, to: point)
      case .still, .strayed:
        current.touch.view?.touchesMoved([current.touch], with: current.event)
      case .holding(let session) where isFar:
        press = nil
        if session.phase == .lifted { session.begin(from: current.position, to: point) }
      case .holding:
        break
      case .panning(let views):
        UIScrollView.scroll(views, by: previous.relative(to: point))
      }
    }
  }

  package func release() {
    end { [self] press in
      if case .still = press.phase, press.event.modifierFlags.contains(.control),
        machine.gather(PickUpSite(at: press.position))
      {
        press.cancelTouch()
      } else {
        press.touch.view?.touchesEnded([press.touch], with: press.event)
      }
    }
  }

  /// Forgets the press, because something else has taken the pointer.
  package func cancel() { end { $0.cancelTouch() } }

  /// Ends the press. `tellView` is called unless the view has already heard that its touch is over.
  private func end(_ tellView: @escaping (Press) -> Void) {
    machine.handle { [self] in
      holdTimer.take()?.cancel()
      guard let press = press.take() else { return }
      switch press.phase {
      case .still, .strayed: tellView(press)
      case .holding(let session): session.handle(.cancelled)
      case .panning: break
      }
    }
  }

  private func waitForRest() {
    holdTimer = machine.platform?.clock.schedule(after: Self.longPress) { [self] in machine.handle(hold) }
  }

  private func hold() {
    press?.restCount += 1
    guard let current = press, current.isFinger, case .still = current.phase else { return }
    guard let session = pickUp(current) else {
      if current.restCount == 1 { waitForRest() }
      return
    }
    press?.phase = .holding(session)
    onHold?()
    current.cancelTouch()
  }

  /// Decides what a press is, now that it is no click. A mouse drags at once, where a finger scrolls.
  private func stray(_ current: Press, to point: CGPoint) {
    holdTimer.take()?.cancel()
    press?.phase = .strayed
    if !current.isFinger, let session = pickUp(current) {
      press = nil
      current.cancelTouch()
      return session.begin(from: current.position, to: point)
    }
    let views =
      current.isFinger && !(current.touch.view is any PointerCapturing) ? current.position.views : []
    guard views.contains(where: { ($0 as? UIScrollView)?.canScroll == true }) else {
      current.touch.view?.touchesMoved([current.touch], with: current.event)
      return
    }
    press?.phase = .panning(views)
    current.cancelTouch()
    UIScrollView.scroll(views, by: current.position.point.relative(to: point))
  }

  private func pickUp(_ press: Press) -> DragSession? {
    guard !(press.touch.view is any PointerCapturing), machine.platform?.keyboard.isDragging != true else {
      return nil
    }
    var site = PickUpSite(at: press.position)
    site.isReady = { source in
      press.isFinger
        ? press.restCount == (source.liftBehavior == .extended ? 2 : 1)
        : source.allowsPointerDragBeforeLiftDelay || press.restCount > 0
    }
    return machine.pickUp(site)
  }
}
