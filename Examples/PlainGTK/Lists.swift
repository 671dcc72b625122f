import DragKitGTK
import DragKitSampleGTK

/// Returns a `GtkListBox` whose rows reorder, move to the other lists, and make room for files and text.
@MainActor func makeList(showing store: TodoStore) -> Widget {
  let list: Widget = gtk_list_box_new()
  gtk_list_box_set_show_separators(OpaquePointer(list), 1)
  gtk_list_box_bind_model(
    OpaquePointer(list), store.model, { item, _ in makeRow(for: value(heldBy: item)) }, nil, nil)

  let view = UIView.adopting(list)
  view.accessibilityLabel = store.name
  view.onMove { rows, destination in
    store.move(rows.map { store.entries[$0] }, to: destination)
  }
  view.onInsert(of: Todo.self) { index, todos in
    store.insert(todos.map(Entry.init), at: index)
  }
  view.draggableRows { row in
    store.entries[row].todo
  } onRemove: { rows in
    for row in rows.reversed() { store.entries[row].remove() }
  }
  return list
}

/// Returns a `GtkListView` of projects, among and into which the same things can be dropped.
@MainActor func makeTree(showing root: TodoStore) -> Widget {
  let tree: OpaquePointer = gtk_tree_list_model_new(root.model, 0, 1, stepsOfItem, nil, nil)
  let list: Widget = gtk_list_view_new(gtk_multi_selection_new(tree), makeTreeRowFactory())
  func entry(inRow row: Int) -> Entry {
    let treeRow = gtk_tree_list_model_get_row(tree, guint(row))
    defer { g_object_unref(UnsafeMutableRawPointer(treeRow)) }
    return value(inTreeRow: treeRow)
  }

  let view = UIView.adopting(list)
  view.accessibilityLabel = root.name
  view.onMove { paths, parent, index in
    let moving = paths.map { root.descendant(at: $0.dropLast()).entries[$0[$0.count - 1]] }
    root.descendant(at: parent).move(moving, to: index)
  }
  view.onInsert(of: Todo.self) { parent, index, todos in
    root.descendant(at: parent).insert(todos.map(Entry.init), at: index)
  }
  view.draggableRows { row in
    entry(inRow: row).todo
  } onRemove: { rows in
    for entry in rows.map(entry) { entry.remove() }
  }
  return list
}
