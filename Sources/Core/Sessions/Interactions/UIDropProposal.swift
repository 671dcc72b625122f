import Foundation

/// What a drop does.
public enum UIDropOperation: UInt, Sendable {
  /// Nothing.
  case cancel
  /// Nothing, and the pointer shows that a drop is not allowed here.
  case forbidden
  case copy
  /// The app moves its own data. It becomes `.cancel` unless the session allows a move.
  case move

  /// Whether the operation delivers the items.
  package var isDrop: Bool { self == .copy || self == .move }
}

/// Where a destination wants a drag's previews.
package enum PreviewPlace: Equatable {
  /// Where they were taken hold of, since a gap has opened for them.
  case underPointer
  /// Out of the way of a caret or a bar under the pointer.
  case besidePointer
  /// Out of the way of an area of the window, such as the row that the drop would go into.
  case clear(of: CGRect)
}

/// What a destination would do if the items were dropped now.
@preconcurrency @MainActor
open class UIDropProposal: NSObject, @preconcurrency NSCopying {
  /// What the drop would do.
  public let operation: UIDropOperation
  /// Asks for an exact location. A pointer's always is, so this changes nothing.
  open var isPrecise = false
  /// Asks that one item keep its size, if it has not shrunk yet.
  open var prefersFullSizePreview = false

  /// Where the previews are to be. With `nil` they go beside the pointer if they would hide the destination.
  package var previewPlace: PreviewPlace?

  /// Creates a proposal, for `sessionDidUpdate` to return.
  public init(operation: UIDropOperation) { self.operation = operation }

  open func copy(with zone: NSZone? = nil) -> Any {
    copyingSettings(to: UIDropProposal(operation: operation))
  }

  package func copyingSettings<Copy: UIDropProposal>(to copy: Copy) -> Copy {
    copy.isPrecise = isPrecise
    copy.prefersFullSizePreview = prefersFullSizePreview
    return copy
  }
}
