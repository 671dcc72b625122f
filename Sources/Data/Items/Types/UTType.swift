/// A kind of data, placed in a hierarchy of more general kinds.
///
///     UTType.png.conforms(to: .image)               // true
///     UTType(filenameExtension: "jpg") == .jpeg     // true
///     UTType(mimeType: "image/x-xcf")?.isDynamic    // true, and it conforms to .image
///
/// Identifiers are compared without regard to letter case.
public struct UTType: Sendable {
  /// The string that names the type, such as `public.png`.
  public let identifier: String

  /// Creates the type with this identifier, or returns `nil` if none is known.
  public init?(_ identifier: String) {
    guard let declaration = UTType(unchecked: identifier).declaration else { return nil }
    self.identifier = declaration.identifier
  }

  /// Declares a type that this program owns. It conforms to `parentType`, or else to ``data``.
  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.identifier = TypeRegistry.shared.declare(identifier, parent: (parentType ?? .data).identifier)
  }

  /// Declares a type whose files have an extension, and which other programs know by a MIME type.
  ///
  ///     let recipe = UTType(
  ///       exportedAs: "com.example.recipe", conformingTo: .json,
  ///       filenameExtension: "recipe", mimeType: "application/x-recipe")
  ///
  /// This stands in for the declaration in an `Info.plist`, so make it before the first drag arrives.
  /// Declaring the type again adds further tags, and the first of each class stays the preferred one.
  ///
  /// - Parameters:
  ///   - identifier: The type's name. A built-in type keeps the tags that it has.
  ///   - parentType: What the type conforms to, or `nil` for ``data``.
  ///   - filenameExtension: The extension, without the dot.
  ///   - mimeType: The name under which the type's data goes to other programs and comes from them.
  public init(
    exportedAs identifier: String, conformingTo parentType: UTType? = nil, filenameExtension: String,
    mimeType: String
  ) {
    self.init(exportedAs: identifier, conformingTo: parentType)
    let tags = [TypeTag(filenameExtension, class: .filenameExtension), TypeTag(mimeType, class: .mimeType)]
    TypeRegistry.shared.add(tags.compactMap(\.self), to: identifier)
  }

  /// Declares a type that another program owns. A declaration that exists already is kept.
  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self = UTType(identifier) ?? UTType(exportedAs: identifier, conformingTo: parentType)
  }

  /// Declares a type with any number of parents and tags, as an `Info.plist` can.
  package static func declare(
    _ identifier: String, parents: [String], extensions: [String], mimeTypes: [String]
  ) {
    for parent in parents.isEmpty ? [UTType.data.identifier] : parents {
      _ = TypeRegistry.shared.declare(identifier, parent: parent)
    }
    let tags =
      extensions.map { TypeTag($0, class: .filenameExtension) }
      + mimeTypes.map { TypeTag($0, class: .mimeType) }
    TypeRegistry.shared.add(tags.compactMap(\.self), to: identifier)
  }

  /// Wraps an identifier that may be unknown. An unknown type conforms to itself alone.
  package init(unchecked identifier: String) { self.identifier = TypeRegistry.shared.resolve(identifier) }

  /// The identifier to send to another program, which may lack this type's declaration.
  ///
  /// For one of the app's own types it spells out the MIME type, from which the other works out what the type conforms
  /// to. One that has the declaration turns it back into this type.
  package var portableIdentifier: String {
    guard !isDynamic, let declaration, !declaration.isBuiltIn, let mimeType = declaration.mimeTypes.first
    else { return identifier }
    return DynamicType(tag: .mimeType(MIMEDatabase.canonical(mimeType)), parent: identifier).identifier
  }

  var declaration: TypeDeclaration? { TypeRegistry.shared.declaration(of: identifier) }

  /// Whether the type is built in or was declared by this program.
  public var isDeclared: Bool { !isDynamic && declaration != nil }

  /// Whether the type was made up for a tag that no declared type has.
  public var isDynamic: Bool { DynamicType.isNamed(by: identifier) }

  /// Whether the type is in the `public` domain.
  public var isPublic: Bool { identifier.hasPrefix("public.") }

  /// What the system's MIME database calls the type, in the user's language.
  public var localizedDescription: String? { preferredMIMEType.flatMap(MIMEDatabase.description) }

  /// Every type that this one conforms to, except itself.
  public var supertypes: Set<UTType> {
    Set(TypeRegistry.shared.lineage(of: identifier).compactMap(UTType.init)).subtracting([self])
  }

  /// Returns whether this type is `type` or descends from it.
  public func conforms(to type: UTType) -> Bool {
    identifier == type.identifier
      || TypeRegistry.shared.lineage(of: identifier).contains(type.identifier.folded)
  }

  /// Returns whether this type descends from `type`.
  public func isSubtype(of type: UTType) -> Bool { self != type && conforms(to: type) }

  /// Returns whether `type` descends from this type.
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }
}

extension UTType: Hashable {
  public static func == (lhs: UTType, rhs: UTType) -> Bool {
    lhs.identifier == rhs.identifier || lhs.identifier.folded == rhs.identifier.folded
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(identifier.folded) }
}

extension UTType: Codable {
  public init(from decoder: any Decoder) throws {
    self.init(unchecked: try decoder.singleValueContainer().decode(String.self))
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(identifier)
  }
}

extension UTType: CustomStringConvertible, CustomDebugStringConvertible {
  public var description: String { identifier }
  public var debugDescription: String { "UTType(\(identifier))" }
}

extension String {
  /// The text in lower case. Nearly every identifier is so already, and is then not copied.
  var folded: String {
    let isFolded = utf8.withContiguousStorageIfAvailable {
      $0.allSatisfy { $0 < 0x80 && !(0x41...0x5A).contains($0) }
    }
    return isFolded == true ? self : lowercased()
  }
}
