import DragKitGeometry
import DragKitViews
import Foundation

/// A view that shows text, centred vertically. It takes no input until `isUserInteractionEnabled` is set.
open class UILabel: UIView {
  /// The text to show.
  open var text: String? {
    didSet {
      guard text != oldValue || richText != nil else { return }
      richText = nil
      textDidChange()
    }
  }

  /// The text with its styles. Where it has no font, colour or alignment, the label's are used.
  open var attributedText: NSAttributedString? {
    get { (richText ?? text.map { RichText($0) })?.attributedString(inheriting: appearance.base) }
    set {
      text = newValue?.string
      richText = newValue.map(RichText.init)
      textDidChange()
    }
  }
  private var richText: RichText?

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

  /// The width at which the intrinsic size wraps. With zero, constraints wrap the text to whatever width it gets.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { textDidChange() } }

  /// Text beyond this many characters a line cannot be seen, and a dropped novel would take seconds to set.
  private static let charactersPerLine = 1000

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
    coder.finishDecoding(self, as: UILabel.self)
  }

  open override var intrinsicContentSize: CGSize {
    sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0))
  }

  /// Returns the size of the text, wrapped to the given width unless that is zero or there is one line.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = numberOfLines == 1 || size.width <= 0 ? nil : size.width
    return richLayout(width: width)?.size ?? layout(width: width)?.size ?? .zero
  }

  package func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    if let layout = richLayout(width: rect.width, theme: pass.traits.userInterfaceStyle) {
      return centered(layout.node, size: layout.size, in: rect)
    }
    guard let layout = layout(width: rect.width), let color = pass.resolve(textColor.cgColor) else {
      return nil
    }
    return centered(layout.node(color: color), size: layout.size, in: rect)
  }

  private func centered(_ text: RenderNode?, size: CGSize, in rect: CGRect) -> RenderNode? {
    let top = max(0, (rect.height - size.height) / 2).rounded()
    let node = text?.transformed(by: CGAffineTransform(translationX: 0, y: top))
    return size.height > rect.height + 1 || size.width > rect.width ? node?.clipped(to: rect) : node
  }

  private var visibleCount: Int {
    numberOfLines > 0 ? Int(saturating: Double(numberOfLines) * Double(Self.charactersPerLine)) : .max
  }

  private var appearance: TextAppearance {
    var appearance = TextAppearance(font: font)
    appearance.color = textColor
    appearance.alignment = textAlignment
    appearance.linkColor = tintColor
    return appearance
  }

  private func richLayout(width: CGFloat?, theme: UIUserInterfaceStyle = .light) -> RichTextLayout? {
    guard let richText, !richText.isEmpty else { return nil }
    var appearance = appearance
    appearance.width = width
    appearance.theme = theme
    let shown = richText[0..<min(richText.length, visibleCount)]
    return RichTextLayout(shown, appearance: appearance, lines: numberOfLines, lineBreakMode: lineBreakMode)
  }

  private func layout(width: CGFloat?) -> TextLayout? {
    guard let text, !text.isEmpty else { return nil }
    return TextLayout(
      String(text.prefix(visibleCount)), font: font, width: width, lines: numberOfLines,
      alignment: textAlignment,
      lineBreakMode: lineBreakMode)
  }

  private func textDidChange() {
    setNeedsDisplay()
    invalidateIntrinsicContentSize()
  }
}

extension UILabel: ContentRendering, TextShowing, PlainHitTesting {
  package static var plainClasses: [AnyClass] { [UILabel.self] }
}
