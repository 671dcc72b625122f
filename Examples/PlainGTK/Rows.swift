import DragKitSampleGTK

// How the lists look. Nothing here is DragKit's.

/// Returns a `GtkListBox`, or for a tree a `GtkListView`.
@MainActor func makeList(showing model: TodoModel) -> Widget {
  guard !model.isTree else {
    return gtk_list_view_new(gtk_multi_selection_new(model.shown), makeTreeRowFactory())
  }
  let list: Widget = gtk_list_box_new()
  gtk_list_box_set_show_separators(OpaquePointer(list), 1)
  gtk_list_box_bind_model(
    OpaquePointer(list), model.shown, { item, _ in makeRow(for: value(heldBy: item)) }, nil, nil)
  return list
}

@MainActor private func makeRow(for todo: Todo) -> Widget {
  let symbol = todo.steps != nil ? "folder" : todo.file != nil ? "text-x-generic" : "object-select"
  let icon: Widget = gtk_image_new_from_icon_name("\(symbol)-symbolic")
  let title: Widget = gtk_label_new(todo.title)
  gtk_label_set_ellipsize(OpaquePointer(title), PANGO_ELLIPSIZE_MIDDLE)
  return makeBox(GTK_ORIENTATION_HORIZONTAL, margin: 8, [makeHandle(), icon, title])
}

@MainActor private func makeTreeRowFactory() -> OpaquePointer {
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

/// Returns a list under its heading, in a scroller.
@MainActor func makeColumn(_ column: Column, around list: Widget) -> Widget {
  let label: Widget = gtk_label_new(column.rawValue + (column.limit.map { " (at most \($0))" } ?? ""))
  gtk_widget_add_css_class(label, "heading")
  let scroller: Widget = gtk_scrolled_window_new()
  gtk_scrolled_window_set_has_frame(OpaquePointer(scroller), 1)
  gtk_scrolled_window_set_child(OpaquePointer(scroller), list)
  gtk_widget_set_vexpand(scroller, 1)
  return makeBox(GTK_ORIENTATION_VERTICAL, [label, scroller])
}

/// Returns a button that Ctrl+Z clicks too.
@MainActor func makeUndoButton(_ undo: @escaping () -> Void) -> Widget {
  let button: Widget = gtk_button_new_with_label("Undo")
  connect(button, "clicked", undo)
  let shortcuts: OpaquePointer = gtk_shortcut_controller_new()
  gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_GLOBAL)
  gtk_shortcut_controller_add_shortcut(
    shortcuts,
    gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>z"), gtk_signal_action_new("clicked")))
  gtk_widget_add_controller(button, shortcuts)
  return button
}
