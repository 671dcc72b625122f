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
      let landed = land { editor.replaceIfAllowed($0, with: dragged.text) }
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
        inserted = inserted.shifted(
          by: -removed.filter { $0.lowerBound < replaced.lowerBound }.reduce(0) { $0 + $1.count })
      }
      landed = inserted
      if takesSelection { editor.select(TextSelection(inserted)) }
    }
    if landed != nil, takesSelection { editor.revealCaret() }
    return landed
  }
}
