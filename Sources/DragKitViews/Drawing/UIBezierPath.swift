/// An outline that can be built up, filled and stroked.
open class UIBezierPath: NSObject, NSCopying {
  /// The outline as a value.
  public var cgPath: CGPath
  public var lineWidth: CGFloat = 1
  public var lineCapStyle = CGLineCap.butt
  public var lineJoinStyle = CGLineJoin.miter
  private var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

  public override init() { cgPath = CGPath() }

  public convenience init(cgPath: CGPath) {
    self.init()
    self.cgPath = cgPath
  }

  public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0) }

  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(cgPath: CGPath(roundedRect: rect, radius: cornerRadius))
  }

  public convenience init(ovalIn rect: CGRect) { self.init(cgPath: CGPath(ellipseIn: rect)) }

  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(
      withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  public var bounds: CGRect { cgPath.boundingBoxOfPath }
  public var isEmpty: Bool { cgPath.isEmpty }
  public var currentPoint: CGPoint { cgPath.currentPoint ?? .zero }

  public func contains(_ point: CGPoint) -> Bool { cgPath.contains(point) }

  public func move(to point: CGPoint) { cgPath.add(.move(point)) }

  public func addLine(to point: CGPoint) { cgPath.add(.line(point)) }

  public func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    cgPath.add(.curve(controlPoint1, controlPoint2, endPoint))
  }

  public func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    addCurve(
      to: endPoint, controlPoint1: currentPoint.blended(with: controlPoint, by: 2 / 3),
      controlPoint2: endPoint.blended(with: controlPoint, by: 2 / 3))
  }

  public func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    cgPath.addArc(center: center, radius: radius, from: startAngle, to: endAngle, clockwise: clockwise)
  }

  public func close() { cgPath.add(.close) }

  public func append(_ bezierPath: UIBezierPath) { cgPath.add(bezierPath.cgPath) }

  public func apply(_ transform: CGAffineTransform) { cgPath = cgPath.applying(transform) }

  public func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dash = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : count)), phase)
  }

  /// Fills the outline in the current drawing context.
  public func fill() {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.addPath(cgPath)
    context.fillPath()
  }

  /// Strokes the outline in the current drawing context.
  public func stroke() {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.saveGState()
    context.setLineWidth(lineWidth)
    context.setLineCap(lineCapStyle)
    context.setLineJoin(lineJoinStyle)
    context.setLineDash(phase: dash.phase, lengths: dash.lengths)
    context.addPath(cgPath)
    context.strokePath()
    context.restoreGState()
  }

  /// Confines later drawing in the current context to the outline.
  public func addClip() {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.addPath(cgPath)
    context.clip()
  }

  public func copy(with zone: NSZone? = nil) -> Any {
    let copy = UIBezierPath(cgPath: cgPath)
    (copy.lineWidth, copy.lineCapStyle, copy.lineJoinStyle, copy.dash) = (
      lineWidth, lineCapStyle, lineJoinStyle, dash
    )
    return copy
  }
}
