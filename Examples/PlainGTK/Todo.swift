import DragKitGTK

/// Something to do, a file to see to, or a project that holds more of them.
struct Todo: Identifiable, Equatable, Codable, Transferable {
  /// The identifier does not travel, so that a copy gets one of its own.
  private enum CodingKeys: CodingKey {
    case title, file, steps
  }

  var id = UUID()
  var title: String
  var file: URL?
  /// Is `nil` unless this is a project.
  var steps: [Todo]?

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "org.dragkit.sample.todo"))
    ProxyRepresentation(importing: { (file: URL) in Todo(title: file.lastPathComponent, file: file) })
    ProxyRepresentation(exporting: \.title, importing: { Todo(title: $0) })
  }
}

extension [Todo] {
  /// Takes things to do out, however deep in projects they are, and returns them.
  mutating func take(_ ids: [Todo.ID]) -> [Todo] {
    var taken = filter { ids.contains($0.id) }
    removeAll { ids.contains($0.id) }
    for index in indices { taken += self[index].steps?.take(ids) ?? [] }
    return taken
  }

  /// Puts things to do at a place here, or among the steps of a project.
  mutating func insert(_ todos: [Todo], at position: Planner.Destination.Position, in project: Todo.ID?) {
    guard let project else {
      return insert(contentsOf: todos, at: firstIndex { position == .before($0.id) } ?? endIndex)
    }
    for index in indices {
      let isProject = self[index].id == project
      self[index].steps?.insert(todos, at: position, in: isProject ? nil : project)
    }
  }
}
