import DragKitSampleGTK

// How the rows look. Nothing here is DragKit's.

@MainActor func makeRow(for entry: Entry) -> Widget {
  let todo = entry.todo
  let symbol = todo.steps != nil ? "folder" : todo.file != nil ? "text-x-generic" : "object-select"
  let icon: Widget = gtk_image_new_from_icon_name("\(symbol)-symbolic")
  let title: Widget = gtk_label_new(todo.title)
  gtk_label_set_ellipsize(OpaquePointer(title), PANGO_ELLIPSIZE_MIDDLE)
  return makeBox(GTK_ORIENTATION_HORIZONTAL, margin: 8, [icon, title])
}

@MainActor func makeTreeRowFactory() -> OpaquePointer {
  let factory: OpaquePointer = gtk_signal_list_item_factory_new()
  connect(
    UnsafeMutableRawPointer(factory), "bind",
    withArgument: { item in
      let treeRow = OpaquePointer(gtk_list_item_get_item(item))
      let expander: Widget = gtk_tree_expander_new()
      gtk_tree_expander_set_list_row(OpaquePointer(expander), treeRow)
      gtk_tree_expander_set_child(OpaquePointer(expander), makeRow(for: value(inTreeRow: treeRow)))
      gtk_list_item_set_child(item, expander)
    })
  return factory
}

/// Gives a `GtkTreeListModel` a new reference to the model of an entry's steps.
@MainActor let stepsOfItem: GtkTreeListModelCreateModelFunc = { item, _ in
  let entry: Entry = value(heldBy: item)
  return entry.steps.map { OpaquePointer(g_object_ref(UnsafeMutableRawPointer($0.model))) }
}

/// Returns a list under its heading, in a scroller.
@MainActor func makeColumn(_ heading: String, around list: Widget) -> Widget {
  let label: Widget = gtk_label_new(heading)
  gtk_widget_add_css_class(label, "heading")
  let scroller: Widget = gtk_scrolled_window_new()
  gtk_scrolled_window_set_has_frame(OpaquePointer(scroller), 1)
  gtk_scrolled_window_set_child(OpaquePointer(scroller), list)
  gtk_widget_set_vexpand(scroller, 1)
  return makeBox(GTK_ORIENTATION_VERTICAL, [label, scroller])
}
