/// The change that one drop makes to an editor's text.
@MainActor
struct TextDrop {
  private let editor: TextEditor
  private let session: any UIDropSession
  private let dragged: DraggedText?
  private let proposal: UITextDropProposal
  /// What the drop takes the place of. It is fixed when the drop begins.
  private let range: Range<Int>

  init(_ request: TextDropRequest, proposal: UITextDropProposal, on editor: TextEditor) {
    self.editor = editor
    self.proposal = proposal
    session = request.dropSession
    dragged = request.dragged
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
    let ownItems = dragged?.parts.flatMap(\.items) ?? []
    if let dragged, proposal.useFastSameViewOperations, session.items.allSatisfy(ownItems.contains) {
      return land { editor.replaceIfAllowed($0, with: dragged.text) }.map(didLand) ?? ()
    }
    let confirm = session.withholdOutcome()
    let items = session.items.filter { editor.pasting.accepts($0.itemProvider) }
    editor.pasting.load(items.map { ($0.itemProvider, $0.localObject) }, replacing: range) { text, count in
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
    var hasLanded = false
    editor.edit {
      let replaced = document.clamped(range)
      let length = document.length
      let revision = document.revision
      guard let inserted = insert(replaced) else { return }
      hasLanded = true
      editor.select(TextSelection(inserted))
      guard proposal.operation == .move, !keepingSource, document.revision != revision else { return }
      dragged?.remove(replaced: replaced, growth: document.length - length)
      // A part that ended where the text went in has moved the selection's start along with its own end.
      editor.select(TextSelection(editor.selection.range.suffix(inserted.count)))
    }
    guard hasLanded else { return nil }
    editor.control?.becomeFirstResponder()
    editor.revealCaret()
    return editor.selection.range
  }
}
