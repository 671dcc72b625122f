extension TransferRepresentation {
  /// Exports only the values for which `condition` is true. It must be quick, and has no say in importing.
  public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool)
    -> _ConditionalTransferRepresentation<Self>
  {
    var plan = plan
    plan.exports = { [exports = plan.exports] in condition($0) ? exports($0) : [] }
    return _ConditionalTransferRepresentation(ownPlan: plan)
  }

  /// Suggests a name, with its extension, for a receiver that saves the value.
  public func suggestedFileName(_ fileName: String) -> some TransferRepresentation<Item> {
    suggestedFileName { _ in fileName }
  }

  /// Suggests a name for each value, with its extension, for a receiver that saves it.
  public func suggestedFileName(_ fileName: @escaping @Sendable (Item) -> String?)
    -> some TransferRepresentation<Item>
  {
    PlannedRepresentation(plan.changingExports { $0.suggestedName = fileName($1) ?? $0.suggestedName })
  }

  /// Limits who may see the exported types.
  public func visibility(_ visibility: TransferRepresentationVisibility) -> some TransferRepresentation<Item>
  {
    var plan = plan.changingExports { export, _ in export.representation.visibility = visibility.level }
    plan.exportedTypes = plan.exportedTypes.map { ($0.type, visibility.level) }
    return PlannedRepresentation(plan)
  }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What `exportingCondition(_:)` returns.
public struct _ConditionalTransferRepresentation<Base: TransferRepresentation>: TransferRepresentation {
  public typealias Item = Base.Item
  public typealias Body = Never

  package let ownPlan: TransferPlan<Base.Item>
}

extension _ConditionalTransferRepresentation: PrimitiveTransferRepresentation {}

/// A representation whose type no app needs to name.
package struct PlannedRepresentation<Item: Transferable>: PrimitiveTransferRepresentation {
  package typealias Body = Never

  package let ownPlan: TransferPlan<Item>

  package init(_ plan: TransferPlan<Item>) { ownPlan = plan }
}
