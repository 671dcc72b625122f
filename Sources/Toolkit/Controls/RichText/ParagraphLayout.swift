internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation

/// One paragraph of rich text, set in lines. Offsets are UTF-16, and points are from its top left corner.
@MainActor
package final class ParagraphLayout {
  private struct Picture {
    let offset: Int
    let image: UIImage?
    /// Its place, from the baseline.
    let area: CGRect
  }

  /// No picture is shown taller or wider than this.
  private static let pictureLimit: CGFloat = 4096

  /// How many code units the paragraph has before the newline that ends it.
  package let length: Int
  let shown: ShownText
  let layout: TextLayout
  private let appearance: TextAppearance
  private let pictures: [Picture]

  /// Sets a paragraph, in at most `lineLimit` lines unless that is zero.
  package init(
    _ paragraph: RichText, appearance: TextAppearance, lineLimit: Int = 0,
    lineBreakMode: NSLineBreakMode = .byWordWrapping
  ) {
    let text = paragraph.withoutLineEnding
    let opening = paragraph.runs.first?.style
    self.appearance = appearance
    length = text.length
    shown = ShownText(text.string, isMasked: appearance.isMasked)
    pictures = appearance.isMasked ? [] : Self.pictures(in: text, width: appearance.width)
    layout = TextLayout(
      shown.string, font: text.isEmpty ? opening?.font ?? appearance.font : appearance.font,
      width: appearance.width, lines: lineLimit, lineBreakMode: lineBreakMode)
    if lineLimit > 0 { pango_layout_set_height(layout.pangoLayout, -Int32(clamping: lineLimit)) }
    applyStyles(of: text)
    layout.alignParagraph(opening?.alignment ?? appearance.alignment)
  }

  package private(set) lazy var size = layout.size

  package private(set) lazy var lines = TextLine.all(in: layout, showing: shown)

  /// What Pango knows of the place before each scalar, and of the end.
  lazy var boundaries: [PangoLogAttr] = {
    var count: Int32 = 0
    let first = pango_layout_get_log_attrs_readonly(layout.pangoLayout, &count)
    return Array(UnsafeBufferPointer(start: first, count: Int(count)))
  }()

  /// The text and its pictures, drawn.
  package private(set) lazy var node = RenderNode.group(
    [layout.node(color: appearance.resolve(appearance.color))] + pictures.map { draw($0) })

  private func applyStyles(of text: RichText) {
    let attributes = PangoAttributes()
    attributes.forbidHyphens()
    for run in text.runs {
      let bytes = shown.byte(atOffset: run.range.lowerBound)..<shown.byte(atOffset: run.range.upperBound)
      attributes.add(run.style, appearance: appearance, to: bytes)
    }
    for picture in pictures {
      let bytes = shown.byte(atOffset: picture.offset)..<shown.byte(atOffset: picture.offset + 1)
      attributes.addRoom(picture.area, to: bytes)
    }
    pango_layout_set_attributes(layout.pangoLayout, attributes.list)
  }

  /// Finds the attachments, and shrinks any that is wider than a line.
  private static func pictures(in text: RichText, width: CGFloat?) -> [Picture] {
    let room = CGSize(width: min(width ?? pictureLimit, pictureLimit), height: pictureLimit)
    return text.runs.flatMap { run -> [Picture] in
      guard let attachment = run.style.attachment else { return [] }
      let size = attachment.size.scaled(by: min(1, attachment.size.scale(toFit: room)))
      let area = CGRect(origin: CGPoint(x: 0, y: -size.height - attachment.bounds.minY), size: size)
      return run.range.filter { text.units[$0] == NSTextAttachment.character }.map {
        Picture(offset: $0, image: attachment.image, area: area)
      }
    }
  }

  private func draw(_ picture: Picture) -> RenderNode? {
    guard let pixels = picture.image?.cgImage,
      let place = rects(of: picture.offset..<picture.offset + 1).first
    else { return nil }
    let area = picture.area.offsetBy(dx: place.minX, dy: line(at: picture.offset).baseline)
    // Twice the pixels stay sharp on a dense display.
    return .image(pixels.reduced(toAtLeast: area.size.scaled(by: 2)), in: area)
  }
}
