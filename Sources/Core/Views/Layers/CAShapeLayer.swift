import DragKitGeometry
import Foundation

/// How the ends of a shape layer's line look.
public typealias CAShapeLayerLineCap = CGLineCap
/// How the corners of a shape layer's line look.
public typealias CAShapeLayerLineJoin = CGLineJoin

/// A layer that fills and strokes a path.
open class CAShapeLayer: CALayer {
  /// The shape, in the layer's coordinates.
  public var path: CGPath? { didSet { setNeedsDisplay() } }
  /// What fills the shape, if anything.
  public var fillColor: CGColor? = UIColor.black.cgColor { didSet { setNeedsDisplay() } }
  /// The colour of the line along the shape, if any.
  public var strokeColor: CGColor? { didSet { setNeedsDisplay() } }
  /// The width of that line.
  public var lineWidth: CGFloat = 1 { didSet { setNeedsDisplay() } }
  /// How that line ends.
  public var lineCap = CAShapeLayerLineCap.butt { didSet { setNeedsDisplay() } }
  /// How that line turns corners.
  public var lineJoin = CAShapeLayerLineJoin.miter { didSet { setNeedsDisplay() } }
  /// The lengths of the dashes and gaps, in turn. It applies while the whole path is stroked.
  public var lineDashPattern: [NSNumber]? { didSet { setNeedsDisplay() } }

  /// How far along the path the stroke begins, from 0 to 1.
  public var strokeStart: CGFloat {
    get { model.strokeStart }
    set { set(\.strokeStart, to: newValue, affecting: .contents) }
  }

  /// How far along the path the stroke ends, from 0 to 1.
  public var strokeEnd: CGFloat {
    get { model.strokeEnd }
    set { set(\.strokeEnd, to: newValue, affecting: .contents) }
  }

  override func renderContents(_ state: State, in pass: inout RenderPass) -> RenderNode? {
    guard let path, !path.isEmpty else { return nil }
    let reach = lineWidth.bounded * (lineJoin == .miter ? 5 : 1) + 1
    let area = path.boundingBoxOfPath.insetBy(dx: -reach, dy: -reach)
    return .drawing(in: area, style: pass.traits.userInterfaceStyle) { context in
      if let fillColor {
        context.setFillColor(fillColor)
        context.addPath(path)
        context.fillPath()
      }
      let start = max(state.strokeStart, 0)
      let end = min(state.strokeEnd, 1)
      guard let strokeColor, start < end else { return }
      if end - start < 1 {
        let length = path.length
        context.setLineDash(
          phase: (2 - start + (end - start)) * length, lengths: [(end - start) * length, 2 * length])
      } else {
        context.setLineDash(phase: 0, lengths: (lineDashPattern ?? []).map { CGFloat($0.doubleValue) })
      }
      context.setStrokeColor(strokeColor)
      context.setLineWidth(lineWidth)
      context.setLineCap(lineCap)
      context.setLineJoin(lineJoin)
      context.addPath(path)
      context.strokePath()
    }
  }
}
