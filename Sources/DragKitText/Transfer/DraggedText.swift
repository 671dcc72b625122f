/// The stretches of one control's text that a session has taken.
@MainActor
final class DraggedText {
  struct Part {
    let range: Range<Int>
    /// What the range held when it was lifted.
    let text: RichText
    let items: [UIDragItem]
    /// Those of the items that the control made, and not its delegate.
    let suggestedItems: [UIDragItem]
  }

  private unowned let editor: TextEditor
  var parts: [Part] = []
  /// Whether the delegate has been told that the session has begun.
  var hasBegun = false
  /// Whether the drop was on the same control, which then sees to the selection and to a move by itself.
  var hasLandedAtHome = false

  init(from editor: TextEditor) { self.editor = editor }

  var text: RichText { RichText(joining: parts.map(\.text)) }

  /// Whether each part is still where it was lifted from.
  var isIntact: Bool {
    parts.allSatisfy { editor.document.text(in: editor.document.clamped($0.range)) == $0.text }
  }

  /// Returns whether a drop at an offset would leave the text where it is.
  func surrounds(_ offset: Int, isMove: Bool) -> Bool {
    parts.contains { part in
      let isAtEdge = offset == part.range.lowerBound || offset == part.range.upperBound
      return isAtEdge ? isMove && parts.count == 1 : part.range.contains(offset)
    }
  }

  /// Deletes each part that is still where it was, from the last to the first.
  ///
  /// - Parameters:
  ///   - replaced: The range that a drop in the same control has taken the place of.
  ///   - growth: How much longer that has made the text.
  /// - Returns: The ranges that the deleted parts were lifted from.
  @discardableResult
  func remove(replaced: Range<Int> = 0..<0, growth: Int = 0) -> [Range<Int>] {
    var removed: [Range<Int>] = []
    editor.edit {
      for part in parts.sorted(by: { $0.range.lowerBound > $1.range.lowerBound })
      where !part.range.overlaps(replaced) {
        let range = part.range.shifted(by: part.range.lowerBound >= replaced.upperBound ? growth : 0)
        let isIntact = editor.document.text(in: editor.document.clamped(range)).units == part.text.units
        if isIntact, editor.replaceIfAllowed(range, with: RichText()) != nil { removed.append(part.range) }
      }
    }
    return removed
  }
}
