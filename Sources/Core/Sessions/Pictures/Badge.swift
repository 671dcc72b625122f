import DragKitGeometry
import DragKitViews
import Foundation

/// The disc at the corner of a drag's picture, which shows its count and what a drop would do.
struct Badge: Equatable {
  private static let diameter: CGFloat = 24

  var count: Int
  var operation: UIDropOperation

  /// Draws the badge around a point, or nothing for one item with nothing to report.
  @MainActor func render(at center: CGPoint, in pass: RenderPass) -> RenderNode? {
    guard count > 1 || operation == .copy || operation == .forbidden else { return nil }
    let text = count > 1 && operation != .forbidden ? String(count) : ""
    let layout = TextLayout(text, font: .boldSystemFont(ofSize: 13))
    let textSize = layout.size
    let disc = CGRect(
      center: CGPoint(x: center.x.rounded(), y: center.y.rounded()),
      size: CGSize(width: max(Self.diameter, textSize.width + 14), height: Self.diameter))
    let color: UIColor =
      operation == .forbidden ? .systemGray : operation == .copy ? .systemGreen : .systemBlue
    return .group([
      .fill(disc, radius: Self.diameter / 2, with: pass.resolve(color.cgColor)),
      .drawing(in: disc) { context in
        context.setStrokeColor(UIColor.white.cgColor)
        context.setLineWidth(2)
        guard text.isEmpty else {
          let corner = CGRect(center: disc.center, size: textSize).origin
          return layout.draw(at: corner, color: UIColor.white.cgColor, in: context)
        }
        context.translateBy(x: disc.midX, y: disc.midY)
        drawSymbol(in: context)
      },
    ])
  }

  private func drawSymbol(in context: CGContext) {
    if operation == .forbidden {
      context.addEllipse(in: CGRect(x: -6.5, y: -6.5, width: 13, height: 13))
      context.rotate(by: .pi / 4)
    } else {
      context.move(to: CGPoint(x: 0, y: -6))
      context.addLine(to: CGPoint(x: 0, y: 6))
    }
    context.move(to: CGPoint(x: -6, y: 0))
    context.addLine(to: CGPoint(x: 6, y: 0))
    context.strokePath()
  }
}
