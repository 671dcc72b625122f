import DragKitSessions
import DragKitViews
import Foundation

/// A control that takes drops in its text: ``UITextView`` or ``UITextField``. It needs no delegate for that.
@preconcurrency @MainActor
public protocol UITextDroppable: UITextInput, UITextPasteConfigurationSupporting {}

extension UITextDroppable {
  /// Decides on drops. It is held weakly.
  public var textDropDelegate: (any UITextDropDelegate)? {
    get { editor.dropping.delegate }
    set { editor.dropping.delegate = newValue }
  }

  /// The interaction that takes the drops. Remove it from the control to have none taken.
  public var textDropInteraction: UIDropInteraction? { editor.dropping.interaction }

  /// Whether a drag is over the control.
  public var isTextDropActive: Bool { editor.dropping.isActive }

  public var pasteDelegate: (any UITextPasteDelegate)? {
    get { editor.pasting.delegate }
    set { editor.pasting.delegate = newValue }
  }
}

/// A drag at a place in a control's text.
@preconcurrency @MainActor
public protocol UITextDropRequest: NSObjectProtocol {
  /// Where the text would go.
  var dropPosition: UITextPosition { get }
  /// What the control would do: move its own text, unless Ctrl is held, and copy any other that it accepts.
  var suggestedProposal: UITextDropProposal { get }
  /// Whether the drag has text from this control.
  var isSameView: Bool { get }
  /// The drag.
  var dropSession: any UIDropSession { get }
}

/// Whether a control that cannot be edited takes a drop.
public enum UITextDropEditability: UInt, Sendable {
  /// It does not.
  case no
  /// It takes this one.
  case temporary
  /// It does, and can be edited from then on.
  case yes
}

/// Decides on the drops on a text control.
///
/// A drop calls, in order: `dropSessionDidEnter`, `willBecomeEditableForDrop` if the control cannot be edited,
/// `proposalForDrop`, `dropSessionDidUpdate` and `willPerformDrop`, and then the ``UITextPasteDelegate``.
@preconcurrency @MainActor
public protocol UITextDropDelegate: NSObjectProtocol {
  /// Returns whether a control that cannot be edited takes a drop. The default is `.no`.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willBecomeEditableForDrop drop: any UITextDropRequest
  ) -> UITextDropEditability

  /// Returns what a drop would do, at each new position in the text. The default is the suggested proposal.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest
  ) -> UITextDropProposal

  /// Is told of a drop. If the proposal's performer is `.delegate`, this must load the items.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willPerformDrop drop: any UITextDropRequest)

  /// Returns the one preview that all of the items land as. It is asked again if their text arrives meanwhile.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable,
    previewForDroppingAllItemsWithDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview?

  /// Is told that a drag has come over the control.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnter session: any UIDropSession)

  /// Is told of each of its moves.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidUpdate session: any UIDropSession)

  /// Is told that it has left.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidExit session: any UIDropSession)

  /// Is told that it has ended, anywhere and in any way. Its items may still be loading.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnd session: any UIDropSession)
}

extension UITextDropDelegate {
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willBecomeEditableForDrop drop: any UITextDropRequest
  ) -> UITextDropEditability { .no }

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest
  ) -> UITextDropProposal { drop.suggestedProposal }

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willPerformDrop drop: any UITextDropRequest
  ) {
    (drop as? TextDropRequest)?.wasIgnored = true
  }

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable,
    previewForDroppingAllItemsWithDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? { defaultPreview }

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnter session: any UIDropSession
  ) {}

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidUpdate session: any UIDropSession
  ) {}

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidExit session: any UIDropSession
  ) {}

  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnd session: any UIDropSession
  ) {}
}
