import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// Takes drops on an editor, as the delegate of an ordinary drop interaction.
final class TextDropTarget: NSObject, UIDropInteractionDelegate {
  /// All that a proposal depends on. The delegate is asked again only when this changes.
  private struct Question: Equatable {
    let offset: Int
    let itemCount: Int
    let wantsCopy: Bool
    let isEditable: Bool
  }

  private struct Answer {
    let question: Question
    let request: TextDropRequest
    let proposal: UITextDropProposal
    /// The proposal's, or a copy in place of a move that would lose something.
    let operation: UIDropOperation
    let editability: UITextDropEditability
  }

  /// A drop whose preview is on its way.
  private struct Landing {
    let firstItem: UIDragItem?
    let offset: Int
    /// Where its text is, once that has arrived.
    var range: Range<Int>?
  }

  weak var delegate: (any UITextDropDelegate)?
  private(set) lazy var interaction = UIDropInteraction(delegate: self)
  /// Whether a drag is over the control.
  private(set) var isActive = false
  private weak var editor: TextEditor?
  private var answer: Answer?
  private var landing: Landing?

  init(editor: TextEditor) { self.editor = editor }

  // MARK: Hovering

  /// A drag that nobody here could want is left to the views around the control.
  func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    delegate != nil || editor?.control?.canPaste(session.items.map(\.itemProvider)) == true
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    guard let control = editor?.control else { return }
    isActive = true
    editor?.typing.abandonComposition()
    delegate?.textDroppableView(control, dropSessionDidEnter: session)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal {
    guard let editor, let control = editor.control else { return UIDropProposal(operation: .cancel) }
    let question = Question(
      offset: editor.display.offset(nearest: session.location(in: editor.display.scroller)),
      itemCount: session.items.count, wantsCopy: session.isCopyAskedFor,
      isEditable: editor.isEditable)
    if answer?.question != question { answer = ask(question, of: control, about: session) }
    guard let answer else { return UIDropProposal(operation: .cancel) }
    delegate?.textDroppableView(control, dropSessionDidUpdate: session)

    let operation = answer.operation
    let isAccepted = operation == .copy || operation == .move && session.allowsMoveOperation
    let showsCaret = isAccepted && !changesNothing(answer)
    editor.display.dropOffset = showsCaret ? question.offset : nil
    let proposal = answer.proposal.copyingSettings(to: UIDropProposal(operation: operation))
    proposal.previewPlace = showsCaret ? .besidePointer : nil
    return proposal
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    stopHovering()
    guard let control = editor?.control else { return }
    delegate?.textDroppableView(control, dropSessionDidExit: session)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    if answer?.request.dropSession === session { stopHovering() }
    if landing?.firstItem == session.items.first { landing = nil }
    guard let control = editor?.control else { return }
    delegate?.textDroppableView(control, dropSessionDidEnd: session)
  }

  private func stopHovering() {
    isActive = false
    answer = nil
    editor?.display.dropOffset = nil
  }

  private func ask(_ question: Question, of control: any TextControl, about session: any UIDropSession)
    -> Answer
  {
    let editor = control.textEditor
    let dragged = editor.dragging.draggedText(of: session.localDragSession)
    let isAcceptable = dragged != nil || session.items.contains { editor.pasting.accepts($0.itemProvider) }
    let isMove = dragged != nil && question.isEditable && session.allowsMoveOperation && !question.wantsCopy
    let request = TextDropRequest(
      at: question.offset, of: session, dragged: dragged,
      suggesting: isMove ? .move : isAcceptable ? .copy : .cancel)

    let editability =
      question.isEditable
      ? .yes : delegate?.textDroppableView(control, willBecomeEditableForDrop: request) ?? .no
    let proposal =
      editability == .no
      ? UITextDropProposal(operation: .cancel)
      : delegate?.textDroppableView(control, proposalForDrop: request) ?? request.suggestedProposal
    return Answer(
      question: question, request: request, proposal: proposal,
      operation: operation(of: proposal, for: request, in: editor), editability: editability)
  }

  private func operation(of proposal: UITextDropProposal, for request: TextDropRequest, in editor: TextEditor)
    -> UIDropOperation
  {
    let session = request.dropSession
    guard proposal.operation == .move, session.allowsMoveOperation else { return proposal.operation }
    guard session.transaction.allowsMove(given: .onRequest) else { return .copy }
    let isFast = request.dragged.map { proposal.isFast(for: session, dragging: $0) } ?? false
    let isUpToDelegate = proposal.dropPerformer == .delegate
    return isFast || isUpToDelegate || editor.pasting.wouldTakeWhole(session.transaction) ? .move : .copy
  }

  private func changesNothing(_ answer: Answer) -> Bool {
    answer.proposal.dropAction == .insert
      && answer.request.dragged?.surrounds(answer.question.offset, isMove: answer.operation == .move)
        == true
  }

  // MARK: Dropping

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    guard let editor, let control = editor.control, let answer else { return session.transaction.refuse() }
    let request = answer.request
    stopHovering()
    landing = Landing(firstItem: session.items.first, offset: answer.question.offset)
    if answer.editability == .yes, !editor.isEditable { control.isTextEditable = true }
    if answer.proposal.dropProgressMode == .custom { session.progressIndicatorStyle = .none }
    request.dragged?.hasLandedAtHome = true
    delegate?.textDroppableView(control, willPerformDrop: request)
    let isByView = answer.proposal.dropPerformer == .view || delegate == nil || request.wasIgnored
    guard isByView, !changesNothing(answer) else {
      request.dragged.map(session.transaction.settleWithin)
      if isByView { landing?.range = request.dragged?.parts.first?.range }
      return
    }
    let drop = TextDrop(request, proposal: answer.proposal, isMove: answer.operation == .move, on: editor)
    drop.perform { [weak self, firstItem = session.items.first] range in
      guard let self, landing?.firstItem == firstItem else { return }
      landing?.range = range
      firstItem?.setNeedsDropPreviewUpdate()
    }
  }

  func dropInteraction(
    _: UIDropInteraction, previewForDropping item: UIDragItem, withDefault preview: UITargetedDragPreview
  )
    -> UITargetedDragPreview?
  {
    guard let editor, let control = editor.control, let landing, item == landing.firstItem else { return nil }
    let caret = UIDragPreviewTarget(
      container: editor.display.scroller, center: editor.display.caretRect(at: landing.offset).center,
      transform: CGAffineTransform(scaleX: 0.05, y: 0.05))
    let usual =
      landing.range.flatMap { editor.display.preview(of: $0) } ?? preview.retargetedPreview(with: caret)
    guard let delegate else { return usual }
    return delegate.textDroppableView(control, previewForDroppingAllItemsWithDefault: usual)
  }
}
