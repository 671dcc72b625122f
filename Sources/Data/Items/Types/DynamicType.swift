/// A type that is nothing but a tag. Its identifier holds the tag, so it means the same in every process.
struct DynamicType {
  static let separator: Character = "|"
  private static let mimePrefix = "dyn.mime:"
  private static let extensionPrefix = "dyn.extension:"

  let tag: TypeTag
  let parent: String?

  init(tag: TypeTag, parent: String?) {
    self.tag = tag
    self.parent = parent == UTType.data.identifier ? nil : parent
  }

  static func isNamed(by identifier: String) -> Bool {
    identifier.utf8.first == UInt8(ascii: "d")
      && (identifier.hasPrefix(mimePrefix) || identifier.hasPrefix(extensionPrefix))
  }

  init?(identifier: String) {
    guard Self.isNamed(by: identifier) else { return nil }
    let parts = identifier.split(separator: Self.separator, maxSplits: 1).map(String.init)
    if parts[0].hasPrefix(Self.mimePrefix) {
      tag = .mimeType(String(parts[0].dropFirst(Self.mimePrefix.count)))
    } else {
      tag = .filenameExtension(String(parts[0].dropFirst(Self.extensionPrefix.count)))
    }
    parent = parts.dropFirst().first
  }

  var identifier: String {
    let name =
      switch tag {
      case .mimeType(let name): Self.mimePrefix + name
      case .filenameExtension(let name): Self.extensionPrefix + name
      }
    return parent.map { "\(name)\(Self.separator)\($0)" } ?? name
  }

  var declaration: TypeDeclaration {
    let parents = [parent ?? UTType.data.identifier]
    switch tag {
    case .filenameExtension(let name):
      return TypeDeclaration(identifier, parents, extensions: [name])
    case .mimeType(let name):
      return TypeDeclaration(identifier, parents + MIMEConformance.parents(of: name), mimeTypes: [name])
    }
  }
}
