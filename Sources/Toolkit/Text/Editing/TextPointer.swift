import DragKitControls
import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// Selects in an editor with the pointer, and tells a press that selects from one that may lift text.
@MainActor
final class TextPointer {
  /// What a selection grows by.
  private enum Grain {
    case character, word, paragraph
  }

  private enum Press {
    /// It is on text that can be dragged, so the selection is left alone until it is known to be no drag.
    case undecided(at: CGPoint)
    case selecting(Grain, from: Range<Int>)
  }

  private static let scrollInterval: TimeInterval = 0.05
  /// The only links that a click opens. Dropped text must not be able to start any program it likes.
  private static let safeSchemes = ["http", "https", "mailto"]

  private unowned let editor: TextEditor
  private var press: Press?
  private var scrollTimer: Timeout?

  init(editor: TextEditor) { self.editor = editor }

  var isDown: Bool { press != nil }
  var isSelecting: Bool { if case .selecting = press { true } else { false } }

  private var display: TextDisplay { editor.display }

  /// Returns what a drag from a point would take: the selection, or else a link or a picture.
  func draggableRange(at point: CGPoint) -> Range<Int>? {
    guard let character = display.character(at: point) else { return nil }
    if editor.selection.range.contains(character) { return editor.selection.range }
    return editor.document.run(at: character)?.style.attachment == nil
      ? link(at: character)?.range : character..<character + 1
  }

  func began(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first, editor.control?.becomeFirstResponder() == true else { return }
    editor.typing.abandonComposition()
    let point = touch.location(in: display.scroller)
    if event?.modifierFlags.contains(.shift) == true {
      let anchor = editor.selection.anchor
      press = .selecting(.character, from: anchor..<anchor)
      extend(to: point)
    } else if touch.tapCount == 1, draggableRange(at: point) != nil {
      press = .undecided(at: point)
    } else {
      startSelecting(by: [.character, .word, .paragraph][(touch.tapCount - 1) % 3], at: point)
    }
  }

  func moved(_ touches: Set<UITouch>) {
    guard let touch = touches.first else { return }
    let point = touch.location(in: display.scroller)
    if case .undecided(let start) = press {
      let travel = point.relative(to: start)
      guard max(abs(travel.x), abs(travel.y)) > editor.platform?.dragThreshold ?? 0 else { return }
      startSelecting(by: .character, at: start)
    }
    follow(touch)
  }

  func ended() {
    defer { cancelled() }
    guard case .undecided(let point) = press else { return }
    editor.select(TextSelection(at: display.offset(nearest: point)))
    guard !editor.isEditable, let link = display.character(at: point).flatMap(link) else { return }
    let isWanted = editor.control?.shouldOpen(link.url, in: link.range) == true
    if isWanted, Self.safeSchemes.contains(link.url.scheme?.lowercased() ?? "") {
      editor.platform?.openLink(link.url)
    }
  }

  func cancelled() {
    press = nil
    scrollTimer.take()?.cancel()
  }

  private func startSelecting(by grain: Grain, at point: CGPoint) {
    let range = range(of: grain, at: point)
    press = .selecting(grain, from: range)
    editor.select(TextSelection(range))
  }

  /// Selects as far as the pointer, and goes on doing so for as long as that scrolls the text.
  private func follow(_ touch: UITouch) {
    scrollTimer.take()?.cancel()
    guard isSelecting else { return }
    let offset = display.scroller.contentOffset
    let point = touch.location(in: display.scroller)
    extend(to: point)
    guard !display.scroller.bounds.contains(point) else { return }
    editor.revealCaret()
    guard display.scroller.contentOffset != offset else { return }
    scrollTimer = editor.platform?.clock.schedule(after: Self.scrollInterval) {
      [weak control = editor.control] in
      if let control, control.window != nil {
        withExtendedLifetime(control) { control.textEditor.pointer.follow(touch) }
      }
    }
  }

  private func extend(to point: CGPoint) {
    guard case .selecting(let grain, let origin) = press else { return }
    let reached = range(of: grain, at: point)
    editor.select(
      reached.lowerBound < origin.lowerBound
        ? TextSelection(from: origin.upperBound, to: reached.lowerBound)
        : TextSelection(from: origin.lowerBound, to: max(reached.upperBound, origin.upperBound)))
  }

  private func range(of grain: Grain, at point: CGPoint) -> Range<Int> {
    let offset = display.offset(nearest: point)
    return switch grain {
    case .character: offset..<offset
    case .word: editor.document.word(at: display.character(at: point) ?? offset)
    case .paragraph: editor.document.paragraph(at: offset)
    }
  }

  /// Returns the link that a character is in, through all of its styles.
  private func link(at offset: Int) -> (url: URL, range: Range<Int>)? {
    let document = editor.document
    guard let run = document.run(at: offset), let url = run.style.link else { return nil }
    var range = run.range
    while let earlier = document.run(at: range.lowerBound - 1), earlier.style.link == url {
      range = earlier.range.lowerBound..<range.upperBound
    }
    while let later = document.run(at: range.upperBound), later.style.link == url {
      range = range.lowerBound..<later.range.upperBound
    }
    return (url, range)
  }
}
