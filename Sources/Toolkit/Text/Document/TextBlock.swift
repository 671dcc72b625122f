import DragKitControls
import Foundation

/// A paragraph, or a piece of a very long one: the most text that an edit has to set again.
@MainActor
final class TextBlock {
  /// A paragraph of more code units than this is cut into pieces, each of which starts a line.
  static let lengthLimit = 4096

  let text: RichText
  /// The room that the block takes along the flow. It is a guess until the block has been set.
  var extent: CGFloat = 0
  var layout: ParagraphLayout?

  /// What is laid out. An empty last line looks like the end of the one before, as what is typed there will.
  let shownText: RichText

  private init(_ text: RichText, after style: TextStyle? = nil) {
    self.text = text
    shownText = text.isEmpty ? RichText("\n", style: style ?? TextStyle()) : text
  }

  var endsParagraph: Bool { text.units.last == RichText.newline }

  /// Cuts text into blocks. Only a document's last block can be empty.
  static func blocks(of text: RichText, endsDocument: Bool) -> [TextBlock] {
    var blocks: [TextBlock] = []
    for paragraph in text.paragraphs where endsDocument || !paragraph.isEmpty {
      var rest = paragraph
      while rest.count > lengthLimit {
        let cut = cut(of: text, in: rest.prefix(lengthLimit * 3 / 4))
        blocks.append(TextBlock(text[rest.lowerBound..<cut]))
        rest = cut..<rest.upperBound
      }
      blocks.append(TextBlock(text[rest], after: text.runs.last?.style))
    }
    return blocks
  }

  /// Returns a place late in a range: after a space if there is one, and otherwise between two characters.
  private static func cut(of text: RichText, in range: Range<Int>) -> Int {
    let tail = range.suffix(lengthLimit / 8)
    // A space may carry a combining mark, and a flag is known only by counting from the start.
    let characters = text.string(in: range).dropLast()
    let space = characters.suffix(tail.count).lastIndex(of: " ")
    let length = space.map { characters[...$0].utf16.count } ?? characters.utf16.count
    guard length == 0 else { return range.lowerBound + length }
    return range.upperBound - (UTF16.isTrailSurrogate(text.units[range.upperBound]) ? 1 : 0)
  }
}

/// A block, and where it is in its document.
@MainActor
struct PlacedBlock {
  let block: TextBlock
  let index: Int
  /// The offset of its first character.
  let start: Int
  /// How far along the flow it begins.
  let position: CGFloat

  var end: Int { start + block.text.length }
  var range: Range<Int> { start..<end }

  /// Returns the part of a range of the document that lies in the block, counted from the block's start.
  func part(of whole: Range<Int>) -> Range<Int> { whole.clamped(to: range).shifted(by: -start) }
}

extension Range<Int> {
  func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
