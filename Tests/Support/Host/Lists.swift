import DragKit
import DragKitSampleGTK
import DragKitSystem

/// Rows named by their numbers in one of GTK's containers, in a scroller. Each change reports the first rows' order.
///
/// Rows are 40 points high, and in a grid also 100 wide. `ROWS` says how many there are. With `rtl` they run from the
/// right, with `band` they are selected by a rubber band, with `controls` each has a button and an entry, and with
/// `slow` a move keeps the app busy. With `whole` each change replaces all the rows. With `expanders` a list box's rows
/// have the parts of libadwaita's expander rows.
@MainActor final class NumberList {
  static let kinds = ["listbox", "listview", "columnview", "gridview", "flowbox", "box"]

  let container: Widget
  private let kind: String
  private let model: OpaquePointer = gtk_string_list_new(nil)
  private var names = (0..<(ProcessInfo.processInfo.environment["ROWS"].flatMap(Int.init) ?? 8)).map(
    String.init)

  init(_ kind: String) {
    addStyle("row, flowboxchild, gridview > child, cell { padding: 0; } columnview > header { opacity: 0; }")
    if CommandLine.arguments.contains("rtl") { gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL) }
    self.kind = kind
    container = Self.makeContainer(kind, showing: model)
    replace(0..<0, with: names)
    let list = UIView.adopting(container)
    list.onMove { [self] rows, destination in
      report("move \(Array(rows)) to \(destination)")
      if CommandLine.arguments.contains("slow") { Thread.sleep(forTimeInterval: 0.5) }
      change { $0.move(fromOffsets: rows, toOffset: destination) }
    }
    list.onInsert(of: String.self) { [self] index, texts in change { $0.insert(contentsOf: texts, at: index) }
    }
    if CommandLine.arguments.contains("tray") { list.draggableRows { [self] in names[$0] } }
  }

  /// Replaces only the stretch of rows that differs, as a careful app would.
  private func change(_ edit: (inout [String]) -> Void) {
    let old = names
    edit(&names)
    let isWhole = CommandLine.arguments.contains("whole")
    let head = isWhole ? 0 : zip(old, names).prefix(while: ==).count
    let tail = isWhole ? 0 : zip(old[head...].reversed(), names[head...].reversed()).prefix(while: ==).count
    replace(head..<old.count - tail, with: Array(names[head..<names.count - tail]))
    report("order: \(names.prefix(8).joined(separator: " "))")
  }

  private func replace(_ range: Range<Int>, with added: [String]) {
    let strings = added.map { UnsafePointer(strdup($0)) }
    gtk_string_list_splice(model, guint(range.lowerBound), guint(range.count), strings + [nil])
    for string in strings { free(UnsafeMutablePointer(mutating: string)) }
    guard kind == "box" else { return }
    while let child = gtk_widget_get_first_child(container) { gtk_box_remove(container.cast(), child) }
    for name in names { gtk_box_append(container.cast(), makeRow(name)) }
  }

  private static func makeContainer(_ kind: String, showing model: OpaquePointer) -> Widget {
    let selection: OpaquePointer = gtk_multi_selection_new(model)
    let hasBand: gboolean = CommandLine.arguments.contains("band") ? 1 : 0
    let rowForItem: GtkListBoxCreateWidgetFunc = { item, _ in
      let row = makeRow(forItem: item)
      return CommandLine.arguments.contains("expanders") ? makeExpander(headedBy: row) : row
    }
    switch kind {
    case "listbox":
      let box: Widget = gtk_list_box_new()
      gtk_list_box_bind_model(OpaquePointer(box), model, rowForItem, nil, nil)
      SignalHandler.connect("row-activated", of: box) { _ in report("activated") }
      return box
    case "flowbox":
      let box: Widget = gtk_flow_box_new()
      gtk_widget_set_valign(box, GTK_ALIGN_START)
      gtk_flow_box_set_max_children_per_line(OpaquePointer(box), 3)
      gtk_flow_box_set_homogeneous(OpaquePointer(box), 1)
      gtk_flow_box_bind_model(OpaquePointer(box), model, rowForItem, nil, nil)
      return box
    case "listview":
      let list: Widget = gtk_list_view_new(selection, makeFactory(makeRow(forItem:)))
      gtk_list_view_set_enable_rubberband(OpaquePointer(list), hasBand)
      SignalHandler.connect("selection-changed", of: UnsafeMutableRawPointer(selection)) { _ in
        report("selected \(gtk_bitset_get_size(gtk_selection_model_get_selection(selection)))")
      }
      return list
    case "gridview":
      let grid: Widget = gtk_grid_view_new(selection, makeFactory(makeRow(forItem:)))
      gtk_grid_view_set_max_columns(OpaquePointer(grid), 3)
      return grid
    case "columnview":
      let table: Widget = gtk_column_view_new(selection)
      let column = gtk_column_view_column_new("Number", makeFactory(makeRow(forItem:)))
      gtk_column_view_column_set_expand(column, 1)
      gtk_column_view_append_column(OpaquePointer(table), column)
      gtk_widget_set_size_request(gtk_widget_get_first_child(table), -1, 40)
      return table
    default:
      return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
    }
  }
}

