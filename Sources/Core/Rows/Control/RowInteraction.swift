import DragKitSessions
import DragKitViews
import Foundation

/// What makes a view a list whose rows can be dragged and dropped on. It lasts as long as the view's interactions do.
///
///     press ─▶ RowDragController ─▶ RowDragHandler      which items a row gives
///     hover ─▶ RowDropController ─▶ RowDropHandler      what a drop would do
///                                ├▶ DropPlanner         where it would go
///                                └▶ RowContainer        making room for it
///
/// The handlers are the app's `RowClosures`, or else a table's or a collection's delegates.
package final class RowInteraction: NSObject, UIInteraction {
  package private(set) weak var view: UIView?
  package let dragging: RowDragController
  package let dropping: RowDropController
  let container: any RowContainer
  private(set) var knownClosures: RowClosures?

  package init(
    _ container: any RowContainer, dragHandler: (any RowDragHandler)? = nil,
    dropHandler: (any RowDropHandler)? = nil
  ) {
    self.container = container
    dragging = RowDragController(for: container, handler: dragHandler)
    dropping = RowDropController(for: container, handler: dropHandler, dragging: dragging)
    super.init()
    container.interaction = self
  }

  package func willMove(to _: UIView?) {}

  package func didMove(to view: UIView?) {
    self.view = view
    view?.addInteraction(dragging.interaction)
    view?.addInteraction(dropping.interaction)
  }

  /// The app's closures. From their first use they take the place of any delegates.
  var closures: RowClosures {
    if let knownClosures { return knownClosures }
    let closures = RowClosures(for: container.rows, in: view)
    knownClosures = closures
    dragging.handler = closures
    dropping.handler = closures
    view?.addInteraction(TreeSpring(following: dropping))
    return closures
  }

  /// Is called by the container whenever its rows may have changed.
  package func cancelDragsOfLostRows() { knownClosures?.cancelDragsOfLostRows() }
}

extension RowInteraction: RowNavigating {
  package var shownRows: [(cell: UIView, isSelected: Bool)] { container.shownRows }

  package var focusedRow: UIView? {
    guard !dropping.isHovering, let path = container.focusedPath else { return nil }
    return container.view(ofRowAt: path)
  }

  package func revealFocusedRow() { container.revealFocusedRow() }

  package func chooseFocusedRow(modifiers: UIKeyModifierFlags) -> Bool {
    container.chooseFocusedRow(modifiers: modifiers)
  }

  package func moveFocusedRow(_ direction: Direction) -> Bool { container.moveFocusedRow(direction) }
  package func steerDrop(_ step: RowStep?) -> CGPoint? { dropping.steer(step) }
  package func describeDrop(in announcement: inout DragAnnouncement) { dropping.describe(in: &announcement) }
  package func focusNextDrop() { dropping.movesFocus = true }
}
