import DragKitGeometry
import DragKitViews
import Foundation

/// A view that shows text, centred vertically. It takes no input until `isUserInteractionEnabled` is set.
open class UILabel: UIView {
  /// The text to show.
  open var text: String? {
    get { characters }
    set {
      guard newValue != characters || richText != nil else { return }
      characters = newValue
      richText = nil
      textDidChange()
    }
  }
  private var characters: String?

  /// The text with its styles. Where it has no font, colour or alignment, the label's are used.
  ///
  /// Setting the label's font, colour, alignment or line break mode afterwards changes all of it.
  open var attributedText: NSAttributedString? {
    get { (richText ?? text.map { RichText($0) })?.attributedString(inheriting: textAppearance().base) }
    set {
      // Not by way of `text`, in whose observer subclasses set this.
      characters = newValue?.string
      richText = newValue.map(RichText.init)
      textDidChange()
    }
  }
  private var richText: RichText?
  /// Whether the font, colour, alignment and line break mode are only what the attributed text falls back on.
  package var keepsStyles = false

  /// The font. Setting `nil` restores the default, whose size follows the desktop's font.
  open var font: UIFont! {
    get {
      chosenFont?.upToDate(rescaling: adjustsFontForContentSizeCategory) ?? .scalingSystemFont(ofSize: 17)
    }
    set {
      chosenFont = newValue
      restyle { $0.font = nil }
      textDidChange()
    }
  }
  private var chosenFont: UIFont?

  /// The text's colour. Setting `nil` restores the default.
  open var textColor: UIColor! = .label {
    didSet {
      textColor = textColor ?? .label
      restyle { $0.color = nil }
    }
  }

  /// The colour of all the text while the label is highlighted.
  open var highlightedTextColor: UIColor? { didSet { setNeedsDisplay() } }
  /// Whether the text is in ``highlightedTextColor``, if there is one.
  open var isHighlighted = false { didSet { setNeedsDisplay() } }
  /// Whether the text has its colours. Otherwise it is dimmed.
  open var isEnabled = true { didSet { setNeedsDisplay() } }
  /// The colour of a sharp shadow behind the text.
  open var shadowColor: UIColor? { didSet { setNeedsDisplay() } }
  /// How far the shadow is from the text.
  open var shadowOffset = CGSize(width: 0, height: -1) { didSet { setNeedsDisplay() } }

