import DragKitGTK
import DragKitSampleGTK

/// A list of things to do, which GTK shows through a `GListStore`.
@MainActor
final class TodoStore {
  let name: String
  let model: OpaquePointer = g_list_store_new(g_object_get_type())
  private(set) var entries: [Entry] = []

  init(_ name: String, _ todos: [Todo]) {
    self.name = name
    insert(todos.map(Entry.init), at: 0)
  }

  func insert(_ added: [Entry], at index: Int) {
    entries.insert(contentsOf: added, at: index)
    for (offset, entry) in added.enumerated() {
      entry.store = self
      let item = makeObject(holding: entry)
      g_list_store_insert(model, guint(index + offset), item)
      g_object_unref(item)
    }
    reportContents()
  }

  /// Brings entries from anywhere to just before the one that is now at `index`.
  func move(_ moving: [Entry], to index: Int) {
    let staying = entries[..<index].count { entry in !moving.contains { $0 === entry } }
    for entry in moving { entry.remove() }
    insert(moving, at: staying)
  }

  /// Returns the store of a project below this one, or this one for an empty path.
  func descendant(at path: IndexPath) -> TodoStore {
    path.reduce(self) { store, index in store.entries[index].steps ?? store }
  }

  fileprivate func remove(_ entry: Entry) {
    guard let index = entries.firstIndex(where: { $0 === entry }) else { return }
    entries.remove(at: index)
    g_list_store_remove(model, guint(index))
    reportContents()
  }

  private func reportContents() {
    report("\(name): \(entries.map(\.todo.title).joined(separator: ", "))")
  }
}

/// A thing to do, in its place in a store.
@MainActor
final class Entry {
  let steps: TodoStore?
  fileprivate weak var store: TodoStore?
  private let original: Todo

  init(_ todo: Todo) {
    original = todo
    steps = todo.steps.map { TodoStore(todo.title, $0) }
  }

  var todo: Todo { Todo(title: original.title, file: original.file, steps: steps?.entries.map(\.todo)) }

  func remove() { store?.remove(self) }
}
