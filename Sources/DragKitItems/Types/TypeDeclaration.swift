/// What is known of one type. The system's MIME database adds further extensions and aliases.
struct TypeDeclaration {
  let identifier: String
  var parents: [String]
  let extensions: [String]
  let mimeTypes: [String]

  init(_ identifier: String, _ parents: [String], extensions: [String] = [], mimeTypes: [String] = []) {
    self.identifier = identifier
    self.parents = parents
    self.extensions = extensions
    self.mimeTypes = mimeTypes
  }

  var isStandard: Bool { Self.standard.contains { $0.identifier == identifier } }

  /// The identifier of the built-in type for each MIME type, and for the database's main name of each.
  static let standardByMIMEType: [String: String] = {
    let listed = standard.flatMap { type in type.mimeTypes.map { ($0, type.identifier) } }
    let canonical = listed.map { (MIMEDatabase.canonical($0), $1) }
    return Dictionary(listed + canonical) { first, _ in first }
  }()
}
