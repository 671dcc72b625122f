/// A view that shows text, centred vertically. It takes no input until `isUserInteractionEnabled` is set.
open class UILabel: UIView {
  /// The text to show.
  open var text: String? { didSet { if text != oldValue { textDidChange() } } }

  /// The font. Setting `nil` restores the default, whose size follows the desktop's font.
  open var font: UIFont! {
    get { chosenFont?.upToDate ?? .scalingSystemFont(ofSize: 17) }
    set {
      chosenFont = newValue
      textDidChange()
    }
  }
  private var chosenFont: UIFont?

  /// The text's colour. Setting `nil` restores the default.
  open var textColor: UIColor! = .label {
    didSet {
      textColor = textColor ?? .label
      setNeedsDisplay()
    }
  }

  /// How lines are placed across the width.
  open var textAlignment = NSTextAlignment.natural { didSet { setNeedsDisplay() } }
  /// The most lines shown, or zero for no limit.
  open var numberOfLines = 1 { didSet { textDidChange() } }
  /// What becomes of text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail { didSet { textDidChange() } }

  /// Text beyond this many characters a line cannot be seen, and a dropped novel would take seconds to set.
  private static let charactersPerLine = 1000

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
  }

  open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

  /// Returns the size of the text, wrapped to the given width unless that is zero or there is one line.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    layout(width: numberOfLines == 1 || size.width <= 0 ? nil : size.width)?.size ?? .zero
  }

  override func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    guard let layout = layout(width: rect.width), let color = pass.resolve(textColor.cgColor) else {
      return nil
    }
    let size = layout.size
    let top = max(0, (rect.height - size.height) / 2).rounded()
    let node = layout.node(color: color)?.transformed(by: CGAffineTransform(translationX: 0, y: top))
    return size.height > rect.height + 1 || size.width > rect.width ? node?.clipped(to: rect) : node
  }

  private func layout(width: CGFloat?) -> TextLayout? {
    guard let text, !text.isEmpty else { return nil }
    let visibleCount = Int(saturating: Double(numberOfLines) * Double(Self.charactersPerLine))
    let shown = numberOfLines > 0 ? String(text.prefix(visibleCount)) : text
    return TextLayout(
      shown, font: font, width: width, lines: numberOfLines, alignment: textAlignment,
      lineBreakMode: lineBreakMode)
  }

  private func textDidChange() {
    setNeedsDisplay()
    invalidateIntrinsicContentSize()
  }
}
