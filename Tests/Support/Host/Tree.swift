import DragKit
import DragKitSampleGTK
import DragKitSystem

/// A tree of `a`, the open folder `F` with `f1` and `f2`, the closed folder `G` with `g1`, and `ROWS` more leaves.
/// It reports each move, and changes nothing.
@MainActor func makeTree() -> Widget {
  let leaves = (0..<(ProcessInfo.processInfo.environment["ROWS"].flatMap(Int.init) ?? 1)).map { "z\($0)" }
  let children: GtkTreeListModelCreateModelFunc = { item, _ in
    let name = String(cString: gtk_string_object_get_string(OpaquePointer(item)))
    return ["F": ["f1", "f2"], "G": ["g1"]][name].map(makeStrings)
  }
  let tree: OpaquePointer = gtk_tree_list_model_new(
    makeStrings(["a", "F", "G"] + leaves), 0, 0, children, nil, nil)
  gtk_tree_list_row_set_expanded(gtk_tree_list_model_get_row(tree, 1), 1)
  SignalHandler.connect("items-changed", of: UnsafeMutableRawPointer(tree)) { _ in report("expanded") }

  addStyle("row { padding: 0; }")
  let list: Widget = gtk_list_view_new(gtk_multi_selection_new(tree), makeExpanderFactory())
  UIView.adopting(list)
    .onMove { rows, parent, index in report("move \(rows.map(Array.init)) into \(Array(parent)) at \(index)")
    }
    .onInsert(of: String.self) { parent, index, texts in
      report("insert \(texts[0]) into \(Array(parent)) at \(index)")
    }
  return makeScroller(around: list)
}

/// An expander has its row's focus, so it must outlast a binding.
private func makeExpanderFactory() -> OpaquePointer {
  let factory: OpaquePointer = gtk_signal_list_item_factory_new()
  SignalHandler.connect("setup", of: UnsafeMutableRawPointer(factory)) {
    let expander: Widget = gtk_tree_expander_new()
    gtk_widget_set_size_request(expander, -1, 40)
    gtk_list_item_set_child(OpaquePointer($0.pointer(0)), expander)
  }
  SignalHandler.connect("bind", of: UnsafeMutableRawPointer(factory)) {
    let listItem = OpaquePointer($0.pointer(0))
    let expander = OpaquePointer(gtk_list_item_get_child(listItem))
    let row = OpaquePointer(gtk_list_item_get_item(listItem))
    let name = gtk_string_object_get_string(OpaquePointer(gtk_tree_list_row_get_item(row)))
    gtk_tree_expander_set_list_row(expander, row)
    gtk_tree_expander_set_child(expander, gtk_label_new(name))
  }
  return factory
}

private func makeStrings(_ strings: [String]) -> OpaquePointer {
  let list: OpaquePointer = gtk_string_list_new(nil)
  for string in strings { gtk_string_list_append(list, string) }
  return list
}
