/// Turns one pointer's presses into clicks for the views, gathered items, or the start of a drag.
@MainActor
package final class Pointer {
  private struct Press {
    let place: Place
    let touch: UITouch
    let event: UIEvent
    /// Whether the pointer has gone far enough that the press is no click.
    var hasStrayed = false

    @MainActor var isGathering: Bool { event.modifierFlags.contains(.control) }
  }

  private let machine: DragMachine
  private var press: Press?

  package init(machine: DragMachine) { self.machine = machine }

  package func press(at place: Place, modifiers: UIKeyModifierFlags = [], clickCount: Int = 1) {
    cancel()
    machine.handle { [self] in
      let keepsHold = modifiers.contains(.control) || place.views.first is any PointerCapturing
      if let held = machine.held, !keepsHold, !held.isHeld(at: place) { held.putDown() }
      let touch = UITouch(at: place.point, in: place.window, on: place.views.first, tapCount: clickCount)
      let event = UIEvent(modifiers: modifiers)
      press = Press(place: place, touch: touch, event: event)
      touch.view?.touchesBegan([touch], with: event)
    }
  }

  /// Handles a move, with the button down, in the coordinates of the window that was pressed.
  package func move(to point: CGPoint) {
    machine.handle { [self] in
      guard let current = press else { return }
      current.touch.point = point
      let travel = point.relative(to: current.place.point)
      if !current.hasStrayed, max(abs(travel.x), abs(travel.y)) > machine.platform?.dragThreshold ?? .infinity
      {
        press?.hasStrayed = true
        if let session = session(draggedBy: current) {
          press = nil
          current.touch.view?.touchesCancelled([current.touch], with: current.event)
          return session.begin(from: current.place, to: point)
        }
      }
      current.touch.view?.touchesMoved([current.touch], with: current.event)
    }
  }

  package func release() {
    machine.handle { [self] in
      guard let press = press.take() else { return }
      if press.isGathering, !press.hasStrayed, machine.gather(at: press.place) {
        press.touch.view?.touchesCancelled([press.touch], with: press.event)
      } else {
        press.touch.view?.touchesEnded([press.touch], with: press.event)
      }
    }
  }

  /// Forgets the press, because something else has taken the pointer.
  package func cancel() {
    machine.handle { [self] in
      guard let press = press.take() else { return }
      press.touch.view?.touchesCancelled([press.touch], with: press.event)
    }
  }

  private func session(draggedBy press: Press) -> DragSession? {
    guard !(press.touch.view is any PointerCapturing) else { return nil }
    guard let held = machine.held else { return machine.lift(at: press.place, isGathering: false) }
    return held.isHeld(at: press.place) || machine.addItems(at: press.place) ? machine.held : nil
  }
}
