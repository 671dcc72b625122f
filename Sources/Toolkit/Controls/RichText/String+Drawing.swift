import DragKitViews
import Foundation

extension String {
  /// Returns the size of the text when it is not wrapped.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    layout(attributes, width: nil).size
  }

  /// Draws the text in the current drawing context, with its top left corner at `point`.
  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    layout(attributes, width: nil).draw(at: point, color: Self.color(attributes), in: context)
  }

  /// Draws the text in the current drawing context, wrapped and clipped to `rect`.
  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.saveGState()
    context.clip(to: rect)
    layout(attributes, width: rect.width).draw(at: rect.origin, color: Self.color(attributes), in: context)
    context.restoreGState()
  }

  private func layout(_ attributes: [NSAttributedString.Key: Any]?, width: CGFloat?) -> TextLayout {
    TextLayout(
      self, font: attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12), width: width,
      alignment: (attributes?[.paragraphStyle] as? NSParagraphStyle)?.alignment ?? .natural)
  }

  private static func color(_ attributes: [NSAttributedString.Key: Any]?) -> CGColor {
    (attributes?[.foregroundColor] as? UIColor ?? .black).cgColor
  }
}
