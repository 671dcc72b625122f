import DragKitControls
import Foundation

// Where a caret goes from an offset. At either end of the text it stays.
extension TextDocument {
  func offset(of boundary: ParagraphLayout.Boundary, after offset: Int) -> Int {
    let placed = block(at: offset)
    let layout = layout(of: placed)
    guard offset - placed.start < layout.length else { return placed.end }
    return placed.start + layout.boundary(boundary, after: offset - placed.start)
  }

  func offset(of boundary: ParagraphLayout.Boundary, before offset: Int) -> Int {
    guard offset > 0 else { return 0 }
    let placed = block(at: offset - 1)
    let layout = layout(of: placed)
    guard offset - placed.start <= layout.length else { return placed.start + layout.length }
    return placed.start + layout.boundary(boundary, before: offset - placed.start)
  }

  /// Returns the next place to the left or right on screen.
  func offset(beside offset: Int, toTheRight: Bool) -> Int {
    let placed = block(at: offset)
    if let next = layout(of: placed).offset(beside: offset - placed.start, toTheRight: toTheRight) {
      return placed.start + next
    }
    // The first paragraph says which arrow goes on down the text. One that runs the other way is entered at its end.
    let isForward = toTheRight != isRightToLeft(at: 0)
    guard let next = isForward ? block(after: placed) : placed.start > 0 ? block(at: placed.start - 1) : nil
    else { return offset }
    let entersAtStart = toTheRight != layout(of: next).isRightToLeft
    guard !entersAtStart else { return next.start }
    return min(
      next.start + layout(of: next).length,
      isForward ? length : self.offset(of: .character, before: placed.start))
  }

  func isRightToLeft(at offset: Int) -> Bool { layout(of: block(at: offset)).isRightToLeft }

  /// Returns the first and the last place at which the caret is on the same line as at an offset.
  func line(at offset: Int) -> Range<Int> {
    guard isMultiline else { return range }
    let placed = block(at: offset)
    let layout = layout(of: placed)
    let line = layout.line(at: offset - placed.start).range.shifted(by: placed.start)
    let wraps = line.upperBound < length && caretRect(at: line.upperBound).minY > caretRect(at: offset).minY
    guard wraps else { return line }
    return line.lowerBound..<max(line.lowerBound, self.offset(of: .character, before: line.upperBound))
  }

  /// Returns the word that holds a character, or the stretch between two words that does.
  func word(at offset: Int) -> Range<Int> {
    let placed = block(at: offset)
    let layout = layout(of: placed)
    let inner = min(offset - placed.start, layout.length - 1)
    guard inner >= 0 else { return placed.start..<placed.start }
    let word = layout.boundary(.wordEdge, before: inner + 1)..<layout.boundary(.wordEdge, after: inner)
    return word.shifted(by: placed.start)
  }

  /// Returns the paragraph that holds a character, without its newline.
  func paragraph(at offset: Int) -> Range<Int> {
    guard isMultiline else { return range }
    var first = block(at: offset)
    var last = first
    while first.start > 0, unit(at: first.start - 1) != RichText.newline {
      first = block(at: first.start - 1)
    }
    while !last.block.endsParagraph, let next = block(after: last) { last = next }
    return first.start..<last.start + last.block.text.withoutLineEnding.length
  }
}
