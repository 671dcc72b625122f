import DragKitControls
import DragKitItems
import DragKitSessions
import DragKitViews
import Foundation

/// Brings items into an editor's text, from a paste or a drop, by way of the paste delegate.
@MainActor
final class TextPasting {
  typealias Item = (provider: NSItemProvider, localObject: Any?)

  /// The text of all the items. It is an attributed string, which is slow to make and to read, only for a delegate.
  enum Loaded {
    case joined(RichText)
    case combined(NSAttributedString)

    var text: RichText {
      switch self {
      case .joined(let text): text
      case .combined(let string): RichText(string)
      }
    }
  }

  weak var delegate: (any UITextPasteDelegate)?
  private unowned let editor: TextEditor

  init(editor: TextEditor) { self.editor = editor }

  /// What the control reads for itself.
  private var reader: TextItemReader {
    TextItemReader(
      takesStyles: editor.allowsStyles && !editor.isSecure,
      takesImages: editor.allowsStyles && editor.document.isMultiline,
      baseFont: editor.appearance.font)
  }

  func accepts(_ provider: NSItemProvider) -> Bool {
    editor.control?.pasteConfiguration?.accepts(provider) ?? reader.accepts(provider)
  }

  func canPaste(_ providers: [NSItemProvider]) -> Bool {
    editor.isEditable && providers.contains(where: accepts)
  }

  /// Returns whether a drop would bring all of its items in. What a paste delegate would load cannot be foreseen.
  func wouldTakeWhole(_ transaction: DropTransaction) -> Bool {
    let dragged = transaction.sources.compactMap { $0 as? DraggedText }
    guard dragged.allSatisfy({ editor.canHold($0.text) }) else { return false }
    return delegate != nil || transaction.wouldArriveWhole(by: reader.route)
  }

  // MARK: Pasting

  func pasteFromClipboard() {
    guard editor.isEditable, let platform = editor.platform, let control = editor.control else { return }
    let hold = editor.keyboard.holdInputs()
    platform.keyboard.copyAndPaste.readClipboard { [self] providers in
      let accepted = providers.filter(accepts)
      if !accepted.isEmpty, control.canPaste(accepted) { control.paste(itemProviders: accepted) }
      hold?.fire()
    }
  }

  func paste(_ providers: [NSItemProvider]) {
    editor.typing.abandonComposition()
    let selection = editor.selection
    let replacement = Replacement(of: selection.range, in: editor.document)
    let hold = editor.keyboard.holdInputs()
    load(providers.filter(accepts).map { ($0, nil) }, replacing: selection.range) { [self] text, _ in
      defer { hold?.fire() }
      guard let text else { return }
      // Someone who has gone on to another place while the paste was loading stays there.
      let isStillThere = editor.selection == selection
      editor.edit {
        guard let inserted = insert(text, in: replacement.range(in: editor.document)), isStillThere else {
          return
        }
        editor.select(TextSelection(at: inserted.upperBound))
      }
      if isStillThere { editor.revealCaret() }
    }
  }

  // MARK: For pastes and drops

  /// Has each item turned into text, and then calls `finish` with all of that, and with how many items gave any.
  func load(
    _ items: [Item], replacing range: Range<Int>,
    finish: @escaping @MainActor (Loaded?, _ count: Int) -> Void
  ) {
    guard let control = editor.control else { return }
    let style = editor.style(replacing: editor.document.clamped(range)).inheriting(
      from: editor.appearance.base)
    let loads = items.map { provider, localObject in
      let item = TextPasteItem(provider, localObject: localObject, style: style, reader: reader)
      let load = item.load
      if let delegate {
        delegate.textPasteConfigurationSupporting(control, transform: item)
      } else {
        item.setDefaultResult()
      }
      return load
    }
    let work: @MainActor @Sendable () async -> Void = { [self] in
      var texts: [RichText] = []
      for load in loads { texts += [await load.value].compactMap(\.self) }
      // A task that a delegate starts has no need of the drop's source, which must not be kept waiting for it.
      Transfer.Hold.extend(nil) { finish(combine(texts, replacing: range, in: control), texts.count) }
    }
    if let platform = editor.platform {
      platform.keyboard.copyAndPaste.track(work)
    } else {
      Task(operation: work)
    }
  }

  private func combine(_ texts: [RichText], replacing range: Range<Int>, in control: any TextControl)
    -> Loaded?
  {
    guard !texts.isEmpty else { return nil }
    guard let delegate else { return .joined(RichText(joining: texts)) }
    let combined = delegate.textPasteConfigurationSupporting(
      control, combineItemAttributedStrings: texts.map { attributedString(of: .joined($0)) },
      for: UITextRange(editor.document.clamped(range)))
    return .combined(combined)
  }

  private func attributedString(of loaded: Loaded) -> NSAttributedString {
    switch loaded {
    case .joined(let text): text.attributedString(inheriting: editor.appearance.base)
    case .combined(let string): string
    }
  }

  /// Puts loaded text in place of a range, and returns where it is, or `nil` if nothing was changed.
  func insert(_ loaded: Loaded, in range: Range<Int>) -> Range<Int>? {
    guard let delegate, let control = editor.control else {
      return editor.replaceIfAllowed(range, with: loaded.text)
    }
    let revision = editor.document.revision
    let result = delegate.textPasteConfigurationSupporting(
      control, performPasteOf: attributedString(of: loaded), to: UITextRange(range))
    return editor.document.revision == revision ? nil : editor.document.clamped(result.offsets)
  }

  func shouldAnimate(_ loaded: Loaded, in range: Range<Int>) -> Bool {
    guard let delegate, let control = editor.control else { return true }
    return delegate.textPasteConfigurationSupporting(
      control, shouldAnimatePasteOf: attributedString(of: loaded), to: UITextRange(range))
  }
}
