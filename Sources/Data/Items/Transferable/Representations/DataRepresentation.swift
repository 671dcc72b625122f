import Foundation

/// A value as bytes in memory. For what is large, use a ``FileRepresentation``.
///
/// Its closures run in tasks off the main thread, once for each load, and are cancelled with it.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
  /// It is made of no other representation.
  public typealias Body = Never

  package let ownPlan: TransferPlan<Item>

  /// Creates a representation that exports and imports a type.
  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
    importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    ownPlan = TransferPlan(joining: [
      Self(exportedContentType: contentType, exporting: exporting).ownPlan,
      Self(importedContentType: contentType, importing: importing).ownPlan,
    ])
  }

  /// Creates a representation that only exports a type.
  public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {
    ownPlan = TransferPlan(exporting: exportedContentType) { item, _ in .data(try await exporting(item)) }
  }

  /// Creates a representation that only imports a type.
  public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {
    ownPlan = TransferPlan(importers: [Importer(of: importedContentType) { $0 }.mapInTask(importing)])
  }
}

extension DataRepresentation: PrimitiveTransferRepresentation {}
