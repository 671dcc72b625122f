import Foundation

/// A responder that an input method can type in. The platform serves the one that is first responder.
@MainActor
package protocol TextInputClient: AnyObject {
  /// Whether the user may change the text.
  var acceptsTyping: Bool { get }
  var isSecure: Bool { get }
  var isMultiline: Bool { get }
  /// Where the caret is in the window, for a list of candidates to open beside.
  var caretFrame: CGRect { get }
  /// Whether an input method has text under way.
  var isComposing: Bool { get }

  /// Whether the pointer is down and selecting, so that nothing around the control should lift.
  var isSelecting: Bool { get }

  /// Returns the text within a number of code units of the caret. Secure text is given as dots.
  func excerpt(radius: Int) -> TextExcerpt
  /// Types finished text.
  func commit(_ text: String)
  /// Shows the text that is under way, with the caret so many code units into it. Empty text ends that.
  func compose(_ text: String, caret: Int)
  /// Deletes a range that is counted in code units from the caret.
  func deleteAroundCaret(_ range: Range<Int>)
  /// Is told that the window has gained or lost the keyboard.
  func keyboardDidChange()
}

/// A part of a control's text, with the selection in UTF-16 offsets from the part's start.
package struct TextExcerpt: Equatable {
  package let units: [UInt16]
  package let caret: Int
  /// The selection's other end, or the caret if that end is not in the excerpt.
  package let anchor: Int

  package init(units: [UInt16], caret: Int, anchor: Int) {
    self.units = units
    self.caret = caret
    self.anchor = anchor
  }

  package var text: String { String(utf16: units[...]) }
}

/// A text view or a text field.
@MainActor
package protocol TextInputView: UIView {
  var inputClient: any TextInputClient { get }
}

extension UIView {
  /// What edits the view's text, if it is a text view or a field.
  package var textClient: (any TextInputClient)? { (self as? any TextInputView)?.inputClient }
}

extension UIWindow {
  /// What takes the text that is typed in the window.
  package var textInput: (any TextInputClient)? { (keyResponder as? UIView)?.textClient }
}

extension UIView {
  /// Has this view, or the one inside it that is first responder, give that up. With `force`, it cannot refuse.
  @discardableResult
  public func endEditing(_ force: Bool) -> Bool {
    guard let responder = window?.firstResponder as? UIView, responder.isDescendant(of: self) else {
      return true
    }
    let didResign = responder.resignFirstResponder()
    if force, !didResign { window?.firstResponder = nil }
    return force || didResign
  }
}
