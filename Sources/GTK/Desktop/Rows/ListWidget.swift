internal import DragKitCGTK
import DragKitRows
import DragKitSystem

/// What differs between GTK's containers: how their rows are found, counted, selected and followed.
@MainActor
protocol ListWidget: AnyObject {
  var count: Int { get }
  var tree: (any RowTree)? { get }
  /// The widget whose children the rows are.
  var parent: Widget? { get }
  /// The rows that have a widget, in order. Some may be hidden.
  var rows: [(index: Int, widget: Widget)] { get }
  /// Those of them that take room.
  var laidOutRows: [(index: Int, widget: Widget)] { get }
  var flow: RowFlow { get }
  var selection: [Int] { get }
  /// Whether a drag from a row that is not selected is the container's own, to select with.
  var hasRubberBand: Bool { get }
  var takesFocus: Bool { get }
  var isHidden: (_ row: Int) -> Bool { get }

  func follow(_ rows: [Int]) -> () -> [Int]?
  /// Scrolls to a row that the container does not lay out while it is out of sight.
  func bringIntoLayout(row: Int)
}

extension ListWidget {
  var laidOutRows: [(index: Int, widget: Widget)] { rows.filter(\.widget.takesRoom) }

  func widget(ofRow index: Int) -> Widget? { rows.first { $0.index == index }?.widget }
}

extension Widget {
  var isHorizontal: Bool {
    guard let orientable = object.as(GtkOrientable.self) else { return false }
    return gtk_orientable_get_orientation(orientable.gtkOrientable) == GTK_ORIENTATION_HORIZONTAL
  }
}

private enum GtkOrientable: OpaqueClass { static let type = gtk_orientable_get_type() }
extension Object<GtkOrientable> { fileprivate var gtkOrientable: OpaquePointer { OpaquePointer(raw) } }
