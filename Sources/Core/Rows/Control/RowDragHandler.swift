import DragKitSessions
import Foundation

/// Decides what a list's rows carry: the closures of `onMove` and its fellows, or a table's or a collection's delegate.
@MainActor
package protocol RowDragHandler: AnyObject {
  /// Whether there is anything to drag, as far as that is known without asking the app.
  var canDrag: Bool { get }

  /// Returns the items that begin a session: those of the pressed row, and of a selection that it is in.
  func items(beginning session: any UIDragSession, at pressed: IndexPath, selection: [IndexPath])
    -> [UIDragItem]
  /// Returns the items with which a row joins a session.
  func items(joining session: any UIDragSession, at path: IndexPath, point: CGPoint) -> [UIDragItem]
  /// Returns where the rows of a session's items are now, as far as they are still in the list.
  func rows(in session: any UIDragSession) -> LiftedRows
  /// Is told which of the rows that are being lifted get a card.
  func willPreview(_ rows: [LiftedRow])

  func allowsMove(_ session: any UIDragSession) -> Bool
  func isRestrictedToApp(_ session: any UIDragSession) -> Bool
  func session(_ session: any UIDragSession, didReach event: SourceEvent)
}

extension RowDragHandler {
  package func willPreview(_: [LiftedRow]) {}
}

package typealias LiftedRow = (item: UIDragItem, path: IndexPath)

package enum SourceEvent {
  /// The rows have begun to move.
  case began
  /// A session that began has been dropped or cancelled.
  case ended
  /// Nothing more will be asked of the session, whether or not it began.
  case over
}
