import DragKitSessions
import Foundation

/// What a drop on a table would do, and how the table shows that.
open class UITableViewDropProposal: UIDropProposal {
  /// Where the items would go.
  public enum Intent: Int, Sendable {
    /// Nothing changes on screen.
    case unspecified
    /// A gap opens.
    case insertAtDestinationIndexPath
    /// The row is highlighted.
    case insertIntoDestinationIndexPath
    /// Into a row over its middle, and between rows near its edges. The coordinator says which.
    case automatic
  }

  /// Where in the table the items would go.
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
    copyingSettings(to: UITableViewDropProposal(operation: operation, intent: intent))
  }
}
