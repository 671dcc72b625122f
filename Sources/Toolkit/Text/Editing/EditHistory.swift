import DragKitControls

/// What can be undone and redone.
struct EditHistory {
  struct Change {
    let offset: Int
    let removed: RichText
    let inserted: RichText

    var removedRange: Range<Int> { offset..<offset + removed.length }
    var inverse: Change { Change(offset: offset, removed: inserted, inserted: removed) }
  }

  /// Consecutive keys of one kind are undone together.
  enum Kind {
    case typing, deleting, other
  }

  /// All that one undo takes back.
  struct Step {
    let kind: Kind
    var changes: [Change] = []
    let selectionBefore: TextSelection
    var selectionAfter: TextSelection

    var inverse: Step {
      Step(
        kind: .other, changes: changes.reversed().map(\.inverse), selectionBefore: selectionAfter,
        selectionAfter: selectionBefore)
    }

    /// Whether the step types the first letter of a word, after another that typed a space.
    fileprivate func startsWord(after earlier: Step) -> Bool {
      earlier.changes.last?.inserted.string.last?.isWhitespace == true
        && changes.first?.inserted.string.first?.isWhitespace == false
    }
  }

  private static let limit = 1000

  private var done: [Step] = []
  private var undone: [Step] = []
  private var canExtendLast = false

  mutating func record(_ step: Step) {
    undone = []
    if let last = done.last, canExtendLast, step.kind == last.kind,
      step.selectionBefore == last.selectionAfter,
      !step.startsWord(after: last)
    {
      done[done.count - 1].changes += step.changes
      done[done.count - 1].selectionAfter = step.selectionAfter
    } else {
      done.append(step)
    }
    if done.count > Self.limit { done.removeFirst() }
    canExtendLast = step.kind != .other
  }

  /// Returns the step that takes the last one back.
  mutating func undo() -> Step? {
    canExtendLast = false
    guard let step = done.popLast() else { return nil }
    undone.append(step)
    return step.inverse
  }

  mutating func redo() -> Step? {
    guard let step = undone.popLast() else { return nil }
    done.append(step)
    return step
  }
}
