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

  /// Returns whether this is a row, or the part of it that has the focus when the row is chosen.
  func takesFocus(for row: Widget) -> Bool {
    // A libadwaita expander row has a list of its own for its header.
    let isHeader = isListBoxRow && gtk_widget_has_css_class(pointer, "header") != 0
    return self == row || object.isInstance(of: gtk_tree_expander_get_type()) || cssName == "cell"
      || isHeader && parent?.ancestry.first(where: \.isListBoxRow) == row
  }

  private var isListBoxRow: Bool { object.isInstance(of: GtkListBoxRow.type) }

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
