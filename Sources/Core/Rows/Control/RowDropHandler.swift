import DragKitSessions
import Foundation

/// Decides what drops on a list do: the closures of `onMove` and its fellows, or a table's or a collection's delegate.
@MainActor
package protocol RowDropHandler: AnyObject {
  func canHandle(_ session: any UIDropSession) -> Bool
  func session(_ session: any UIDropSession, didReach event: DestinationEvent)
  /// Returns what the list can do with a session, as its rows are now.
  func offer(for session: any UIDropSession) -> any RowDropOffer
}

package enum DestinationEvent {
  case entered, exited, ended
}

/// What a list can do with one session. The controller makes one plan from it, and asks in the order given here.
@MainActor
package protocol RowDropOffer {
  /// The list's own rows in the session, in order, with any that would have to move with them.
  var movingPaths: [IndexPath] { get }
  /// The list's tree, if the app would be told of parents.
  var tree: (any RowTree)? { get }

  func request(at proposed: IndexPath?) -> DropRequest
  func takesDrop(inside path: IndexPath) -> Bool
  /// Returns the row nearest to one that the drop may go before.
  func nearestAllowedPath(to path: IndexPath) -> IndexPath
  func proposal(for plan: DropPlan) -> UIDropProposal
  /// Returns whether the arrow keys may take the drop to a position between rows.
  func allows(_ position: KeyboardDropPosition) -> Bool

  /// Makes the drop, and returns what says where its previews land.
  func perform(_ drop: PlannedDrop) -> (any RowLanding)?
}

/// A drop that is being made.
package struct PlannedDrop {
  package let plan: DropPlan
  /// What the handler last proposed for it.
  let operation: UIDropOperation
  /// Where its gap or its mark was.
  let frame: CGRect?
  /// Is to be called once the app has changed its model, with the row that the first item has become or gone into.
  package let didPlace: @MainActor (IndexPath?) -> Void
}