  /// Whether text that does not fit is drawn smaller, before any of it is cut off.
  open var adjustsFontSizeToFitWidth = false { didSet { setNeedsDisplay() } }
  /// The least that such text is scaled by.
  open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }
  /// Whether a font from `UIFontMetrics` follows changes of the desktop's font. That of a text style always does.
  open var adjustsFontForContentSizeCategory = false { didSet { textDidChange() } }

  /// How lines are placed across the width.
  open var textAlignment = NSTextAlignment.natural { didSet { restyle { $0.alignment = nil } } }
  /// The most lines shown, or zero for no limit.
  open var numberOfLines = 1 { didSet { textDidChange() } }
  /// What becomes of text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail {
    didSet {
      restyle { if $0.paragraph != .plain { $0.paragraph.lineBreakMode = lineBreakMode } }
      textDidChange()
    }
  }

  /// The width at which the intrinsic size wraps. With zero, constraints wrap the text to whatever width it gets.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { textDidChange() } }

  /// Text beyond this many characters a line cannot be seen, and a dropped novel would take seconds to set.
  private static let charactersPerLine = 1000
  /// Stands for a side that has no limit.
  private static let unlimited: CGFloat = 1_000_000

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
    // A subclass may style the text as soon as that is set, and the file's font and colour can come after it.
    keepingStyles { coder.finishDecoding(self, as: UILabel.self) }
  }

  open override var intrinsicContentSize: CGSize {
    sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0))
  }

  /// Returns the size of the text, wrapped to the given width unless that is zero or there is one line.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = numberOfLines == 1 || size.width <= 0 ? Self.unlimited : size.width
    let room = CGRect(x: 0, y: 0, width: width, height: .geometryLimit)
    return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
  }

  /// Returns the part of an area that the text needs, from its top. The label's size comes from this.
  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
    // A subclass that takes its insets from an unlimited side leaves one that is still unlimited.
    let isWrapped = numberOfLines != 1 && bounds.width < Self.unlimited / 2
    let size = textSize(width: isWrapped ? bounds.width : nil, lines: numberOfLines)
    let spare = max(0, bounds.width - size.width)
    let indent = alignment == .center ? (spare / 2).rounded() : alignment == .right ? spare : 0
    return CGRect(
      x: bounds.minX + indent, y: bounds.minY, width: min(size.width, bounds.width),
      height: min(size.height, bounds.height))
  }

  // MARK: Drawing

  open override func draw(_ rect: CGRect) { drawText(in: bounds) }

  /// Draws the text in the current drawing context. A subclass passes on a smaller area to have margins.
  open func drawText(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    let rect = rect.bounded
    guard context.clearInkErases else {
      node(in: rect, theme: context.style)?.draw(in: context)
      return
    }
    // GTK's nodes of text would clear all around them.
    let scale = fittingScale(in: rect.size)
    for (area, ink) in passes(in: rect) {
      let layout = richLayout(width: area.width, theme: context.style, scale: scale, ink: ink)
      context.saveGState()
      context.clip(to: area)
      layout.draw(at: Self.origin(centering: layout.size, in: area), in: context)
      context.restoreGState()
    }
  }

  package func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    let theme = pass.traits.userInterfaceStyle
    // Only a subclass can draw anything else, and a context costs more than GTK's own nodes of text.
    guard type(of: self) != UILabel.self else { return node(in: rect, theme: theme) }
    return .drawing(in: rect, style: theme) { $0.makeCurrent { draw(rect) } }
  }

  private func node(in rect: CGRect, theme: UIUserInterfaceStyle) -> RenderNode? {
    guard text?.isEmpty == false else { return nil }
    let scale = fittingScale(in: rect.size)
    return .group(passes(in: rect).map { node(in: $0.area, theme: theme, scale: scale, ink: $0.ink) })
  }

  /// Returns where the text is drawn, after any shadow of it. With an `ink` it is all in that colour.
  private func passes(in rect: CGRect) -> [(area: CGRect, ink: UIColor?)] {
    let ink = !isEnabled ? UIColor.tertiaryLabel : isHighlighted ? highlightedTextColor : nil
    guard let shadowColor else { return [(rect, ink)] }
    let shadowArea = rect.offsetBy(dx: shadowOffset.width.bounded, dy: shadowOffset.height.bounded)
    return [(shadowArea, shadowColor), (rect, ink)]
  }

  private func node(in rect: CGRect, theme: UIUserInterfaceStyle, scale: CGFloat, ink: UIColor?)
    -> RenderNode?
  {
    if scale == 1, let layout = plainLayout(width: rect.width, lines: numberOfLines) {
      let color = (ink ?? textColor).cgColor.resolved(for: theme)
      return centered(layout.node(color: color), size: layout.size, in: rect)
    }
    let layout = richLayout(width: rect.width, theme: theme, scale: scale, ink: ink)
    return centered(layout.node, size: layout.size, in: rect)
  }

  private func richLayout(width: CGFloat, theme: UIUserInterfaceStyle, scale: CGFloat, ink: UIColor?)
    -> RichTextLayout
  {
    var appearance = textAppearance(width: width)
    appearance.theme = theme
    appearance.color = ink ?? textColor
    var shown = shownText(lines: numberOfLines)
    if ink != nil { shown = shown.restyled { $0.color = nil } }
    return RichTextLayout(
      shown, appearance: appearance, lines: numberOfLines, lineBreakMode: lineBreakMode, scale: scale)
  }

  private static func origin(centering size: CGSize, in rect: CGRect) -> CGPoint {
    CGPoint(x: rect.minX, y: rect.minY + max(0, (rect.height - size.height) / 2).rounded())
  }

  private func centered(_ text: RenderNode?, size: CGSize, in rect: CGRect) -> RenderNode? {
    let node = text?.transformed(by: CGAffineTransform(translation: Self.origin(centering: size, in: rect)))
    return size.height > rect.height + 1 || size.width > rect.width ? node?.clipped(to: rect) : node
  }

  // MARK: Setting the text

  /// What the fonts are scaled by in an area of this size.
  package func fittingScale(in size: CGSize) -> CGFloat {
    guard adjustsFontSizeToFitWidth else { return 1 }
    return RichTextLayout.scale(
      fitting: shownText(lines: numberOfLines), appearance: textAppearance(), lines: numberOfLines, in: size,
      minimum: minimumScaleFactor)
  }

  private func textSize(width: CGFloat?, lines: Int) -> CGSize {
    guard text?.isEmpty == false else { return .zero }
    return plainLayout(width: width, lines: lines)?.size
      ?? RichTextLayout(
        shownText(lines: lines), appearance: textAppearance(width: width), lines: lines,
        lineBreakMode: lineBreakMode
      ).size
  }

  private var alignment: NSTextAlignment {
    textAlignment == .natural && isRightToLeft ? .right : textAlignment
  }

  private func textAppearance(width: CGFloat? = nil) -> TextAppearance {
    var appearance = TextAppearance(font: font)
    appearance.color = textColor
    appearance.alignment = textAlignment
    appearance.isRightToLeft = isRightToLeft
    appearance.linkColor = tintColor
    appearance.width = width
    return appearance
  }

  private static func visibleCount(lines: Int) -> Int {
    lines > 0 ? Int(saturating: Double(lines) * Double(charactersPerLine)) : .max
  }

  private func shownText(lines: Int) -> RichText {
    let count = Self.visibleCount(lines: lines)
    return richText.map { $0[0..<min($0.length, count)] } ?? RichText(String((text ?? "").prefix(count)))
  }

  /// Returns the text set the quick way, if it has nothing that needs attributes.
  private func plainLayout(width: CGFloat?, lines: Int) -> TextLayout? {
    guard richText == nil, let text, let font, !font.hasTabularDigits else { return nil }
    let layout = TextLayout(
      String(text.prefix(Self.visibleCount(lines: lines))), font: font, width: width, lines: lines,
      lineBreakMode: lineBreakMode)
    if width != nil, alignment != .natural { layout.alignParagraph(alignment) }
    return layout
  }

  /// Makes settings that the app has not asked of this very label, so its attributed text keeps its styles.
  package func keepingStyles(_ change: () -> Void) {
    let kept = exchange(&keepsStyles, with: true)
    change()
    keepsStyles = kept
  }

  /// Changes all of the attributed text, if there is any.
  private func restyle(_ change: (inout TextStyle) -> Void) {
    if !keepsStyles { richText = richText?.restyled(change) }
    setNeedsDisplay()
  }

  private func textDidChange() {
    setNeedsDisplay()
    invalidateIntrinsicContentSize()
  }
}

extension UILabel: ContentRendering, TextShowing, PlainHitTesting {
  package static var plainClasses: [AnyClass] { [UILabel.self] }
}
