import DragKitGTK

/// Something to do, a file to see to, or a project that holds more of them.
struct Todo: Codable, Transferable {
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
