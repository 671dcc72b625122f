import DragKitViews
import Foundation

/// Makes a view something that can be dropped on.
///
///     view.addInteraction(UIDropInteraction(delegate: self))
@preconcurrency @MainActor
open class UIDropInteraction: NSObject, UIInteraction {
  /// Decides on drags. It is held weakly, so something else must keep it.
  public private(set) weak var delegate: (any UIDropInteractionDelegate)?
  public private(set) weak var view: UIView?
  /// Whether a second drag is noticed while another is over the view.
  open var allowsSimultaneousDropSessions = false

  /// Has the delegate asked for its proposal again, because what is under the pointer has changed.
  package func setNeedsUpdate() {
    (view?.window?.platform as? any DragPlatform)?.machine.updateDrops(over: self)
  }

  /// Has the delegate asked again whether it can handle the drags that are under way.
  func reconsiderDrags() {
    guard let machine = (view?.window?.platform as? any DragPlatform)?.machine, !machine.drops.isEmpty else {
      return
    }
    machine.handle { for session in machine.drops { session.reconsider(self) } }
  }

  /// Creates an interaction, to be added to a view.
  public init(delegate: any UIDropInteractionDelegate) { self.delegate = delegate }

  open func willMove(to view: UIView?) {}
  open func didMove(to view: UIView?) { self.view = view }
}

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

/// What a destination would do if the items were dropped now.
@preconcurrency @MainActor
open class UIDropProposal: NSObject, @preconcurrency NSCopying {
  /// What the drop would do.
  public let operation: UIDropOperation
  /// Asks for an exact location. A pointer's always is, so this changes nothing.
  open var isPrecise = false
  /// Asks that one item keep its size, if it has not shrunk yet.
  open var prefersFullSizePreview = false

  /// Asks that the previews be small and faint, since something under them shows where the drop would go.
  package var needsClearView = false
  /// Asks that they go beside the pointer, since a caret under it does.
  package var needsClearPointer = false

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
