import DragKitControls
import DragKitItems
import DragKitSessions
import DragKitViews

/// The change that one drop makes to an editor's text.
@MainActor
struct TextDrop {
  private let editor: TextEditor
  private let session: any UIDropSession
  private let dragged: DraggedText?
  private let proposal: UITextDropProposal
  private let isMove: Bool
  /// What the drop takes the place of. It is fixed when the drop begins.
  private let replacement: Replacement
  private let selection: TextSelection

  init(_ request: TextDropRequest, proposal: UITextDropProposal, isMove: Bool, on editor: TextEditor) {
    self.isMove = isMove
    self.editor = editor
    self.proposal = proposal
    session = request.dropSession
    dragged = request.dragged
    selection = editor.selection
    let offset = request.dropPosition.offset
    let range =
      switch proposal.dropAction {
      case .replaceSelection where !editor.selection.isEmpty: editor.selection.range
      case .insert, .replaceSelection: offset..<offset
      case .replaceAll: editor.document.range
      }
    replacement = Replacement(of: range, in: editor.document)
  }

  /// Makes the drop. `didLand` is told where the text is, if a preview should go there.
  func perform(didLand: @escaping (Range<Int>) -> Void) {
    editor.control?.becomeFirstResponder()
    session.transaction.withhold()
    if let dragged, proposal.isFast(for: session, dragging: dragged) {
      session.transaction.noteTakenDirectly(session.items)
      let landed =
        isPlainMove ? move(dragged) : land(isWhole: true) { editor.replaceIfAllowed($0, with: dragged.text) }
      if let landed { didLand(landed) }
      return
    }
    let hold = editor.keyboard.holdInputs()
    if proposal.dropProgressMode == .system { editor.keyboard.slowDrops.append(session) }
    let items = session.items.filter { editor.pasting.accepts($0.itemProvider) }
    if editor.pasting.delegate != nil {
      session.transaction.noteTakenDirectly(items.filter { $0.localObject != nil })
    }
    editor.pasting.load(items.map { ($0.itemProvider, $0.localObject) }, replacing: range) { loaded, count in
      editor.keyboard.slowDrops.removeAll { $0 === session }
      defer { hold?.fire() }
      guard let loaded else { return session.transaction.refuse() }
      let isWhole = count == session.items.count && editor.canHold(loaded.text)
      guard let landed = land(isWhole: isWhole, { editor.pasting.insert(loaded, in: $0) }) else { return }
      if editor.pasting.shouldAnimate(loaded, in: landed) { didLand(landed) }
    }
  }

  private var range: Range<Int> { replacement.range(in: editor.document) }

  private var isPlainMove: Bool {
    isMove && range.isEmpty && dragged?.parts.count == 1 && dragged?.isUnchanged == true
  }

  /// Moves text as one change to all that lies between, so that a delegate never sees the text grow.
  private func move(_ dragged: DraggedText) -> Range<Int>? {
    let part = dragged.parts[0]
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
      let moved = isForward ? span.suffix(part.text.length) : span.prefix(part.text.length)
      session.transaction.settleWithin(dragged)
      editor.select(TextSelection(moved))
      landed = moved
    }
    return landed
  }

  /// Has the text inserted and commits the drop, all as one step of undo. Returns where the text is, if it was taken.
  private func land(isWhole: Bool, _ insert: (Range<Int>) -> Range<Int>?) -> Range<Int>? {
    // Someone who has gone on typing meanwhile must not type over the drop.
    let takesSelection = editor.selection == selection
    var landed: FollowedRange?
    editor.edit {
      session.transaction.commit {
        dragged?.forgetParts(overlapping: range)
        landed = insert(range).map(editor.document.follow)
        guard landed != nil else { return .failed }
        return isWhole ? .kept : .unconfirmed
      }
      if let landed, takesSelection { editor.select(TextSelection(landed.range)) }
    }
    if landed != nil, takesSelection { editor.revealCaret() }
    return landed?.range
  }
}

extension UITextDropProposal {
  /// Returns whether a drop is of the control's own text alone, which it can have without loading any item.
  func isFast(for session: any UIDropSession, dragging dragged: DraggedText) -> Bool {
    useFastSameViewOperations && session.items.allSatisfy(dragged.parts.flatMap(\.items).contains)
  }
}
