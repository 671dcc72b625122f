import DragKitGTK
import DragKitSampleGTK

/// Lets the rows of a `GtkListBox` or a `GtkListView` be moved, and carries their values to the bin and other programs.
@MainActor func makeRowsDrag(in list: Widget, showing column: Column, of planner: Planner) {
  let view = UIView.adopting(list)
  view.accessibilityLabel = column.rawValue
  view.reorderable(collectionID: column) { row in planner[column, row].id }
  view.draggableRows { row in
    planner[column, row]
  } onRemove: { rows in
    planner.delete(rows.map { planner[column, $0].id })
  }
}

/// Has the planner hear of each move among the lists in a widget, and of the files and text that are dropped in them.
@MainActor func takeMoves(among lists: Widget, for planner: Planner) {
  let board = UIView.adopting(lists)
  board.reorderContainer(for: Todo.self, in: Column.self) { difference in
    planner.move(difference.sources, to: difference.destination)
  }
  board.dropDestination(for: Todo.self) { todos, session in
    planner.add(todos, at: session.reorderDestination(for: Todo.self, in: Column.self))
  }
  board.dropConfiguration { session in
    let column = session.reorderDestination(for: Todo.self, in: Column.self)?.collectionID ?? .later
    let moving =
      session.suggestedOperations == .copy ? nil : session.localSession?.draggedItemIDs(for: Todo.ID.self)
    let hasRoom = planner.hasRoom(for: session.itemsCount, in: column, without: moving ?? [])
    return DropConfiguration(operation: hasRoom ? .move : .forbidden)
  }
}

/// Returns the icon by which a row is lifted.
@MainActor func makeHandle() -> Widget {
  let handle: Widget = gtk_image_new_from_icon_name("list-drag-handle-symbolic")
  gtk_widget_set_cursor_from_name(handle, "grab")
  UIView.adopting(handle).dragHandle()
  return handle
}
