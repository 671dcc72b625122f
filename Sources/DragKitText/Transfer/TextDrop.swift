/// The change that one drop makes to an editor's text.
@MainActor
struct TextDrop {
  private let editor: TextEditor
  private let session: any UIDropSession
  private let dragged: DraggedText?
  private let proposal: UITextDropProposal
  /// What the drop takes the place of. It is fixed when the drop begins.
  private let range: Range<Int>
  private let selection: TextSelection

  init(_ request: TextDropRequest, proposal: UITextDropProposal, on editor: TextEditor) {
    self.editor = editor
    self.proposal = proposal
    session = request.dropSession
    dragged = request.dragged
    selection = editor.selection
    let offset = request.dropPosition.offset
    range =
      switch proposal.dropAction {
      case .replaceSelection where !editor.selection.isEmpty: editor.selection.range
      case .insert, .replaceSelection: offset..<offset
      case .replaceAll: editor.document.range
      }
  }

  /// Makes the drop. `didLand` is told where the text is, if a preview should go there.
  func perform(didLand: @escaping (Range<Int>) -> Void) {
    editor.control?.becomeFirstResponder()
    let ownItems = dragged?.parts.flatMap(\.items) ?? []
    if let dragged, proposal.useFastSameViewOperations, session.items.allSatisfy(ownItems.contains) {
      let landed =
        isPlainMove ? move(dragged.parts[0]) : land { editor.replaceIfAllowed($0, with: dragged.text) }
      if let landed { didLand(landed) }
      return
    }
    let confirm = session.withholdOutcome()
    let hold = editor.keyboard.holdInputs()
    if proposal.dropProgressMode == .system { editor.keyboard.slowDrops.append(session) }
    let items = session.items.filter { editor.pasting.accepts($0.itemProvider) }
    editor.pasting.load(items.map { ($0.itemProvider, $0.localObject) }, replacing: range) { text, count in
      editor.keyboard.slowDrops.removeAll { $0 === session }
      defer { hold?.fire() }
      guard let text, !session.wasCancelled else { return }
      let isWhole = count == session.items.count
      guard let landed = land(keepingSource: !isWhole, { editor.pasting.insert(text, in: $0) }) else {
        return
      }
      confirm(isWhole)
      if editor.pasting.shouldAnimate(text, in: landed) { didLand(landed) }
    }
  }

  private var isPlainMove: Bool {
    proposal.operation == .move && range.isEmpty && dragged?.parts.count == 1 && dragged?.isIntact == true
  }

  /// Moves text as one change to all that lies between, so that a delegate never sees the text grow.
  private func move(_ part: DraggedText.Part) -> Range<Int>? {
    let isForward = range.lowerBound >= part.range.upperBound
    let passed =
      isForward ? part.range.upperBound..<range.lowerBound : range.lowerBound..<part.range.lowerBound
    let pieces = [part.text, editor.document.text(in: passed)]
    let span = min(part.range.lowerBound, passed.lowerBound)..<max(part.range.upperBound, passed.upperBound)
    var landed: Range<Int>?
    editor.edit {
      guard
        editor.replaceIfAllowed(span, with: RichText(joining: isForward ? pieces.reversed() : pieces)) != nil
      else { return }
      let moved = isForward ? span.suffix(part.range.count) : span.prefix(part.range.count)
      editor.select(TextSelection(moved))
      landed = moved
    }
    return landed
  }

  /// Has the text inserted, and only then removes what has moved, all as one step of undo.
  private func land(keepingSource: Bool = false, _ insert: (Range<Int>) -> Range<Int>?) -> Range<Int>? {
    let document = editor.document
    // Someone who has gone on typing meanwhile must not type over the drop.
    let takesSelection = editor.selection == selection
    var landed: Range<Int>?
    editor.edit {
      let replaced = document.clamped(range)
      let length = document.length
      guard var inserted = insert(replaced) else { return }
      if proposal.operation == .move, !keepingSource, let dragged {
        let removed = dragged.remove(replaced: replaced, growth: document.length - length)
        let ahead = removed.filter { $0.lowerBound < replaced.lowerBound }
        inserted = inserted.shifted(by: -ahead.map(\.count).reduce(0, +))
      }
      landed = inserted
      if takesSelection { editor.select(TextSelection(inserted)) }
    }
    if landed != nil, takesSelection { editor.revealCaret() }
    return landed
  }
}
