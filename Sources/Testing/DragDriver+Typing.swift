import DragKitSessions
import DragKitViews
import Foundation

extension DragDriver {
  /// Types text, one key for each character, in whatever has the keyboard. A newline is Return, and a tab is Tab.
  ///
  ///     driver.click(field)
  ///     driver.typeText("héllo\n")
  public func typeText(_ text: String) {
    for character in text {
      switch character {
      case "\n": press(.keyboardReturnOrEnter)
      case "\t": press(.keyboardTab)
      default: press(character)
      }
    }
  }

  /// Shows text as an input method does while it is under way. The next that is typed takes its place.
  public func compose(_ text: String) {
    run { platform.keyWindow?.textInput?.compose(text, caret: text.utf16.count) }
  }

  /// Presses at one point, moves to another and lets go, as a user selects text.
  ///
  /// A `clickCount` of two selects by words, as after a double click, and three by paragraphs.
  public func select(from start: CGPoint, to end: CGPoint, in view: UIView? = nil, clickCount: Int = 1) {
    let pointer = Pointer(machine: platform.machine)
    let destination = position(end, in: view).point
    pointer.press(at: position(start, in: view), clickCount: clickCount)
    if start != end { pointer.move(to: destination) }
    pointer.release()
  }

  /// The modifier keys that are held during drags. Ctrl asks for a copy, and Shift for a move.
  public var heldModifiers: UIKeyModifierFlags {
    get { platform.heldModifiers }
    set { platform.heldModifiers = newValue }
  }

  /// The links that the desktop would have been asked to open, in order.
  public var openedLinks: [URL] { platform.openedLinks }
}
