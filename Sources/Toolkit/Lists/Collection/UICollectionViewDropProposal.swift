import DragKitSessions
import Foundation

/// What a drop on a collection would do, and how the collection shows that.
open class UICollectionViewDropProposal: UIDropProposal {
  /// Where the items would go.
  public enum Intent: Int, Sendable {
    /// Nothing changes on screen.
    case unspecified
    /// A gap opens.
    case insertAtDestinationIndexPath
    /// The item is highlighted.
    case insertIntoDestinationIndexPath
  }

  /// Where in the collection the items would go.
  public let intent: Intent

  /// Creates a proposal that says where the items would go.
  public init(operation: UIDropOperation, intent: Intent) {
    self.intent = intent
    super.init(operation: operation)
  }

  public override convenience init(operation: UIDropOperation) {
    self.init(operation: operation, intent: .unspecified)
  }

  open override func copy(with zone: NSZone? = nil) -> Any {
    copyingSettings(to: UICollectionViewDropProposal(operation: operation, intent: intent))
  }
}
