import DragKitSampleGTK

/// The `GListModel` through which GTK shows one column. Nothing here is DragKit's.
@MainActor
final class TodoModel {
  /// A list of things to do, or the rows of a tree of them.
  let shown: OpaquePointer
  let isTree: Bool
  private let name: String
  private let store: OpaquePointer = g_list_store_new(g_object_get_type())
  private var todos: [Todo] = []

  init(named name: String, isTree: Bool) {
    self.name = name
    self.isTree = isTree
    shown =
      isTree ? gtk_tree_list_model_new(store, 0, 1, { item, _ in makeSteps(of: item) }, nil, nil) : store
  }

  subscript(row: Int) -> Todo {
    let item = g_list_model_get_item(shown, guint(row))
    defer { g_object_unref(item) }
    return isTree ? value(inTreeRow: OpaquePointer(item)) : value(heldBy: item)
  }

  /// Replaces the stretch of rows that differs.
  func show(_ new: [Todo]) {
    guard new != todos else { return }
    let head = zip(todos, new).prefix(while: ==).count
    let tail = zip(todos[head...].reversed(), new[head...].reversed()).prefix(while: ==).count
    replace(head..<todos.count - tail, in: store, with: new[head..<new.count - tail])
    todos = new
    report("\(name): \(outline(of: new))")
  }

  private func outline(of todos: [Todo]) -> String {
    todos.map { todo in todo.title + (todo.steps.map { " (\(outline(of: $0)))" } ?? "") }.joined(
      separator: ", ")
  }
}

/// Returns a new model of an item's steps, if it is a project.
private func makeSteps(of item: gpointer?) -> OpaquePointer? {
  guard let steps = (value(heldBy: item) as Todo).steps else { return nil }
  let store: OpaquePointer = g_list_store_new(g_object_get_type())
  replace(0..<0, in: store, with: steps[...])
  return store
}

private func replace(_ rows: Range<Int>, in store: OpaquePointer, with todos: ArraySlice<Todo>) {
  var items = todos.map { gpointer?(makeObject(holding: $0)) }
  g_list_store_splice(store, guint(rows.lowerBound), guint(rows.count), &items, guint(items.count))
  for item in items { g_object_unref(item) }
}
