import DragKitControls
import Foundation

/// Follows the editing of a text view, and can forbid changes. By default everything is allowed.
@preconcurrency @MainActor
public protocol UITextViewDelegate: UIScrollViewDelegate {
  /// Returns whether an editable view may become first responder.
  func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
  /// Is told that it has.
  func textViewDidBeginEditing(_ textView: UITextView)
  /// Returns whether it may stop being first responder.
  func textViewShouldEndEditing(_ textView: UITextView) -> Bool
  /// Is told that it has.
  func textViewDidEndEditing(_ textView: UITextView)
  /// Returns whether the user may type, delete, paste or drop this.  A move is one change to all that it spans.
  func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String)
    -> Bool
  /// Is told of each edit and each undo, but not when the app sets the whole text.
  func textViewDidChange(_ textView: UITextView)
  /// Is told that the selection or the caret has moved.
  func textViewDidChangeSelection(_ textView: UITextView)
  /// Returns whether a link that was clicked in a view that cannot be edited is opened.
  func textView(
    _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
    interaction: UITextItemInteraction
  ) -> Bool
}

extension UITextViewDelegate {
  public func textViewShouldBeginEditing(_ textView: UITextView) -> Bool { true }
  public func textViewDidBeginEditing(_ textView: UITextView) {}
  public func textViewShouldEndEditing(_ textView: UITextView) -> Bool { true }
  public func textViewDidEndEditing(_ textView: UITextView) {}
  public func textView(
    _ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String
  ) -> Bool { true }
  public func textViewDidChange(_ textView: UITextView) {}
  public func textViewDidChangeSelection(_ textView: UITextView) {}
  public func textView(
    _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
    interaction: UITextItemInteraction
  ) -> Bool { true }
}

/// What the user asks of a link.
public enum UITextItemInteraction: Int, Sendable {
  /// To open it, which is all that can be asked here.
  case invokeDefaultAction
  case presentActions, preview
}
