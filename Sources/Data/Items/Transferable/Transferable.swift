/// A type that says how its values are dragged, copied and saved.
///
///     struct Note: Codable, Transferable {
///       var text: String
///
///       static var transferRepresentation: some TransferRepresentation {
///         CodableRepresentation(contentType: UTType(exportedAs: "com.example.note"))
///         ProxyRepresentation(exporting: \.text)
///       }
///     }
@preconcurrency
public protocol Transferable: Sendable {
  /// The type of ``transferRepresentation``, which the compiler infers.
  associatedtype Representation: TransferRepresentation

  /// The forms that a value can take, from the most faithful to the most widely understood.
  @TransferRepresentationBuilder<Self>
  static var transferRepresentation: Representation { get }
}

extension Transferable {
  /// Returns the types that values may be exported as, and that can be seen from as far away as `visibility`.
  public static func exportedContentTypes(visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    transferPlan.exportedTypes.filter { $0.visibility.reaches(visibility) }.map(\.type).uniqued()
  }

  /// Returns the types that this value is exported as, and that can be seen from as far away as `visibility`.
  public func exportedContentTypes(_ visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    let listed = Self.transferPlan.exports(self).filter(\.isListed).map(\.representation)
    return listed.filter { $0.visibility.reaches(visibility) }.map(\.type).uniqued()
  }

  /// Returns the types that values can be made from, the preferred one first.
  public static func importedContentTypes() -> [UTType] { transferPlan.importers.flatMap(\.types).uniqued() }

  /// Returns the types that values of this one's type can be made from.
  public func importedContentTypes() -> [UTType] { Self.importedContentTypes() }

  /// The last name that the value's representations suggest for its file.
  public var suggestedFilename: String? { Self.transferPlan.exports(self).suggestedName }

  package static var transferPlan: TransferPlan<Self> { transferRepresentation.plan.cast() }
}
