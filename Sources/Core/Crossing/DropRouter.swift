import DragKitSessions
import DragKitViews

/// Sends the drag that is under one pointer to the window that should have it.
///
/// In a GTK app one of our windows is a widget that can lie inside another, and each hears every move. The drag
/// goes to the innermost that wants it. If none does, it is left to the app's own widgets.
@MainActor
package final class DropRouter {
  /// Where the drag is in one window.
  package struct Hover {
    package let position: WindowPosition
    let depth: Int

    /// Creates a hover over a window that lies inside `depth` others' widgets.
    package init(_ position: WindowPosition, depth: Int) {
      self.position = position
      self.depth = depth
    }
  }

  /// The drag that the desktop has over our windows.
  package private(set) var current: (any DesktopDrop)?
  /// Is called with each window that a drag was over when it was dropped or given up.
  package var onEnd: ((UIWindow) -> Void)?
  private unowned let crossings: Crossings
  /// Is `nil` for another program's drag that has come over no destination, and so is not worth reading.
  private var drag: (any HoveringDrag)?
  /// From the inside out.
  private var hovers: [Hover] = []
  /// The window that the drag was last sent to.
  private weak var entered: UIWindow?
  /// Whether the desktop was last told that one of our windows would take the drag.
  package private(set) var isClaimed = false

  package init(on crossings: Crossings) { self.crossings = crossings }

  /// Handles a move that one window has heard. Returns what a drop would do, or `nil` if it is not that window's.
  package func move(_ drop: any DesktopDrop, to hover: Hover) -> UIDropOperation? {
    note(drop, at: hover)
    guard let drag else { return nil }
    let wanted = drag.firstWanted(among: positions)
    guard hover.position == wanted ?? positions.first else { return nil }
    send(drag, to: hover.position)
    isClaimed = wanted != nil && (drag is OutgoingDrag || drag.operation.isDrop)
    return wanted == nil ? nil : drag.operation
  }

  /// Handles the drag's leaving a window.
  ///
  /// Delegates hear of it a moment later, since a toolkit that is telling its widgets of a crossing cannot have
  /// any destroyed. By then the drag may be over the next window.
  package func leave(_ window: UIWindow) {
    hovers.removeAll { $0.position.window === window }
    crossings.clock.schedule(after: 0) { [self] in
      if hovers.isEmpty { return reset() }
      if entered === window, !positions.contains(where: { $0.window === window }) { reroute() }
    }
  }

  /// Handles a drop that one window has heard, and returns whether it is dealt with and will be finished.
  package func drop(_ drop: any DesktopDrop, at hover: Hover) -> Bool {
    note(drop, at: hover)
    let positions = positions
    guard let drag, drag.firstWanted(among: positions) == hover.position else {
      // The outermost window is the last to hear.
      return hover.position == positions.last && giveUp(drop)
    }
    forget()
    drag.drop(among: positions)
    if drag is OutgoingDrag { drop.finish(wasTaken: true) }
    return true
  }

  /// Handles the windows' moving under a pointer that has not, which is now at these places.
  package func widgetsDidMove(leaving newHovers: [Hover]) {
    guard current != nil else { return }
    let remaining = newHovers.map(\.position.window)
    for window in positions.map(\.window) where !remaining.contains(window) { onEnd?(window) }
    hovers = newHovers
    reroute()
  }

  /// Ends a drag whose source has quit, of which some desktops send no word.
  package func sourceDidQuit(_ drop: any DesktopDrop) {
    if drop === current { reset() }
  }

  /// Ends a drop that no window wants, and returns whether it was ours to finish. No other widget expects one of those.
  private func giveUp(_ drop: any DesktopDrop) -> Bool {
    let wasClaimed = isClaimed
    reset()
    if wasClaimed { drop.finish(wasTaken: false) }
    return wasClaimed
  }

  private var positions: [WindowPosition] { hovers.map(\.position) }

  private func note(_ drop: any DesktopDrop, at hover: Hover) {
    if drop !== current {
      reset()
      crossings.anotherDragDidBegin()
      current = drop
      drag = drop.ownDrag
    }
    hovers.removeAll { $0.position.window === hover.position.window }
    hovers.insert(hover, at: hovers.firstIndex { $0.depth < hover.depth } ?? hovers.count)
    guard drag == nil, hover.position.window.host?.isEmbedded == false || hover.position.mayLookAtDrags else {
      return
    }
    let incoming = crossings.receive(drop)
    incoming.onItemsKnown = { [weak self] in self?.reroute() }
    drag = incoming
  }

  private func send(_ drag: any HoveringDrag, to position: WindowPosition?) {
    entered = position?.window
    drag.move(to: position)
  }

  /// Chooses the window again though the pointer has not moved, and gives the source the new answer.
  private func reroute() {
    guard let drag, let drop = current else { return }
    send(drag, to: drag.firstWanted(among: positions) ?? positions.first)
    guard drag is IncomingDrag, drop === current else { return }
    isClaimed = drag.operation.isDrop
    drop.setAccepted(isClaimed)
  }

  private func reset() {
    let drag = drag
    forget()
    if let incoming = drag as? IncomingDrag { incoming.abandon() } else { drag?.move(to: nil) }
  }

  private func forget() {
    for position in positions { onEnd?(position.window) }
    current = nil
    drag = nil
    hovers = []
    entered = nil
    isClaimed = false
  }
}