private func makeRow(_ name: String) -> Widget {
  let row = makeBox(GTK_ORIENTATION_HORIZONTAL, [gtk_label_new("  Row \(name)  ")])
  gtk_widget_set_size_request(row, 100, 40)
  guard CommandLine.arguments.contains("controls") else { return row }
  let button: Widget = gtk_button_new_with_label("Button")
  let entry: Widget = gtk_entry_new()
  gtk_editable_set_text(OpaquePointer(entry), "some words here")
  gtk_widget_set_size_request(gtk_widget_get_first_child(row), 100, -1)
  gtk_widget_set_size_request(button, 100, -1)
  SignalHandler.connect("clicked", of: button) { _ in report("clicked \(name)") }
  SignalHandler.connect("changed", of: entry) { _ in
    report("entry: [\(String(cString: gtk_editable_get_text(OpaquePointer(entry))))]")
  }
  for control in [button, entry] { gtk_box_append(row.cast(), control) }
  return row
}

private func makeRow(forItem item: UnsafeMutableRawPointer?) -> Widget {
  makeRow(String(cString: gtk_string_object_get_string(OpaquePointer(item))))
}

private func makeExpander(headedBy contents: Widget) -> Widget {
  let (expander, list): (Widget, Widget) = (gtk_list_box_row_new(), gtk_list_box_new())
  gtk_list_box_append(OpaquePointer(list), contents)
  gtk_widget_add_css_class(gtk_widget_get_parent(contents), "header")
  gtk_list_box_row_set_child(expander.cast(), list)
  return expander
}

private func makeFactory(_ makeRow: @escaping (_ item: UnsafeMutableRawPointer?) -> Widget) -> OpaquePointer {
  let factory: OpaquePointer = gtk_signal_list_item_factory_new()
  SignalHandler.connect("bind", of: UnsafeMutableRawPointer(factory)) {
    let listItem = OpaquePointer($0.pointer(0))
    gtk_list_item_set_child(listItem, makeRow(gtk_list_item_get_item(listItem)))
  }
  return factory
}

func makeScroller(around child: Widget) -> Widget {
  let scroller: Widget = gtk_scrolled_window_new()
  gtk_scrolled_window_set_child(OpaquePointer(scroller), child)
  let adjustment: UnsafeMutablePointer<GtkAdjustment> = gtk_scrolled_window_get_vadjustment(
    OpaquePointer(scroller))
  SignalHandler.connect("value-changed", of: adjustment) { _ in
    let room = gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_page_size(adjustment)
    report(gtk_adjustment_get_value(adjustment) >= room ? "scrolled to the end" : "scrolled")
    report("offset \(gtk_adjustment_get_value(adjustment))")
  }
  return scroller
}

/// A list in a scroller as high as the window, above a label, both in another scroller.
@MainActor func makeNestedScrollers() -> Widget {
  let inner = makeScroller(around: NumberList("listbox").container)
  let label: Widget = gtk_label_new("No list")
  gtk_widget_set_size_request(inner, -1, 400)
  gtk_widget_set_size_request(label, -1, 40)
  UIView.adopting(label).onMove { _, _ in }
  return makeScroller(around: makeBox(GTK_ORIENTATION_VERTICAL, [inner, label]))
}
