import DragKitGeometry
import Foundation

/// A view that shows text, which is then its name for screen readers.
@MainActor
package protocol TextShowing: UIView {
  var text: String? { get }
}

/// One line of plain text on a card or a sheet of ours, centred vertically. `UILabel` is in the toolkit.
package final class CaptionView: UIView, TextShowing, ContentRendering {
  /// More could not be seen, and a dropped novel would take seconds to set.
  private static let characterLimit = 1000

  package let text: String?
  private let font: UIFont
  private let color: UIColor?
  private let truncation: NSLineBreakMode

  /// Creates a view of the text's size. With no colour, it takes the tint colour.
  package init(
    _ text: String, font: UIFont, color: UIColor? = .label, truncation: NSLineBreakMode = .byTruncatingTail
  ) {
    self.text = String(text.prefix(Self.characterLimit))
    self.font = font
    self.color = color
    self.truncation = truncation
    super.init(frame: .zero)
    accessibilityLabel = self.text
    isUserInteractionEnabled = false
    frame.size = layout(width: nil).size
  }

  package required init?(coder: NSCoder) { nil }

  package func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    guard let color = pass.resolve((color ?? tintColor).cgColor) else { return nil }
    let layout = layout(width: rect.width)
    let top = max(0, (rect.height - layout.size.height) / 2).rounded()
    return layout.node(color: color)?.transformed(by: CGAffineTransform(translationX: 0, y: top))
  }

  private func layout(width: CGFloat?) -> TextLayout {
    TextLayout(text ?? "", font: font.upToDate, width: width, lines: 1, lineBreakMode: truncation)
  }
}
