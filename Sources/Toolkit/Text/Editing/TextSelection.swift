/// What is selected, and at which end the caret is.
struct TextSelection: Equatable {
  /// The end that stays when the selection is extended.
  var anchor: Int
  var caret: Int

  init(from anchor: Int, to caret: Int) {
    self.anchor = anchor
    self.caret = caret
  }

  init(at offset: Int) { self.init(from: offset, to: offset) }

  init(_ range: Range<Int>) { self.init(from: range.lowerBound, to: range.upperBound) }

  var range: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
  var isEmpty: Bool { anchor == caret }

  /// Returns a selection of another range, with its caret at the same end.
  func covering(_ range: Range<Int>) -> TextSelection {
    caret < anchor ? TextSelection(from: range.upperBound, to: range.lowerBound) : TextSelection(range)
  }
}
