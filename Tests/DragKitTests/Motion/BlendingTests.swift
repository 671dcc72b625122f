import DragKitViews
import UIKit

/// Each drawing covers the point (20, 25) of a picture of 200 by 50, and not (190, 25).
@Suite @MainActor struct BlendingTests {
  enum Drawing: CaseIterable {
    case stroke, string, label, resizableImage, linearGradient, radialGradient, layer
  }

  nonisolated static let modes: [CGBlendMode] = [
    .sourceIn, .sourceOut, .destinationIn, .destinationAtop, .copy, .clear,
  ]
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
    case .linearGradient:
      context.drawLinearGradient(gradient(ink, ink), start: .zero, end: CGPoint(100, 0), options: [])
    case .radialGradient:
      context.drawRadialGradient(
        gradient(ink, ink), startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: 100, options: [])
    case .layer:
      let parent = CALayer()
      parent.frame = CGRect(0, 0, 200, 50)
      parent.addSublayer(layer(CGRect(10, 0, 30, 50), ink))
      parent.addSublayer(layer(CGRect(195, 0, 5, 50), ink))
      parent.render(in: context)
    }
  }

  func gradient(_ colors: UIColor...) -> CGGradient {
    guard let gradient = CGGradient(colorsSpace: nil, colors: colors.map(\.cgColor), locations: nil) else {
      preconditionFailure("A gradient needs colours.")
    }
    return gradient
  }

  func layer(_ frame: CGRect, _ color: UIColor) -> CALayer {
    let layer = CALayer()
    layer.frame = frame
    layer.backgroundColor = color.cgColor
    return layer
  }

  @Test("a gradient that fades out fades what is under it, as far as its end")
  func fading() {
    let image = picture(.destinationIn) {
      $0.drawLinearGradient(gradient(.black, .clear), start: .zero, end: CGPoint(100, 0), options: [])
    }
    #expect(image.color(50, 25).resembles(ground.withAlphaComponent(0.3), within: 0.02))
    #expect(image.color(101, 25).resembles(ground, within: 0.01))
  }

  @Test("a layer does not cover what is beyond its rounded corners", arguments: modes)
  func corners(mode: CGBlendMode) {
    let round = layer(CGRect(0, 0, 50, 50), .red)
    round.cornerRadius = 25
    #expect(picture(mode, round.render(in:)).color(2, 2).resembles(ground, within: 0.01))
  }

  @Test("a mirrored layer over another is drawn")
  func mirrored() {
    let (parent, child) = (layer(CGRect(0, 0, 100, 50), .red), layer(CGRect(10, 0, 30, 50), .green))
    child.setAffineTransform(CGAffineTransform(scaleX: -1, y: 1))
    parent.addSublayer(child)
    #expect(picture(.copy, parent.render(in:)).color(20, 25).resembles(.green))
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
