/// What a list tells the keyboard and screen readers of its rows. Points are in the list's coordinates.
@MainActor
package protocol RowContainer: AnyObject {
  /// The cells in sight, in order.
  var shownRows: [(cell: UIView, isSelected: Bool)] { get }
  /// The cell that keys act on, if it is in sight and no drag is over the list.
  var focusedRow: UIView? { get }

  /// Scrolls to the row that keys act on, choosing the first in sight if there is none.
  func revealFocusedRow()
  /// Does what a click on that row does, and returns whether that is anything.
  func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool
  /// Goes to the next row that way, unless the list handles arrow keys itself. Returns whether it did.
  func moveFocusedRow(_ direction: Direction) -> Bool

  /// Fixes the place of a drop, one step on or where it is, and scrolls there. Returns `nil` at the end.
  func aimDrop(_ direction: Direction?) -> CGPoint?
  /// Says where a drop would go.
  func describeDrop(in announcement: inout DragAnnouncement)
  /// Has keys act on the first row of the drop that is about to be made.
  func focusNextDrop()
}

/// The way that an arrow key points.
package struct Direction {
  /// 1 for down or right, and -1 for up or left.
  package private(set) var step: Int
  package let isVertical: Bool

  package init?(_ key: UIKeyboardHIDUsage) {
    switch key {
    case .keyboardUpArrow:
      step = -1
      isVertical = true
    case .keyboardDownArrow:
      step = 1
      isVertical = true
    case .keyboardLeftArrow:
      step = -1
      isVertical = false
    case .keyboardRightArrow:
      step = 1
      isVertical = false
    default: return nil
    }
  }

  package var reversed: Direction {
    var direction = self
    direction.step = -step
    return direction
  }

  /// A distance of one point that way.
  package var unit: CGPoint { isVertical ? CGPoint(x: 0, y: step) : CGPoint(x: step, y: 0) }
}
