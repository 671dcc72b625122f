import DragKitControls
import DragKitViews
import Foundation

/// Types in an editor for an input method.
///
/// Text that is under way is in the document, as in UIKit, but no delegate hears of it and undo never sees it.
@MainActor
final class TextTyping: TextInputClient {
  private unowned let editor: TextEditor
  private(set) var composition: Range<Int>?

  init(editor: TextEditor) { self.editor = editor }

  private var document: TextDocument { editor.document }

  var acceptsTyping: Bool { editor.isEditable }
  var isSecure: Bool { editor.isSecure }
  var isMultiline: Bool { document.isMultiline }
  var isComposing: Bool { composition != nil }
  var isSelecting: Bool { editor.pointer.isSelecting }

  var caretFrame: CGRect {
    editor.display.scroller.convert(editor.display.caretRect(at: editor.selection.caret), to: nil)
  }

  func excerpt(radius: Int) -> TextExcerpt {
    let selection = editor.selection
    // Both ends stay with their characters for many keys, so that a screen reader hears only what was typed.
    let start = max(0, selection.caret / radius - 1) * radius
    let length = document.range.upperBound
    let end = length - max(0, (length - selection.caret) / radius - 1) * radius
    let range = document.clamped(start..<end)
    let hidden = composition?.clamped(to: range) ?? selection.caret..<selection.caret
    let head = shown(range.lowerBound..<hidden.lowerBound)
    let caret = head.count
    let hasAnchor = !isSecure && (range.lowerBound...range.upperBound).contains(selection.anchor)
    return TextExcerpt(
      units: head + shown(hidden.upperBound..<range.upperBound), caret: caret,
      anchor: hasAnchor ? caret + selection.anchor - selection.caret : caret)
  }

  private func shown(_ range: Range<Int>) -> [UInt16] {
    guard isSecure else { return document.units(in: range) }
    return Array(String(repeating: "•", count: document.text(in: range).string.count).utf16)
  }

  func commit(_ text: String) {
    perform {
      type(text)
    } orLater: {
      $0.commit(text)
    }
  }

  /// Makes a change now, unless it must wait for a paste. The control is kept meanwhile, whatever a delegate does.
  private func perform(_ change: () -> Void, orLater again: @escaping (any TextInputClient) -> Void) {
    guard !editor.keyboard.isHolding else { return editor.keyboard.inTurn { $0.textInput.map(again) } }
    if !editor.keyboard.isLocked { withExtendedLifetime(editor.control, change) }
  }

  /// Types for the user, if the delegate allows it.
  func type(_ text: String) {
    removeComposition()
    guard let control = editor.control, editor.isEditable, !text.isEmpty,
      control.shouldReplace(editor.selection.range, with: text)
    else { return }
    control.insertText(text)
  }

  func compose(_ text: String, caret: Int) {
    perform {
      removeComposition()
      guard editor.isEditable, !text.isEmpty else { return }
      let marked = editor.fitted(RichText(text, style: editor.style(replacing: editor.selection.range)))
      if !editor.selection.isEmpty { editor.replaceIfAllowed(editor.selection.range, with: RichText()) }
      guard editor.selection.isEmpty else { return }
      let start = editor.selection.caret
      document.replace(start..<start, with: marked)
      composition = start..<start + marked.length
      editor.moveSelection(to: TextSelection(at: start + min(max(caret, 0), marked.length)))
      editor.contentsDidChange()
      editor.revealCaret()
    } orLater: {
      $0.compose(text, caret: caret)
    }
  }

  func deleteAroundCaret(_ range: Range<Int>) {
    perform {
      removeComposition()
      guard editor.isEditable else { return }
      editor.replaceIfAllowed(document.clamped(range.shifted(by: editor.selection.caret)), with: RichText())
    } orLater: {
      $0.deleteAroundCaret(range)
    }
  }

  func keyboardDidChange() { editor.stateDidChange() }

  /// Puts text in place of the selection, in the style that typing has there.
  func insert(_ text: String) {
    editor.edit(as: .typing) {
      let range = editor.selection.range
      editor.replace(range, with: RichText(text, style: editor.style(replacing: range)))
    }
    editor.revealCaret()
  }

  /// Makes the text that is under way an ordinary part of the document.
  func acceptComposition() {
    guard let composition else { return }
    let text = document.text(in: composition).string
    abandonComposition()
    insert(text)
  }

  /// Takes away the text that is under way, since something else is about to change the text or move the caret.
  func abandonComposition() {
    guard isComposing else { return }
    removeComposition()
    editor.control?.window?.host?.resetInputMethod()
  }

  private func removeComposition() {
    guard let range = composition.take() else { return }
    document.replace(range, with: RichText())
    editor.moveSelection(to: TextSelection(at: range.lowerBound))
    editor.contentsDidChange()
  }
}
