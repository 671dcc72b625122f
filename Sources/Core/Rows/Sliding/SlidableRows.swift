import DragKitSessions
import DragKitViews
import Foundation

/// A view whose rows the row calls can work on: an adopted widget, or a stack view.
@MainActor
package protocol SlidableRowsProviding: UIView {
  /// Returns `nil` if the view has no rows after all.
  func makeSlidableRows() -> (any SlidableRows)?
}

/// The rows of a container that lays them out by itself: a GTK list, or a stack view.
///
/// A drag never changes the rows. It only has some drawn elsewhere, or fainter.
@MainActor
package protocol SlidableRows: RowSequence {
  var flow: RowFlow { get }
  /// The rows in sight, in order, where the container has put them.
  var visibleRows: [PlacedRow] { get }
  var selection: [Int] { get }
  var accentColor: UIColor { get }
  /// Whether the rows take the keyboard focus themselves. Otherwise DragKit draws a ring on one.
  var takesFocus: Bool { get }
  /// The row that has that focus.
  var focusedRow: Int? { get }
  /// Is called after each layout, for as long as it is set.
  var onLayout: (() -> Void)? { get set }

  /// Returns the view of a row in sight, or one that lies over it and has its name.
  func view(ofRow row: Int) -> UIView?
  /// Returns where the handles of a row in sight are. One that is hidden has a null frame.
  func framesOfHandles(ofRow row: Int) -> [CGRect]
  /// Returns a picture of a row in sight.
  func picture(ofRow row: Int) -> (view: UIView, setting: ForeignSetting)?
  /// Draws each row as it is told, and any other as the container has it. `isHovered` says whether a drag is over it.
  func show(_ poses: [Int: RowPose], animated: Bool, isHovered: Bool)
  /// Sees to it that the last row can slide on by a distance and cover nothing, and returns whether it can.
  /// A distance of zero gives that room back.
  func makeRoom(for distance: CGFloat) -> Bool
  /// Scrolls as little as brings a row into sight.
  func reveal(row: Int)
  func focus(row: Int)
}

/// How a container's rows follow one another.
package struct RowFlow: Equatable {
  /// Whether each line is beside the one before, and not below it.
  package var isHorizontal: Bool
  /// Whether a line can hold several rows.
  package var wraps: Bool
  package var isRightToLeft: Bool

  package init(isHorizontal: Bool = false, wraps: Bool = false, isRightToLeft: Bool = false) {
    self.isHorizontal = isHorizontal
    self.wraps = wraps
    self.isRightToLeft = isRightToLeft
  }
}

/// A row, and its frame in the list's coordinates.
package struct PlacedRow: Equatable {
  package let index: Int
  package let frame: CGRect

  package init(_ index: Int, at frame: CGRect) {
    self.index = index
    self.frame = frame
  }
}

/// How a row is drawn during a drag.
package struct RowPose: Equatable {
  /// How rows slide to a new pose.
  package static let timing = Timing(duration: 0.25, curve: .easeOut)

  package var offset = CGPoint.zero
  package var opacity: CGFloat = 1

  package init() {}
}
