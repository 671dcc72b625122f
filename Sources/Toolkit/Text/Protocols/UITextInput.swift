import DragKitControls
import DragKitViews
import Foundation

/// Something that can be typed in.
@preconcurrency @MainActor
public protocol UIKeyInput: NSObjectProtocol {
  /// Whether there is any text.
  var hasText: Bool { get }

  /// Puts text in place of the selection, as typing does.
  func insertText(_ text: String)

  /// Deletes the selection, or else the character before the caret.
  func deleteBackward()
}

/// What ``UITextView`` and ``UITextField`` have in common. Other types cannot adopt it.
///
/// Offsets count UTF-16 code units. A range that reaches beyond the text is cut to it.
@preconcurrency @MainActor
public protocol UITextInput: UIKeyInput {
  /// Returns where the caret would be at a position, in the control's coordinates.
  func caretRect(for position: UITextPosition) -> CGRect
}

extension UITextInput {
  public var hasText: Bool { editor.document.length > 0 }

  /// The place before the first character.
  public var beginningOfDocument: UITextPosition { UITextPosition(0) }

  /// The place after the last character.
  public var endOfDocument: UITextPosition { UITextPosition(editor.document.length) }

  /// What is selected. It is empty where there is only a caret.
  public var selectedTextRange: UITextRange? {
    get { UITextRange(editor.selection.range) }
    set {
      unmarkText()
      editor.select(newValue.map { TextSelection($0.offsets) } ?? TextSelection(at: editor.selection.caret))
    }
  }

  /// The text that an input method has under way, if any.
  public var markedTextRange: UITextRange? { editor.typing.composition.map(UITextRange.init) }

  /// Shows text as being under way, as an input method does, with the caret at the end of `selectedRange` in it.
  public func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
    editor.typing.compose(markedText ?? "", caret: Range(lenient: selectedRange).upperBound)
  }

  /// Makes the text that is under way a part of the rest.
  public func unmarkText() { editor.typing.acceptComposition() }

  /// Returns the characters of a range.
  public func text(in range: UITextRange) -> String? {
    editor.document.text(in: editor.document.clamped(range.offsets)).string
  }

  /// Replaces a range, in the style of its neighbour. The user can undo it.
  public func replace(_ range: UITextRange, withText text: String) {
    unmarkText()
    let offsets = editor.document.clamped(range.offsets)
    editor.replace(offsets, with: RichText(text, style: editor.style(replacing: offsets)))
  }

  /// Returns the range between two positions, in either order.
  public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
    UITextRange(TextSelection(from: fromPosition.offset, to: toPosition.offset).range)
  }

  /// Returns the position some code units on, or `nil` if that is beyond the text.
  public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
    let allowed = -position.offset...editor.document.length - position.offset
    return allowed.contains(offset) ? UITextPosition(position.offset + offset) : nil
  }

  /// Returns how many code units one position is after another.
  public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int {
    toPosition.offset - from.offset
  }

  /// Returns which of two positions comes first.
  public func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult {
    NSNumber(value: position.offset).compare(NSNumber(value: other.offset))
  }

  /// Returns the first area that a range covers, in the control's coordinates, or a null one if none is in sight.
  public func firstRect(for range: UITextRange) -> CGRect {
    let display = editor.laidOutDisplay
    return display.rects(of: range.offsets).first.map { display.scroller.convert($0, to: editor.control) }
      ?? .null
  }

  /// Returns the position that is nearest to a point of the control.
  public func closestPosition(to point: CGPoint) -> UITextPosition? {
    let display = editor.laidOutDisplay
    return UITextPosition(display.offset(nearest: display.scroller.convert(point, from: editor.control)))
  }
}

extension TextEditor {
  /// The display, for a question from an app that may just have changed the control.
  var laidOutDisplay: TextDisplay {
    control?.layoutIfNeeded()
    return display
  }

  func caretRect(for position: UITextPosition) -> CGRect {
    let place = laidOutDisplay.caretRect(at: position.offset).insetBy(dx: -1, dy: 0)
    return display.scroller.convert(place, to: control)
  }
}
