internal import DragKitCGTK
import DragKitRows
import DragKitSystem
import DragKitViews
import Foundation

extension Widget {
  /// Whether a drag within the widget means something to it, as in text or on a slider.
  var usesDrags: Bool {
    let types = [gtk_text_get_type(), gtk_text_view_get_type(), gtk_range_get_type(), gtk_switch_get_type()]
    return types.contains(where: object.isInstance)
  }

  /// The handles in this row. Those in a list within it are the handles of that list's rows.
  var dragHandles: [Widget] {
    let view = Subclass.owner(WidgetView.self, of: pointer)
    if view?.hasInteraction(DragHandle.self) == true { return [self] }
    return view?.isList == true ? [] : children.flatMap(\.dragHandles)
  }

  /// The words of the first few labels inside the widget.
  var shownText: String? {
    if let label = object.as(GtkLabel.self) { return String(cString: gtk_label_get_text(label.gtkLabel)) }
    let parts = children.filter(\.takesRoom).compactMap(\.shownText).filter { !$0.isEmpty }
    return parts.isEmpty ? nil : parts.prefix(4).joined(separator: ", ")
  }
}

private enum GtkLabel: OpaqueClass { static let type = gtk_label_get_type() }
extension Object<GtkLabel> { fileprivate var gtkLabel: OpaquePointer { OpaquePointer(raw) } }
