extension UTType {
  /// Creates the type of files with this extension, making up a dynamic one if none is declared.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    self.init(tag: filenameExtension, tagClass: .filenameExtension, conformingTo: supertype)
  }

  /// Creates the type with this MIME type, making up a dynamic one if none is declared.
  public init?(mimeType: String, conformingTo supertype: UTType = .data) {
    self.init(tag: mimeType, tagClass: .mimeType, conformingTo: supertype)
  }

  /// Creates the best type with this tag. Returns `nil` for an empty tag or an unknown class.
  public init?(tag: String, tagClass: UTTagClass, conformingTo supertype: UTType?) {
    guard let best = Self.types(tag: tag, tagClass: tagClass, conformingTo: supertype).first else {
      return nil
    }
    self = best
  }

  /// Returns the known types with this tag, best first, or else one dynamic type.
  public static func types(tag: String, tagClass: UTTagClass, conformingTo supertype: UTType?) -> [UTType] {
    guard let tag = TypeTag(tag, class: tagClass) else { return [] }
    let known = TypeRegistry.shared.types(with: tag)
    let fitting = known.filter { type in supertype.map(type.conforms(to:)) ?? true }
    guard fitting.isEmpty else { return fitting }
    return [UTType(unchecked: DynamicType(tag: tag, parent: supertype?.identifier).identifier)]
  }

  /// The type's file extensions and MIME types, the preferred one of each first.
  public var tags: [UTTagClass: [String]] {
    guard let declaration else { return [:] }
    let extensions = declaration.extensions + declaration.mimeTypes.flatMap(MIMEDatabase.extensions)
    return [.filenameExtension: extensions.uniqued(), .mimeType: declaration.mimeTypes]
      .filter { !$0.value.isEmpty }
  }

  /// The usual file extension for the type, without the dot.
  public var preferredFilenameExtension: String? { tags[.filenameExtension]?.first }

  /// The usual MIME type for the type.
  public var preferredMIMEType: String? { declaration?.mimeTypes.first }

  /// Returns the type that these bytes appear to have, or `nil` if they could be anything.
  package static func sniffed(from bytes: some Collection<UInt8>) -> UTType? {
    MIMEDatabase.mimeType(ofBytes: Array(bytes.prefix(4096))).flatMap { UTType(mimeType: $0) }
  }
}
