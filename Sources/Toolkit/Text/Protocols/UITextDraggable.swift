import DragKitSessions
import DragKitViews
import Foundation

/// A control whose text can be dragged: ``UITextView`` or ``UITextField``. It needs no delegate for that.
@preconcurrency @MainActor
public protocol UITextDraggable: UITextInput {}

extension UITextDraggable {
  /// Changes what is dragged and how it looks. It is held weakly.
  public var textDragDelegate: (any UITextDragDelegate)? {
    get { editor.dragging.delegate }
    set { editor.dragging.delegate = newValue }
  }

  /// The interaction that lifts the text. Disable it to have a press on the selection select anew.
  public var textDragInteraction: UIDragInteraction? { editor.dragging.interaction }

  /// Whether any of the control's text is being dragged.
  public var isTextDragActive: Bool { editor.dragging.isActive }

  /// How the previews look.
  public var textDragOptions: UITextDragOptions {
    get { editor.dragging.options }
    set { editor.dragging.options = newValue }
  }
}

/// Changes to the previews of dragged text.
public struct UITextDragOptions: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// They are in the theme's plain colours. The items keep theirs.
  public static var stripTextColorFromPreviews: UITextDragOptions { Self(rawValue: 1) }
}

/// The text that is about to be dragged.
@preconcurrency @MainActor
public protocol UITextDragRequest: NSObjectProtocol {
  /// The selection, or the link or attachment under the pointer.
  var dragRange: UITextRange { get }
  /// The items that the control would drag. They are made when first read.
  var suggestedItems: [UIDragItem] { get }
  /// The items that the session has already.
  var existingItems: [UIDragItem] { get }
  /// Whether the range is the selection.
  var isSelected: Bool { get }
  /// The session that the items are for.
  var dragSession: any UIDragSession { get }
}

/// Changes what a text control drags.
@preconcurrency @MainActor
public protocol UITextDragDelegate: NSObjectProtocol {
  /// Returns the items for some text, or none to prevent the drag. The default is the suggested ones.
  func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, itemsForDrag dragRequest: any UITextDragRequest
  ) -> [UIDragItem]

  /// Returns the preview of an item that was not suggested, or `nil` for a picture of the text.
  func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragPreviewForLiftingItem item: UIDragItem,
    session: any UIDragSession
  ) -> UITargetedDragPreview?

  /// Is given the chance to animate along with the lift.
  func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, willAnimateLiftWith animator: any UIDragAnimating,
    session: any UIDragSession)

  /// Is told that the text has started to move.
  func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragSessionWillBegin session: any UIDragSession)

  /// Is told how a session that began has ended.
  func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragSessionDidEnd session: any UIDragSession,
    with operation: UIDropOperation)
}

extension UITextDragDelegate {
  public func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, itemsForDrag dragRequest: any UITextDragRequest
  ) -> [UIDragItem] { dragRequest.suggestedItems }

  public func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragPreviewForLiftingItem item: UIDragItem,
    session: any UIDragSession
  ) -> UITargetedDragPreview? { nil }

  public func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, willAnimateLiftWith animator: any UIDragAnimating,
    session: any UIDragSession
  ) {}

  public func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragSessionWillBegin session: any UIDragSession
  ) {}

  public func textDraggableView(
    _ textDraggableView: any UIView & UITextDraggable, dragSessionDidEnd session: any UIDragSession,
    with operation: UIDropOperation
  ) {}
}
