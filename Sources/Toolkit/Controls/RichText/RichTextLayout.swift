import DragKitGeometry
import DragKitViews
import Foundation

/// Paragraphs of rich text, set one below another, as a label shows them.
@MainActor
struct RichTextLayout {
  private var paragraphs: [(layout: ParagraphLayout, top: CGFloat)] = []
  private(set) var size = CGSize.zero

  /// Sets text, in at most `lines` lines unless that is zero.
  init(_ text: RichText, appearance: TextAppearance, lines: Int, lineBreakMode: NSLineBreakMode) {
    let text = lines == 1 ? text.onOneLine : text
    var lineCount = 0
    for range in text.paragraphs where lines <= 0 || lineCount < lines {
      let layout = ParagraphLayout(
        text[range], appearance: appearance, lineLimit: max(0, lines - lineCount),
        lineBreakMode: lineBreakMode)
      paragraphs.append((layout, size.height))
      lineCount += layout.lines.count
      size.width = max(size.width, layout.size.width)
      size.height += layout.size.height
    }
  }

  var node: RenderNode? {
    .group(paragraphs.map { $0.layout.node?.transformed(by: CGAffineTransform(translationX: 0, y: $0.top)) })
  }
}
