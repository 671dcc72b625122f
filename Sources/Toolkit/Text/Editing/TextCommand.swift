import DragKitViews

/// What a key does to text. The keys are those of GTK's own text widgets.
enum TextCommand: Equatable {
  enum Motion {
    case left, right, wordLeft, wordRight, up, down, pageUp, pageDown
    case previousCharacter, nextCharacter, previousWord, nextWord
    case lineStart, lineEnd, previousParagraph, nextParagraph, start, end

    var isVertical: Bool { [.up, .down, .pageUp, .pageDown].contains(self) }
  }

  enum Emphasis {
    case bold, italic, underline
  }

  case move(Motion, extending: Bool)
  case delete(Motion)
  case toggle(Emphasis)
  case newline, tab
  case selectAll, cut, copy, paste, undo, redo

  init?(_ key: UIKey) {
    let isShifted = key.modifierFlags.contains(.shift)
    let isControlled = key.modifierFlags.contains(.control)
    guard key.modifierFlags.isSubset(of: [.shift, .control]) else { return nil }
    if let motion = Self.motion(of: key.keyCode, isControlled: isControlled) {
      self = .move(motion, extending: isShifted)
      return
    }
    switch (key.keyCode, isControlled, isShifted) {
    case (.keyboardDeleteOrBackspace, false, _): self = .delete(.previousCharacter)
    case (.keyboardDeleteOrBackspace, true, false): self = .delete(.previousWord)
    case (.keyboardDeleteOrBackspace, true, true): self = .delete(.lineStart)
    case (.keyboardDeleteForward, false, false): self = .delete(.nextCharacter)
    case (.keyboardDeleteForward, false, true): self = .cut
    case (.keyboardDeleteForward, true, false): self = .delete(.nextWord)
    case (.keyboardDeleteForward, true, true): self = .delete(.lineEnd)
    case (.keyboardReturnOrEnter, false, _): self = .newline
    case (.keyboardTab, false, false): self = .tab
    case (.keyboardInsert, true, false): self = .copy
    case (.keyboardInsert, false, true): self = .paste
    case (_, true, true) where key.charactersIgnoringModifiers == "z": self = .redo
    case (_, true, false):
      guard let command = Self.shortcuts[key.charactersIgnoringModifiers] else { return nil }
      self = command
    default: return nil
    }
  }

  private static let shortcuts: [String: TextCommand] = [
    "a": .selectAll, "x": .cut, "c": .copy, "v": .paste, "z": .undo, "y": .redo,
    "b": .toggle(.bold), "i": .toggle(.italic), "u": .toggle(.underline),
  ]

  private static func motion(of code: UIKeyboardHIDUsage, isControlled: Bool) -> Motion? {
    switch code {
    case .keyboardLeftArrow: isControlled ? .wordLeft : .left
    case .keyboardRightArrow: isControlled ? .wordRight : .right
    case .keyboardUpArrow: isControlled ? .previousParagraph : .up
    case .keyboardDownArrow: isControlled ? .nextParagraph : .down
    case .keyboardHome: isControlled ? .start : .lineStart
    case .keyboardEnd: isControlled ? .end : .lineEnd
    case .keyboardPageUp where !isControlled: .pageUp
    case .keyboardPageDown where !isControlled: .pageDown
    default: nil
    }
  }
}
