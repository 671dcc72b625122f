/// A file extension or a MIME type, in the one spelling that look-ups use.
enum TypeTag: Equatable {
  case filenameExtension(String)
  case mimeType(String)

  init?(_ text: String, class tagClass: UTTagClass) {
    let tag = text.lowercased().filter { !$0.isWhitespace && $0 != "\"" }
    guard !tag.isEmpty, !tag.contains(DynamicType.separator) else { return nil }
    switch tagClass {
    case .filenameExtension where !tag.contains("/"): self = .filenameExtension(tag)
    case .mimeType: self = .mimeType(tag)
    default: return nil
    }
  }

  /// The types that the built-in table or the system's database gives this tag, best first.
  var knownIdentifiers: [String] {
    switch self {
    case .filenameExtension(let name):
      let declared = TypeDeclaration.standard.filter { $0.extensions.contains(name) }.map(\.identifier)
      let fromSystem = MIMEDatabase.mimeTypes(forExtension: name).flatMap(Self.identifiers(forMIMEType:))
      return (declared + fromSystem).uniqued()
    case .mimeType(let name):
      return Self.identifiers(forMIMEType: name)
    }
  }

  private static func identifiers(forMIMEType name: String) -> [String] {
    let bare = String(name.prefix { $0 != ";" })
    let canonical = MIMEDatabase.canonical(bare)
    let declared = [name, bare, canonical].lazy.compactMap { TypeDeclaration.standardByMIMEType[$0] }
    return [declared.first ?? DynamicType(tag: .mimeType(canonical), parent: nil).identifier]
  }
}
