import DragKitSessions
import DragKitViews
import Foundation

/// Drags an editor's text, as the delegate of an ordinary drag interaction.
final class TextDragSource: NSObject, UIDragInteractionDelegate {
  weak var delegate: (any UITextDragDelegate)?
  var options: UITextDragOptions = []
  private(set) lazy var interaction = makeInteraction()
  private weak var editor: TextEditor?
  private var drags: [ObjectIdentifier: DraggedText] = [:]

  init(editor: TextEditor) { self.editor = editor }

  var isActive: Bool { drags.values.contains(where: \.hasBegun) }

  func draggedText(of session: (any UIDragSession)?) -> DraggedText? {
    session.flatMap { drags[ObjectIdentifier($0)] }
  }

  /// Tells each drag that a range of the text is about to move elsewhere.
  func noteMove(of range: Range<Int>) {
    for drag in drags.values { drag.noteMove(of: range) }
  }

  private func makeInteraction() -> UIDragInteraction {
    let interaction = UIDragInteraction(delegate: self)
    // In text that can be edited, Space types.
    interaction.isAvailable = { [weak editor] in
      editor?.isEditable == false && editor?.selection.isEmpty == false
    }
    interaction.onSessionOver = { [weak self] in self?.sessionIsOver($0) }
    return interaction
  }

  // MARK: Lifting

  func dragInteraction(_: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    guard let editor else { return [] }
    return items(at: session.location(in: editor.display.scroller), for: session)
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  )
    -> [UIDragItem]
  {
    guard let editor else { return [] }
    return items(at: editor.display.scroller.convert(point, from: interaction.view), for: session)
  }

  private func items(at point: CGPoint, for session: any UIDragSession) -> [UIDragItem] {
    guard let editor, let control = editor.control, control.canBecomeFirstResponder, !editor.isSecure,
      !editor.pointer.isSelecting,
      let range = editor.pointer.isDown ? editor.pointer.draggableRange(at: point) : editor.selection.range,
      !range.isEmpty
    else { return [] }
    let drag = draggedText(of: session) ?? DraggedText(from: editor)
    guard !drag.parts.contains(where: { $0.range.overlaps(range) }) else { return [] }

    let text = editor.document.text(in: range)
    let isSelected = range == editor.selection.range
    let request = TextDragRequest(range: range, isSelected: isSelected, session: session) { [weak editor] in
      editor.map { [UIDragItem(itemProvider: $0.provider(of: text, isSelection: isSelected))] } ?? []
    }
    let items = delegate?.textDraggableView(control, itemsForDrag: request) ?? request.suggestedItems
    guard !items.isEmpty else { return [] }
    let place = editor.document.follow(range)
    drag.parts.append(.init(place: place, text: text, items: items, suggestedItems: request.madeItems ?? []))
    session.enlist(drag, for: items)
    drags[ObjectIdentifier(session)] = drag
    return items
  }

  func dragInteraction(_: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession)
    -> UITargetedDragPreview?
  {
    guard let editor, let control = editor.control,
      let part = draggedText(of: session)?.parts.first(where: { $0.items.contains(item) })
    else { return nil }
    if !part.suggestedItems.contains(item),
      let preview = delegate?.textDraggableView(control, dragPreviewForLiftingItem: item, session: session)
    {
      return preview
    }
    return editor.display.preview(
      of: part.range, withoutColors: options.contains(.stripTextColorFromPreviews))
  }

  func dragInteraction(
    _: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating, session: any UIDragSession
  ) {
    guard let control = editor?.control else { return }
    delegate?.textDraggableView(control, willAnimateLiftWith: animator, session: session)
  }

  // MARK: Dragging

  func dragInteraction(_: UIDragInteraction, sessionWillBegin session: any UIDragSession) { begin(session) }

  /// A source that joins in mid-drag is not told of the beginning.
  func dragInteraction(_: UIDragInteraction, sessionDidMove session: any UIDragSession) { begin(session) }

  private func begin(_ session: any UIDragSession) {
    guard let control = editor?.control, let drag = draggedText(of: session), !drag.hasBegun else { return }
    drag.hasBegun = true
    delegate?.textDraggableView(control, dragSessionWillBegin: session)
  }

  func dragInteraction(_: UIDragInteraction, sessionAllowsMoveOperation _: any UIDragSession) -> Bool {
    editor?.isEditable == true
  }

  func dragInteraction(
    _: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    guard let control = editor?.control, let drag = draggedText(of: session), drag.hasBegun else { return }
    drag.hasBegun = false
    delegate?.textDraggableView(control, dragSessionDidEnd: session, with: operation)
  }

  /// Text that has been copied elsewhere is no longer selected.
  private func sessionIsOver(_ session: any UIDragSession) {
    guard let drag = drags.removeValue(forKey: ObjectIdentifier(session)), let editor, !drag.hasLandedAtHome,
      session.outcome == .copy, drag.parts.contains(where: { $0.range == editor.selection.range })
    else { return }
    editor.select(TextSelection(at: editor.selection.caret))
  }
}

private final class TextDragRequest: NSObject, UITextDragRequest {
  let dragRange: UITextRange
  let isSelected: Bool
  let dragSession: any UIDragSession
  let existingItems: [UIDragItem]
  private(set) var madeItems: [UIDragItem]?
  private let makeItems: () -> [UIDragItem]

  init(
    range: Range<Int>, isSelected: Bool, session: any UIDragSession, makeItems: @escaping () -> [UIDragItem]
  ) {
    dragRange = UITextRange(range)
    self.isSelected = isSelected
    dragSession = session
    existingItems = session.items
    self.makeItems = makeItems
  }

  var suggestedItems: [UIDragItem] {
    let items = madeItems ?? makeItems()
    madeItems = items
    return items
  }
}
