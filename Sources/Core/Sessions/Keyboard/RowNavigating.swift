import DragKitViews
import Foundation

/// What the keyboard and screen readers need of a list's rows. Points are in the list's coordinates.
@MainActor
package protocol RowNavigating: RowFocusing {
  /// The views of the rows in sight, in order.
  var shownRows: [(cell: UIView, isSelected: Bool)] { get }

  /// Scrolls to the focused row, choosing the first in sight if there is none.
  func revealFocusedRow()
  /// Does what a click on that row does, and returns whether that is anything.
  func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool
  /// Goes to the next row that way, unless the list handles arrow keys itself. Returns whether it did.
  func moveFocusedRow(_ direction: Direction) -> Bool

  /// Fixes the place of a drop, one step on or where it is, and scrolls there. Returns `nil` at the end.
  func steerDrop(_ step: RowStep?) -> CGPoint?
  /// Says where a drop would go.
  func describeDrop(in announcement: inout DragAnnouncement)
  /// Has the first row of the drop that is about to be made take the focus.
  func focusNextDrop()
}

extension UIView {
  /// Is `nil` unless the view is a list.
  package var rowNavigator: (any RowNavigating)? { rowFocus as? any RowNavigating }
}
