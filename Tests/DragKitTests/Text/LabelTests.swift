import DragKitViews
import UIKit

@Suite @MainActor struct LabelTests {
  final class PaddedLabel: UILabel {
    override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 50, dy: 0)) }

    override func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
      super.textRect(forBounds: bounds.insetBy(dx: 50, dy: 0), limitedToNumberOfLines: lines).insetBy(
        dx: -50, dy: 0)
    }
  }

  /// Makes whatever text it is given red.
  final class RedLabel: UILabel {
    override var text: String? {
      didSet {
        attributedText = NSAttributedString(string: text ?? "", attributes: [.foregroundColor: UIColor.red])
      }
    }
  }

  final class Sheet: UIView {}

  let stage = Stage()

  /// Shows a solid block of green, whose middle is at (10, 325).
  func block<Label: UILabel>(_ label: Label = UILabel()) -> Label {
    label.frame = CGRect(0, 300, 200, 50)
    label.font = .monospacedSystemFont(ofSize: 36, weight: .regular)
    label.textColor = .green
    label.text = "█"
    return stage.add(label)
  }

  @Test("text shrinks until its end is in sight")
  func shrinking() {
    let label = block()
    label.text = String(repeating: " ", count: 17) + "███"
    #expect(!stage.shows(.green, at: 185, 325))
    label.adjustsFontSizeToFitWidth = true
    #expect(stage.shows(.green, at: 185, 325))
  }

  @Test("text shrinks no further than its least scale, and not at all if it fits")
  func minimumScale() {
    let label = block()
    label.adjustsFontSizeToFitWidth = true
    label.minimumScaleFactor = 0.75
    #expect(label.fittingScale(in: label.bounds.size) == 1)
    label.text = String(repeating: "long ", count: 20)
    #expect(label.fittingScale(in: label.bounds.size) == 0.75)
  }

  /// Two runs, each with a font, a colour and a paragraph style of its own.
  var styledText: NSAttributedString {
    let paragraph = NSMutableParagraphStyle()
    paragraph.alignment = .right
    paragraph.lineBreakMode = .byTruncatingHead
    return NSAttributedString(
      [UIColor.red, .blue].map {
        (
          "█",
          [
            .font: UIFont.boldSystemFont(ofSize: 30), .foregroundColor: $0, .paragraphStyle: paragraph,
            .kern: 1,
          ]
        )
      })
  }

  @Test("a font, colour, alignment or line break mode that is set later applies to all of an attributed text")
  func restyling() throws {
    let label = block()
    label.attributedText = styledText
    label.font = .systemFont(ofSize: 11)
    label.textColor = .green
    label.textAlignment = .center
    label.lineBreakMode = .byClipping
    for offset in 0...1 {
      let attributes = try #require(label.attributedText).attributes(at: offset, effectiveRange: nil)
      #expect(attributes[.font] as? UIFont == .systemFont(ofSize: 11))
      #expect(attributes[.foregroundColor] as? UIColor == .green)
      #expect((attributes[.paragraphStyle] as? NSParagraphStyle)?.alignment == .center)
      #expect((attributes[.paragraphStyle] as? NSParagraphStyle)?.lineBreakMode == .byClipping)
      #expect(attributes[.kern] != nil)
    }
  }

  @Test("a colour that is set later is drawn, and leaves the fonts as they were")
  func recolouring() {
    let label = block()
    label.attributedText = NSAttributedString([
      ("█", [.foregroundColor: UIColor.red, .font: UIFont.systemFont(ofSize: 40)])
    ])
    #expect(stage.shows(.red, at: 10, 325))
    label.textColor = .green
    #expect(stage.shows(.green, at: 10, 325))
    #expect(label.attributedText?.style(at: 0).font?.pointSize == 40)
  }

  @Test("a button's attributed title keeps its styles", arguments: [true, false])
  func styledButton(isConfigured: Bool) {
    let button = isConfigured ? UIButton(configuration: .filled()) : UIButton(type: .system)
    button.setAttributedTitle(styledText, for: .normal)
    stage.add(button).layoutIfNeeded()
    button.titleLabel?.font = .systemFont(ofSize: 11)
    #expect(button.titleLabel?.attributedText?.style(at: 1).color == .blue)
    #expect(button.titleLabel?.attributedText?.style(at: 1).font?.pointSize == 30)
  }

  @Test("a colour from the appearance proxy is only what an attributed text falls back on")
  func styledUnderProxy() {
    UILabel.appearance(whenContainedInInstancesOf: [Sheet.self]).textColor = .green
    let (sheet, label) = (Sheet(), UILabel())
    label.attributedText = styledText
    sheet.addSubview(label)
    stage.add(sheet).layoutIfNeeded()
    #expect(label.textColor == .green)
    #expect(label.attributedText?.style(at: 1).color == .blue)
  }

  @Test("a storyboard's colour leaves the styles that a subclass gives its text, and the app's own does not")
  func styledInStoryboard() throws {
    let coder = NibCoder(for: UILabel.self, settings: NibCoder.Settings()) { label in
      (label as? UILabel)?.text = "Hello"
      (label as? UILabel)?.textColor = .green
    }
    let label = try #require(RedLabel(coder: coder))
    #expect(label.attributedText?.style(at: 0).color == .red)
    label.textColor = .blue
    #expect(label.attributedText?.style(at: 0).color == .blue)
  }

  @Test("a cell's caption keeps its styles as it follows the tint")
  func styledCaption() {
    let cell = UITableViewCell(style: .value2, reuseIdentifier: nil)
    cell.textLabel?.attributedText = styledText
    stage.add(cell).tintColor = .green
    #expect(cell.textLabel?.textColor == .green)
    #expect(cell.textLabel?.attributedText?.style(at: 1).color == .blue)
  }

  @Test("a content configuration's attributed text keeps its styles when it is shown again")
  func styledContent() {
    var content = UIListContentConfiguration.cell()
    content.attributedText = styledText
    let view = UIListContentView(configuration: content)
    content.textProperties.color = .green
    view.configuration = content
    let label = view.subviews.compactMap { $0 as? UILabel }.first { $0.text == "██" }
    #expect(label?.attributedText?.style(at: 1).color == .blue)
  }

  @Test("a field's attributed placeholder keeps its styles")
  func styledPlaceholder() {
    let field = UITextField(frame: CGRect(0, 300, 200, 50))
    field.attributedPlaceholder = styledText
    field.font = .systemFont(ofSize: 11)
    stage.add(field).layoutIfNeeded()
    #expect(field.attributedPlaceholder?.style(at: 0).font?.pointSize == 30)
    #expect(field.attributedPlaceholder?.style(at: 0).alignment == .right)
  }

  @Test("a highlighted label has its other colour")
  func highlight() {
    let label = block()
    label.highlightedTextColor = .red
    label.isHighlighted = true
    #expect(stage.shows(.red, at: 10, 325))
  }

  @Test("a disabled label loses its colour")
  func disabled() {
    let label = block()
    #expect(stage.shows(.green, at: 10, 325))
    label.isEnabled = false
    #expect(!stage.shows(.green, at: 10, 325))
  }

  @Test("a colour's alpha shows", arguments: [false, true])
  func translucent(isStyled: Bool) {
    let label = block()
    label.textColor = .black.withAlphaComponent(0.5)
    if isStyled { label.attributedText = NSAttributedString(string: "█") }
    #expect(stage.shows(.gray, at: 10, 325))
  }

  @Test("a faint string that an app draws leaves other text as it is")
  func drawnAlpha() {
    _ = block()
    _ = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { _ in
      "a".draw(at: .zero, withAttributes: [.foregroundColor: UIColor.red.withAlphaComponent(0.1)])
    }
    #expect(stage.shows(.green, at: 10, 325))
  }

  @Test("kerned text is whole in a label of its own size")
  func kerning() {
    let label = block()
    label.attributedText = NSAttributedString(string: "████", attributes: [.kern: 5])
    label.sizeToFit()
    #expect(stage.shows(.green, at: label.frame.maxX - 15, label.frame.midY))
  }

  @Test("a shadow is at its offset")
  func shadow() {
    let label = block()
    label.shadowColor = .red
    label.shadowOffset = CGSize(width: 40, height: 0)
    #expect(stage.shows(.red, at: 50, 325))
  }

  @Test("a subclass's margins move the text and add to the size")
  func subclass() {
    let width = block().intrinsicContentSize.width
    #expect(block(PaddedLabel()).intrinsicContentSize.width == width + 100)
    #expect(stage.shows(.green, at: 60, 325))
  }

  @Test("natural alignment is to the right in a view that is laid out from there", arguments: [false, true])
  func natural(isStyled: Bool) {
    let label = block()
    label.semanticContentAttribute = .forceRightToLeft
    if isStyled { label.attributedText = NSAttributedString(string: "█") }
    #expect(stage.shows(.green, at: 190, 325))
  }

  @Test("a background colour is drawn behind the characters")
  func background() {
    block().attributedText = NSAttributedString(string: "  ", attributes: [.backgroundColor: UIColor.red])
    #expect(stage.shows(.red, at: 10, 325))
  }

  @Test("a font from the metrics is scaled again only for a view that asks")
  func rescaling() {
    let stale = UIFont(family: "Serif", size: 40, weight: .regular, metrics: (20, .infinity))
    let label = UILabel()
    label.font = stale
    #expect(label.font.pointSize == 40)
    label.adjustsFontForContentSizeCategory = true
    #expect(label.font.pointSize == UIFontMetrics.default.scaledValue(for: 20))
  }

  @Test("a subclass can style its text whenever that is set")
  func stylingSubclass() {
    final class Spaced: UILabel {
      override var text: String? {
        didSet { attributedText = NSAttributedString(string: text ?? "", attributes: [.kern: 5]) }
      }
    }
    let label = Spaced()
    label.text = "Wide"
    #expect(label.attributedText?.attribute(.kern, at: 0, effectiveRange: nil) != nil)
  }
}
