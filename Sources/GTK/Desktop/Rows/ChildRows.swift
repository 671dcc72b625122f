internal import DragKitCGTK

/// The rows of a container that has a widget for each: a `GtkListBox`, a `GtkFlowBox` or a `GtkBox`.
final class ChildRows: RowWidgets {
  private enum Kind {
    case listBox, flowBox, box
  }

  private let kind: Kind
  private let container: () -> Widget?

  init?(of container: @escaping () -> Widget?) {
    let kinds: [(GType, Kind)] = [
      (gtk_list_box_get_type(), .listBox), (gtk_flow_box_get_type(), .flowBox), (gtk_box_get_type(), .box),
    ]
    guard let (_, kind) = kinds.first(where: { container()?.object.isInstance(of: $0.0) == true }) else {
      return nil
    }
    self.kind = kind
    self.container = container
  }

  var parent: Widget? { container() }
  var count: Int { widgets.count }
  var tree: (any RowTree)? { nil }
  var rows: [(index: Int, widget: Widget)] { widgets.enumerated().map { ($0, $1) } }
  var takesFocus: Bool { kind != .box }

  var flow: RowFlow {
    // A flow box's orientation is that of its lines, not the way in which they follow one another.
    let isHorizontal = kind == .flowBox ? parent?.isHorizontal == false : parent?.isHorizontal == true
    return RowFlow(
      isHorizontal: isHorizontal, wraps: kind == .flowBox, isRightToLeft: parent?.isRightToLeft == true)
  }

  var selection: [Int] {
    let isSelected: (Widget) -> Bool =
      switch kind {
      case .listBox: { gtk_list_box_row_is_selected($0.object.cast()) != 0 }
      case .flowBox: { gtk_flow_box_child_is_selected($0.object.cast()) != 0 }
      case .box: { _ in false }
      }
    return rows.filter { isSelected($0.widget) && $0.widget.takesRoom }.map(\.index)
  }

  var hasRubberBand: Bool {
    kind == .flowBox
      && parent.map { gtk_flow_box_get_selection_mode($0.object.opaque) } == GTK_SELECTION_MULTIPLE
  }

  func isHidden(row: Int) -> Bool {
    let box = parent?.object.opaque
    let found: Widget? =
      switch kind {
      case .listBox: box.flatMap { Widget(retaining: gtk_list_box_get_row_at_index($0, Int32(row))) }
      case .flowBox: box.flatMap { Widget(retaining: gtk_flow_box_get_child_at_index($0, Int32(row))) }
      case .box: widget(ofRow: row)
      }
    return found?.takesRoom != true
  }

  func bringIntoLayout(row _: Int) {}

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let all = widgets
    let followed = rows.map { (row: all[$0], content: content(of: all[$0])) }
    return { [self] in
      let places = Dictionary(uniqueKeysWithValues: self.rows.map { ($0.widget, $0.index) })
      // Some toolkits put the same contents in new rows at every update.
      let current = followed.compactMap { places[$0.row] == nil ? $0.content?.parent : $0.row }
      let found = current.filter(\.takesRoom).compactMap { places[$0] }
      return found.count == followed.count ? found : nil
    }
  }

  private func content(of row: Widget) -> Widget? { kind == .box ? nil : row.children.first }

  /// A sorted box has its rows in an order other than that of its children, among which are also its headers.
  private var widgets: [Widget] {
    guard let parent else { return [] }
    let box = parent.object.opaque
    return switch kind {
    case .listBox: Self.all { gtk_list_box_get_row_at_index(box, $0) }
    case .flowBox: Self.all { gtk_flow_box_get_child_at_index(box, $0) }
    case .box: parent.children.filter { !$0.object.isInstance(of: gtk_native_get_type()) }
    }
  }

  private static func all<Row>(_ row: (Int32) -> UnsafeMutablePointer<Row>?) -> [Widget] {
    var widgets: [Widget] = []
    while let widget = Widget(retaining: row(Int32(widgets.count))) { widgets.append(widget) }
    return widgets
  }
}
