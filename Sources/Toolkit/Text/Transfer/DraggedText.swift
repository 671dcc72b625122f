import DragKitControls
import DragKitSessions

/// The stretches of one control's text that a session has taken.
@MainActor
final class DraggedText {
  @MainActor struct Part {
    let place: FollowedRange
    /// What the range held when it was lifted.
    let text: RichText
    let items: [UIDragItem]
    /// Those of the items that the control made, and not its delegate.
    let suggestedItems: [UIDragItem]

    var range: Range<Int> { place.range }
  }

  private unowned let editor: TextEditor
  var parts: [Part] = []
  /// Whether the delegate has been told that the session has begun.
  var hasBegun = false
  /// Whether the drop was on the same control, which then sees to the selection.
  var hasLandedAtHome = false
  /// Whether any of the text has moved, with this drag or another.
  private var hasMoved = false

  init(from editor: TextEditor) { self.editor = editor }

  var text: RichText { RichText(joining: parts.map(\.text)) }

  /// Whether each part is still as it was lifted, styles and all.
  var isUnchanged: Bool { parts.allSatisfy { presentText(of: $0) == $0.text } }

  /// Returns whether a drop at an offset would leave the text where it is.
  func surrounds(_ offset: Int, isMove: Bool) -> Bool {
    parts.contains { part in
      let isAtEdge = offset == part.range.lowerBound || offset == part.range.upperBound
      return isAtEdge ? isMove && parts.count == 1 : part.range.contains(offset)
    }
  }

  /// Forgets the parts that a drop in the same control is about to take the place of.
  func forgetParts(overlapping range: Range<Int>) { parts.removeAll { $0.range.overlaps(range) } }

  /// Is told that a range of the control's text is about to move elsewhere.
  func noteMove(of range: Range<Int>) {
    if parts.contains(where: { $0.range.overlaps(range) }) { hasMoved = true }
  }

  private func presentText(of part: Part) -> RichText {
    editor.document.text(in: editor.document.clamped(part.range))
  }

  /// An app that colours its text may have changed the styles.
  private func isInPlace(_ part: Part) -> Bool { presentText(of: part).units == part.text.units }
}

extension DraggedText: MoveSource {
  var consent: MoveConsent { editor.isEditable ? .onRequest : .never }

  func findItems() -> ItemWhereabouts {
    guard !hasMoved else { return .outOfReach }
    let strayed = parts.filter { !isInPlace($0) }
    guard !strayed.isEmpty else { return .inPlace }
    let units = editor.document.units(in: editor.document.range)
    return strayed.allSatisfy { units.firstRange(of: $0.text.units) != nil } ? .outOfReach : .gone
  }

  func removeItems() -> Bool {
    var isRemoved = true
    editor.edit {
      for part in parts.sorted(by: { $0.range.lowerBound > $1.range.lowerBound }) {
        let range = part.range
        guard isInPlace(part), editor.control?.shouldReplace(range, with: "") == true else {
          isRemoved = false
          continue
        }
        editor.dragging.noteMove(of: range)
        editor.replace(range, with: RichText())
      }
    }
    return isRemoved
  }
}
