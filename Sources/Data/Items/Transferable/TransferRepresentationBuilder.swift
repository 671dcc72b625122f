/// Joins the representations that a ``Transferable`` type lists.
@resultBuilder
public struct TransferRepresentationBuilder<Item: Transferable> {
  /// Lets the compiler infer a representation's item.
  public static func buildExpression<R: TransferRepresentation>(_ content: R) -> R where R.Item == Item {
    content
  }

  /// Lets the compiler infer the item of a ``CodableRepresentation``.
  public static func buildExpression<Encoder, Decoder>(
    _ content: CodableRepresentation<Item, Encoder, Decoder>
  ) -> CodableRepresentation<Item, Encoder, Decoder> where Item: Codable {
    content
  }

  /// Passes on a representation that stands alone.
  public static func buildBlock<Content: TransferRepresentation>(_ content: Content) -> Content
  where Content.Item == Item {
    content
  }

  /// Joins two or more representations, in order.
  public static func buildBlock(
    _ first: any TransferRepresentation<Item>, _ second: any TransferRepresentation<Item>,
    _ others: any TransferRepresentation<Item>...
  ) -> TupleTransferRepresentation<Item, [any TransferRepresentation<Item>]> {
    TupleTransferRepresentation(ownPlan: TransferPlan(joining: ([first, second] + others).map { $0.plan }))
  }
}

/// Several representations, as ``TransferRepresentationBuilder`` joins them.
public struct TupleTransferRepresentation<Item: Transferable, Value: Sendable>: TransferRepresentation {
  /// It is made of no other representation.
  public typealias Body = Never

  package let ownPlan: TransferPlan<Item>
}

extension TupleTransferRepresentation: PrimitiveTransferRepresentation {}
