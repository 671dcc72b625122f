import DragKitSystem
import Foundation

/// A file extension or a MIME type, in the one spelling that look-ups use.
enum TypeTag: Hashable {
  case filenameExtension(String)
  case mimeType(String)

  init?(_ text: String, class tagClass: UTTagClass) {
    let isPlain = text.utf8.allSatisfy { $0.isUnreservedInURL || $0 == UInt8(ascii: "/") }
    let tag = isPlain ? text.folded : text.lowercased().filter { !$0.isWhitespace && $0 != "\"" }
    guard !tag.isEmpty, isPlain || !tag.contains(DynamicType.separator) else { return nil }
    switch tagClass {
    case .filenameExtension where !tag.utf8.contains(UInt8(ascii: "/")): self = .filenameExtension(tag)
    case .mimeType: self = .mimeType(tag)
    default: return nil
    }
  }

  /// The types that the built-in tables, the program or the system's database give this tag, best first.
  var knownIdentifiers: [String] {
    switch self {
    case .filenameExtension(let name):
      let builtIn = TypeDeclaration.builtIn.filter { $0.has(self) }.map(\.identifier)
      let own = TypeRegistry.shared.ownIdentifiers(with: self)
      let fromSystem = MIMEDatabase.mimeTypes(forExtension: name).flatMap(Self.identifiers(forMIMEType:))
      return (builtIn + own + fromSystem).uniqued()
    case .mimeType(let name):
      return Self.identifiers(forMIMEType: name)
    }
  }

  private static func identifiers(forMIMEType name: String) -> [String] {
    let bare = String(name.prefix { $0 != ";" })
    let canonical = MIMEDatabase.canonical(bare)
    let names = [name, bare, canonical].uniqued()
    let builtIn = names.compactMap { TypeDeclaration.builtInByMIMEType[$0] }.prefix(1)
    let own = names.flatMap { TypeRegistry.shared.ownIdentifiers(with: .mimeType($0)) }
    let declared = (builtIn + own).uniqued()
    return declared.isEmpty ? [DynamicType(tag: .mimeType(canonical), parent: nil).identifier] : declared
  }
}
