import DragKitSessions
import Foundation

/// What a drop on a text control would do.
open class UITextDropProposal: UIDropProposal {
  /// Where the text goes.
  public enum Action: UInt, Sendable {
    /// At the drop's position.
    case insert
    /// In place of the selection, or at the drop's position if there is none.
    case replaceSelection
    /// In place of everything.
    case replaceAll
  }

  /// Who shows the progress of a slow drop.
  public enum ProgressMode: UInt, Sendable {
    /// A sheet does, and the control takes no keys meanwhile.
    case system
    /// The app does.
    case custom
  }

  /// Who loads the items and changes the text.
  public enum Performer: UInt, Sendable {
    /// The control does.
    case view
    /// The drop delegate does, in `willPerformDrop`.
    case delegate
  }

  /// Where the text goes.
  open var dropAction = Action.insert
  /// Who shows the progress of a slow drop.
  open var dropProgressMode = ProgressMode.system
  /// Who loads the items and changes the text.
  open var dropPerformer = Performer.view
  /// Whether text from the same control is moved or copied as it is, without loading the items.
  open var useFastSameViewOperations = true

  public override init(operation: UIDropOperation) {
    super.init(operation: operation)
    isPrecise = true
  }

  open override func copy(with zone: NSZone? = nil) -> Any {
    let copy = copyingSettings(to: UITextDropProposal(operation: operation))
    copy.dropAction = dropAction
    copy.dropProgressMode = dropProgressMode
    copy.dropPerformer = dropPerformer
    copy.useFastSameViewOperations = useFastSameViewOperations
    return copy
  }
}
