/// One or more forms that a ``Transferable`` value can take. Adopt it to share a group of them between types.
public protocol TransferRepresentation<Item>: Sendable {
  /// The type of the values.
  associatedtype Item: Transferable
  /// The type of ``body``, which the compiler infers.
  associatedtype Body: TransferRepresentation

  /// The representations that this one stands for.
  @TransferRepresentationBuilder<Item>
  var body: Body { get }
}

/// A representation that has no body, and says for itself what it does.
package protocol PrimitiveTransferRepresentation<Item>: TransferRepresentation {
  var ownPlan: TransferPlan<Item> { get }
}

extension TransferRepresentation {
  package var plan: TransferPlan<Item> {
    (self as? any PrimitiveTransferRepresentation<Item>)?.ownPlan ?? body.plan.cast()
  }
}

extension TransferRepresentation where Body == Never {
  /// The basic representations are made of no others, so this must not be called.
  public var body: Never { preconditionFailure("\(Self.self) has no body.") }
}

extension Never: Transferable, TransferRepresentation {
  /// There are no values.
  public typealias Item = Never
  /// There is no body.
  public typealias Body = Never

  public static var transferRepresentation: Never { preconditionFailure("Never has no representation.") }
}
