/// A value as another ``Transferable`` one, whose representations stand at this one's place in the list.
///
///     ProxyRepresentation(exporting: \.title)
///
/// The exporting closure runs as a drag starts, so it must be quick.
public struct ProxyRepresentation<Item: Transferable, ProxyRepresentation: Transferable>:
  TransferRepresentation
{
  /// It is made of no other representation.
  public typealias Body = Never

  package let ownPlan: TransferPlan<Item>

  /// Creates a representation that only exports.
  public init(exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation) {
    ownPlan = ProxyRepresentation.transferPlan.exporting(exporting)
  }

  /// Creates a representation that only imports.
  public init(importing: @escaping @Sendable (ProxyRepresentation) throws -> Item) {
    ownPlan = ProxyRepresentation.transferPlan.importing(importing)
  }

  /// Creates a representation that only imports, and that may suspend.
  public init(importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item) {
    ownPlan = ProxyRepresentation.transferPlan.importingInTask(importing)
  }

  /// Creates a representation that exports and imports.
  public init(
    exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) throws -> Item
  ) {
    let proxy = ProxyRepresentation.transferPlan
    ownPlan = TransferPlan(joining: [proxy.exporting(exporting), proxy.importing(importing)])
  }

  /// Creates a representation that exports and imports, and that may suspend as it imports.
  public init(
    exporting: @escaping @Sendable (Item) throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item
  ) {
    let proxy = ProxyRepresentation.transferPlan
    ownPlan = TransferPlan(joining: [proxy.exporting(exporting), proxy.importingInTask(importing)])
  }
}

extension ProxyRepresentation: PrimitiveTransferRepresentation {}
