import DragKitSessions
import DragKitViews

/// A drag over our windows, as the router sees it: one of our own, or another program's.
@MainActor
package protocol HoveringDrag: AnyObject {
  /// What a drop would do now.
  var operation: UIDropOperation { get }
  /// Returns whether anything at a position has an interest in the drag, or may when its items are known.
  func isWanted(at position: WindowPosition) -> Bool

  /// Moves over one of our windows, or off them all for `nil`.
  func move(to position: WindowPosition?)
  /// Lets go at a point that lies in each of these windows, the innermost first.
  func drop(among positions: [WindowPosition])
}

extension HoveringDrag {
  /// Returns the first position at which the drag is wanted.
  ///
  /// It always is in a window of our own, since there is nothing around it to leave the drag to.
  package func firstWanted(among positions: [WindowPosition]) -> WindowPosition? {
    positions.first { position in
      guard let host = position.window.host else { return false }
      return !host.isEmbedded || isWanted(at: position)
    }
  }
}

extension WindowPosition {
  @MainActor var mayTakeDrags: Bool { views.contains { $0.isDestination || $0.isSpringTarget } }

  /// Whether anything here may want to know what a drag's items are.
  @MainActor var mayLookAtDrags: Bool { mayTakeDrags || views.contains(where: \.watchesAnyDrag) }
}
