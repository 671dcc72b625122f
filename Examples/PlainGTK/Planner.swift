import DragKitGTK

enum Column: String, CaseIterable {
  case today = "Today"
  case later = "Later"
  case projects = "Projects"

  /// How many things to do the column holds.
  var limit: Int? { self == .today ? 5 : nil }
}

/// The things to do, and every change of them so that it can be undone.
@MainActor
final class Planner {
  typealias Destination = ReorderDifference<Todo.ID, Column>.Destination

  private var models: [Column: TodoModel] = [:]
  private var history: [[Column: [Todo]]] = []
  private var columns: [Column: [Todo]] { didSet { show() } }

  init(_ columns: [Column: [Todo]]) {
    self.columns = columns
    show()
  }

  /// Returns what GTK shows a column through.
  func model(of column: Column) -> TodoModel {
    let model = models[column] ?? TodoModel(named: column.rawValue, isTree: column == .projects)
    models[column] = model
    return model
  }

  subscript(column: Column, row: Int) -> Todo { model(of: column)[row] }

  /// Returns whether a column can take more things to do, once those that are moving have left it.
  func hasRoom(for count: Int, in column: Column, without moving: [Todo.ID]) -> Bool {
    columns[column, default: []].count { !moving.contains($0.id) } + count <= column.limit ?? .max
  }

  func move(_ ids: [Todo.ID], to destination: Destination) {
    change { columns in
      let moving = Column.allCases.flatMap { columns[$0]?.take(ids) ?? [] }
      columns.insert(ids.flatMap { id in moving.filter { $0.id == id } }, at: destination)
    }
  }

  /// With no destination, they are left for later.
  func add(_ todos: [Todo], at destination: Destination?) {
    change { $0.insert(todos, at: destination ?? Destination(position: .end, collectionID: .later)) }
  }

  func delete(_ ids: [Todo.ID]) {
    change { columns in for column in Column.allCases { _ = columns[column]?.take(ids) } }
  }

  func undo() { columns = history.popLast() ?? columns }

  private func change(_ edit: (inout [Column: [Todo]]) -> Void) {
    history.append(columns)
    edit(&columns)
  }

  private func show() {
    for column in Column.allCases { model(of: column).show(columns[column] ?? []) }
  }
}

extension [Column: [Todo]] {
  fileprivate mutating func insert(_ todos: [Todo], at place: Planner.Destination) {
    self[place.collectionID, default: []].insert(todos, at: place.position, in: place.parentID)
  }
}
