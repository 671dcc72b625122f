internal import DragKitCGTK
import DragKitRows
import DragKitSystem
import Foundation

/// What differs between GTK's containers: how their rows are found, counted, selected and followed.
@MainActor
protocol ListWidget: AnyObject {
  var count: Int { get }
  var tree: (any RowTree)? { get }
  /// The widget whose children the rows are.
  var parent: Widget? { get }
  /// The rows that have a widget, in order. Some may be hidden.
  var rows: [(index: Int, widget: Widget)] { get }
  /// Goes up whenever the rows change. It is `nil` if the container does not always say.
  var revision: Int? { get }
  var flow: RowFlow { get }
  var selection: [Int] { get }
  /// Whether a drag from a row that is not selected is the container's own, to select with.
  var hasRubberBand: Bool { get }
  var takesFocus: Bool { get }
  var isHidden: (_ row: Int) -> Bool { get }

  func widget(ofRow index: Int) -> Widget?
  /// Returns the rows that take room and may reach into an area, in order. `frame` says where a row is.
  func rows(near area: CGRect, frame: (Widget) -> CGRect) -> [(index: Int, widget: Widget)]
  func follow(_ rows: [Int]) -> () -> [Int]?
  /// Scrolls to a row that the container does not lay out while it is out of sight.
  func bringIntoLayout(row: Int)
}

extension Widget {
  var isHorizontal: Bool {
    guard let orientable = object.as(GtkOrientable.self) else { return false }
    return gtk_orientable_get_orientation(orientable.gtkOrientable) == GTK_ORIENTATION_HORIZONTAL
  }
}

private enum GtkOrientable: OpaqueClass { static let type = gtk_orientable_get_type() }
extension Object<GtkOrientable> { fileprivate var gtkOrientable: OpaquePointer { OpaquePointer(raw) } }
