internal import DragKitCGTK

/// A surface being drawn on, with its origin at the top left. Use it on one thread.
public final class CGContext {
  private struct Inks {
    var fill = RGBA(0, 0, 0)
    var stroke = RGBA(0, 0, 0)
  }

  let cairo: OpaquePointer?
  /// The theme that dynamic colours are drawn in.
  let style: UIUserInterfaceStyle
  private var inks = Inks()
  private var savedInks: [Inks] = []

  init(owning cairo: OpaquePointer?, style: UIUserInterfaceStyle) {
    self.cairo = cairo
    self.style = style
    cairo_set_line_width(cairo, 1)
  }

  deinit { cairo_destroy(cairo) }

  public func saveGState() {
    savedInks.append(inks)
    cairo_save(cairo)
  }

  public func restoreGState() {
    guard let saved = savedInks.popLast() else { return }
    inks = saved
    cairo_restore(cairo)
  }

  public func concatenate(_ transform: CGAffineTransform) {
    // A transform with no inverse would stop all later drawing, even after `restoreGState`.
    guard transform.isInvertible else { return clip(to: .zero) }
    var matrix = cairo_matrix_t(
      xx: Double(transform.a), yx: Double(transform.b), xy: Double(transform.c), yy: Double(transform.d),
      x0: Double(transform.tx), y0: Double(transform.ty))
    cairo_transform(cairo, &matrix)
  }

  public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  public func setFillColor(_ color: CGColor) { inks.fill = color.resolved(for: style) }
  public func setStrokeColor(_ color: CGColor) { inks.stroke = color.resolved(for: style) }
  public func setLineWidth(_ width: CGFloat) { cairo_set_line_width(cairo, Double(width)) }
  public func setLineCap(_ cap: CGLineCap) { cairo_set_line_cap(cairo, .init(UInt32(cap.rawValue))) }
  public func setLineJoin(_ join: CGLineJoin) { cairo_set_line_join(cairo, .init(UInt32(join.rawValue))) }

  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    let isValid = lengths.allSatisfy { $0 >= 0 } && lengths.contains { $0 > 0 }
    cairo_set_dash(cairo, lengths.map { Double($0) }, isValid ? Int32(lengths.count) : 0, Double(phase))
  }

  public func move(to point: CGPoint) { cairo_move_to(cairo, Double(point.x), Double(point.y)) }
  public func addLine(to point: CGPoint) { cairo_line_to(cairo, Double(point.x), Double(point.y)) }
  public func closePath() { cairo_close_path(cairo) }

  public func addRect(_ rect: CGRect) {
    cairo_rectangle(cairo, Double(rect.minX), Double(rect.minY), Double(rect.width), Double(rect.height))
  }

  public func addEllipse(in rect: CGRect) { addPath(CGPath(ellipseIn: rect)) }

  public func addPath(_ path: CGPath) {
    for element in path.elements {
      switch element {
      case .move(let point): move(to: point)
      case .line(let point): addLine(to: point)
      case .close: closePath()
      case .curve(let p, let q, let end):
        cairo_curve_to(
          cairo, Double(p.x), Double(p.y), Double(q.x), Double(q.y), Double(end.x), Double(end.y))
      }
    }
  }

  public func fillPath() {
    use(inks.fill)
    cairo_fill(cairo)
  }

  public func strokePath() {
    use(inks.stroke)
    cairo_stroke(cairo)
  }

  /// Confines later drawing to the current path.
  public func clip() { cairo_clip(cairo) }

  public func clip(to rect: CGRect) {
    addRect(rect)
    clip()
  }

  public func fill(_ rect: CGRect) {
    addRect(rect)
    fillPath()
  }

  public func stroke(_ rect: CGRect) {
    addRect(rect)
    strokePath()
  }

  public func fillEllipse(in rect: CGRect) {
    addEllipse(in: rect)
    fillPath()
  }

  public func strokeEllipse(in rect: CGRect) {
    addEllipse(in: rect)
    strokePath()
  }

  func use(_ color: RGBA) {
    cairo_set_source_rgba(
      cairo, Double(color.red), Double(color.green), Double(color.blue), Double(color.alpha))
  }
}
