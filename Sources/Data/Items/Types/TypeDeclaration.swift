/// What is known of one type. The system's MIME database adds further extensions and aliases.
struct TypeDeclaration {
  let identifier: String
  var parents: [String]
  var extensions: [String]
  var mimeTypes: [String]

  init(_ identifier: String, _ parents: [String], extensions: [String] = [], mimeTypes: [String] = []) {
    self.identifier = identifier
    self.parents = parents
    self.extensions = extensions
    self.mimeTypes = mimeTypes
  }

  /// The identifier of the built-in type for each MIME type, and for the database's main name of each.
  static let builtInByMIMEType: [String: String] = {
    let listed = builtIn.flatMap { type in type.mimeTypes.map { ($0, type.identifier) } }
    let canonical = listed.map { (MIMEDatabase.canonical($0), $1) }
    return Dictionary(listed + canonical) { first, _ in first }
  }()

  private static let builtInIdentifiers = Set(builtIn.map(\.identifier))

  var isBuiltIn: Bool { Self.builtInIdentifiers.contains(identifier) }

  func has(_ tag: TypeTag) -> Bool {
    switch tag {
    case .filenameExtension(let name): extensions.contains(name)
    case .mimeType(let name): mimeTypes.contains { $0 == name || MIMEDatabase.canonical($0) == name }
    }
  }

  mutating func add(_ tag: TypeTag) {
    switch tag {
    case .filenameExtension(let name): extensions = (extensions + [name]).uniqued()
    case .mimeType(let name): mimeTypes = (mimeTypes + [name]).uniqued()
    }
  }
}
