import DragKitViews
import UIKit

/// Each drawing covers the point (20, 25) of a picture of 200 by 50, and not (190, 25).
@Suite @MainActor struct BlendingTests {
  enum Drawing: CaseIterable {
    case stroke, string, label, resizableImage
  }

  nonisolated static let modes: [CGBlendMode] = [.sourceIn, .sourceOut, .destinationIn, .destinationAtop]
  let ground = UIColor(red: 0, green: 0, blue: 1, alpha: 0.6)

  func picture(_ mode: CGBlendMode, _ draw: (CGContext) -> Void) -> UIImage {
    let format = UIGraphicsImageRendererFormat()
    format.scale = 1
    return UIGraphicsImageRenderer(size: CGSize(width: 200, height: 50), format: format).image { context in
      ground.setFill()
      context.fill(context.format.bounds)
      context.cgContext.setBlendMode(mode)
      draw(context.cgContext)
    }
  }

  func draw(_ drawing: Drawing, in ink: UIColor, on context: CGContext) {
    let font = UIFont.monospacedSystemFont(ofSize: 60, weight: .regular)
    switch drawing {
    case .stroke:
      ink.setStroke()
      context.setLineWidth(20)
      context.strokeLineSegments(between: [CGPoint(0, 25), CGPoint(40, 25)])
    case .string:
      "█ █".draw(at: .zero, withAttributes: [.font: font, .foregroundColor: ink])
    case .label:
      let label = UILabel()
      (label.text, label.font, label.textColor) = ("█ █", font, ink)
      label.drawText(in: CGRect(0, 0, 200, 50))
    case .resizableImage:
      let caps = UIEdgeInsets(top: 5, left: 5, bottom: 5, right: 5)
      UIImage.filled(ink).resizableImage(withCapInsets: caps, resizingMode: .stretch).draw(
        in: CGRect(0, 0, 100, 50))
    }
  }

  @Test("what is not covered stays as it was", arguments: Drawing.allCases, modes)
  func outside(drawing: Drawing, mode: CGBlendMode) {
    let image = picture(mode) { draw(drawing, in: .red.withAlphaComponent(0.5), on: $0) }
    #expect(image.color(190, 25).resembles(ground, within: 0.01))
  }

  @Test("what is covered becomes what a fill would make it", arguments: Drawing.allCases, modes)
  func inside(drawing: Drawing, mode: CGBlendMode) {
    for alpha: CGFloat in [1, 0.4] {
      let ink = UIColor.red.withAlphaComponent(alpha)
      let filled = picture(mode) { context in
        ink.setFill()
        context.fill(CGRect(0, 0, 40, 50))
      }
      let image = picture(mode) { draw(drawing, in: ink, on: $0) }
      #expect(image.color(20, 25).resembles(filled.color(20, 25), within: 0.03), "with an alpha of \(alpha)")
    }
  }

  @Test("a stroke empties the path and leaves the blend mode as it was")
  func afterwards() {
    let image = picture(.sourceIn) { context in
      draw(.stroke, in: .red.withAlphaComponent(0.5), on: context)
      #expect(context.isPathEmpty)
      UIColor.green.withAlphaComponent(0.5).setFill()
      context.fill(CGRect(180, 0, 20, 50))
    }
    #expect(image.color(190, 25).resembles(.green.withAlphaComponent(0.3), within: 0.02))
  }
}
