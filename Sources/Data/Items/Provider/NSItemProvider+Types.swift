extension NSItemProvider {
  /// The types on offer, in the order registered, which should be best first.
  public var registeredContentTypes: [UTType] { representations.map(\.type) }

  /// The types whose original file a consumer may be given.
  public var registeredContentTypesForOpenInPlace: [UTType] { types(for: .openInPlace) }

  /// The identifiers of the types on offer, in the order registered.
  public var registeredTypeIdentifiers: [String] { registeredTypeIdentifiers(fileOptions: []) }

  /// Returns the identifiers of the types that were registered with these options.
  public func registeredTypeIdentifiers(fileOptions: NSItemProviderFileOptions = []) -> [String] {
    types(for: fileOptions).map(\.identifier)
  }

  /// Returns the types on offer that are `contentType` or descend from it.
  public func registeredContentTypes(conformingTo contentType: UTType) -> [UTType] {
    registeredContentTypes.filter { $0.conforms(to: contentType) }
  }

  /// Returns whether a type on offer is the given one or descends from it.
  public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
    hasRepresentationConforming(toTypeIdentifier: typeIdentifier)
  }

  /// Returns whether a type registered with these options is the given one or descends from it.
  public func hasRepresentationConforming(
    toTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = []
  ) -> Bool {
    types(for: fileOptions).contains { $0.conforms(to: UTType(unchecked: typeIdentifier)) }
  }

  /// Returns the earliest representation that can serve as `type`.
  package func representation(conformingTo type: UTType) -> Representation? {
    representations.first { $0.type.conforms(to: type) }
  }

  private func types(for options: NSItemProviderFileOptions) -> [UTType] {
    representations.filter { $0.opensInPlace || !options.contains(.openInPlace) }.map(\.type)
  }
}
