import DragKitSessions
import DragKitViews
import Foundation

/// A view with rows, as the two controllers see it. What differs between containers is how they make room for a drop.
///
/// A `SlidingContainer` has a GTK container or a stack draw its rows out of place. Tables and collections lay
/// themselves out again around a gap. Points and frames are in the view's coordinates.
@MainActor
package protocol RowContainer: AnyObject {
  /// The container reads from this what it is to show.
  var interaction: RowInteraction? { get set }
  var rows: any RowSequence { get }
  var geometry: any RowGeometry { get }
  /// The selected rows, in order.
  var selection: [IndexPath] { get }
  /// The rows that have views, among which are all those in sight.
  var shownPaths: [IndexPath] { get }
  var accentColor: UIColor { get }

  // MARK: Dragging

  var allowsDrags: Bool { get }
  /// Whether a Ctrl-click gathers a row, and does not select it.
  var gathersRows: Bool { get }

  /// Returns the row that a press at a point would lift.
  func rowToLift(at point: CGPoint) -> IndexPath?
  /// Returns where the handles of a row in sight are. One that is hidden has a null frame.
  func framesOfHandles(ofRowAt path: IndexPath) -> [CGRect]
  /// Returns a preview that lies over a row, if that is in sight.
  func preview(ofRowAt path: IndexPath) -> UITargetedDragPreview?
  /// Shows which rows are being dragged.
  func dragDidChange()

  // MARK: Dropping

  /// Returns whether the rows make way for a drop or light up. Otherwise the controller draws a mark.
  func showsWithRows(_ plan: DropPlan) -> Bool
  /// Returns where the gap or the mark goes, if that is in sight. A mark between rows has no thickness.
  func frame(of plan: DropPlan) -> CGRect?
  /// Shows the drop that is planned, and hides the rows that previews are landing on.
  func dropDidChange(animated: Bool)
  /// Is told that the plan is gone and the app is about to change its rows, which should then start from where they are.
  func dropWillBePerformed()

  // MARK: The keyboard

  var shownRows: [(cell: UIView, isSelected: Bool)] { get }
  /// The row that has the keyboard focus.
  var focusedPath: IndexPath? { get }

  /// Returns the view of a row in sight, or one that lies over it and has its name.
  func view(ofRowAt path: IndexPath) -> UIView?
  func name(ofSection section: Int) -> String?
  /// Gives a row the keyboard focus.
  func focus(rowAt path: IndexPath)
  /// Scrolls to a position that a plan is about to have, and returns where it is then.
  func reveal(_ position: KeyboardDropPosition, following plan: DropPlan) -> CGRect?
  /// These three are `RowNavigating`'s.
  func revealFocusedRow()
  func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool
  func moveFocusedRow(_ direction: Direction) -> Bool
}
