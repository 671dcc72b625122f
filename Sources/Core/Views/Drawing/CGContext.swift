internal import DragKitCGTK
import DragKitGeometry
import Foundation

/// A surface being drawn on, with its origin at the top left. Use it on one thread.
public final class CGContext {
  private struct Inks {
    var fill = RGBA(0, 0, 0)
    var stroke = RGBA(0, 0, 0)
    var alpha: CGFloat = 1
  }

  /// The widest line, in pixels. The time that cairo takes over one grows with its width.
  private static let lineWidthLimit: Double = 32768

  package let cairo: OpaquePointer?
  /// The theme that dynamic colours are drawn in.
  package let style: UIUserInterfaceStyle
  /// The app's memory, if the context draws in that.
  package var bitmap: (any ContextBitmap)?
  private var inks = Inks()
  private var savedInks: [Inks] = []

  package init(owning cairo: OpaquePointer?, style: UIUserInterfaceStyle) {
    self.cairo = cairo
    self.style = style
    cairo_set_line_width(cairo, 1)
  }

  deinit { cairo_destroy(cairo) }

  /// Saves the transform, clip, colours and line settings.
  public func saveGState() {
    savedInks.append(inks)
    cairo_save(cairo)
  }

  /// Goes back to the state that was last saved.
  public func restoreGState() {
    guard let saved = savedInks.popLast() else { return }
    inks = saved
    cairo_restore(cairo)
  }

  /// Applies a transform to all that is drawn from now on.
  public func concatenate(_ transform: CGAffineTransform) {
    // A transform with no inverse would stop all later drawing, even after `restoreGState`.
    guard transform.isInvertible else { return clip(to: .zero) }
    var matrix = cairo_matrix_t(
      xx: Double(transform.a), yx: Double(transform.b), xy: Double(transform.c), yy: Double(transform.d),
      x0: Double(transform.tx), y0: Double(transform.ty))
    cairo_transform(cairo, &matrix)
  }

  /// Moves the origin.
  public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  /// Scales about the origin.
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  /// Rotates clockwise about the origin, in radians.
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  /// Sets the colour that shapes are filled with.
  public func setFillColor(_ color: CGColor) { inks.fill = color.resolved(for: style) }
  /// Sets the colour that lines are drawn in.
  public func setStrokeColor(_ color: CGColor) { inks.stroke = color.resolved(for: style) }
  /// Sets how opaque all later drawing is.
  public func setAlpha(_ alpha: CGFloat) { inks.alpha = alpha.bounded(to: 0...1) }
  package var alpha: CGFloat { inks.alpha }
  /// Sets the width of lines.
  public func setLineWidth(_ width: CGFloat) { cairo_set_line_width(cairo, Double(width.bounded)) }
  /// Sets how lines end.
  public func setLineCap(_ cap: CGLineCap) { cairo_set_line_cap(cairo, .init(UInt32(cap.rawValue))) }
  /// Sets how lines turn corners.
  public func setLineJoin(_ join: CGLineJoin) { cairo_set_line_join(cairo, .init(UInt32(join.rawValue))) }

  /// Sets the lengths of dashes and gaps, in turn. With none, lines are solid.
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    let lengths = lengths.map(\.bounded)
    let isValid = lengths.allSatisfy { $0 >= 0 } && lengths.contains { $0 > 0 }
    cairo_set_dash(
      cairo, lengths.map { Double($0) }, isValid ? Int32(lengths.count) : 0, Double(phase.bounded))
  }

  /// Starts a new part of the path.
  public func move(to point: CGPoint) {
    cairo_move_to(cairo, Double(point.x.bounded), Double(point.y.bounded))
  }
  /// Adds a straight line to the path.
  public func addLine(to point: CGPoint) {
    cairo_line_to(cairo, Double(point.x.bounded), Double(point.y.bounded))
  }
  /// Joins the path's end to the start of its part.
  public func closePath() { cairo_close_path(cairo) }

  /// Adds a rectangle to the path.
  public func addRect(_ rect: CGRect) {
    let rect = rect.bounded
    cairo_rectangle(cairo, Double(rect.minX), Double(rect.minY), Double(rect.width), Double(rect.height))
  }

  /// Adds to the path the ellipse that fits a rectangle.
  public func addEllipse(in rect: CGRect) { addPath(CGPath(ellipseIn: rect)) }

  /// Adds a whole path to the current one.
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

  /// Fills the path, and empties it.
  public func fillPath(using rule: CGPathFillRule = .winding) {
    use(inks.fill)
    cairo_set_fill_rule(cairo, .init(UInt32(rule.rawValue)))
    guard isBlendUnbounded else { return paint(cairo_fill) }
    cairo_save(cairo)
    cairo_clip(cairo)
    paint(cairo_paint)
    cairo_restore(cairo)
  }

  /// Draws a line along the path, and empties it.
  public func strokePath() {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(cairo, &matrix)
    let scale = max(hypot(matrix.xx, matrix.yx), hypot(matrix.xy, matrix.yy))
    let width = cairo_get_line_width(cairo)
    cairo_set_line_width(cairo, min(width, Self.lineWidthLimit / scale))
    // Asked to clear along a level or upright line, cairo paints it in the ink instead.
    let ink = cairo_get_operator(cairo) == CAIRO_OPERATOR_CLEAR ? RGBA(0, 0, 0, 0) : inks.stroke
    paintBounded { change in
      use(ink, change)
      cairo_stroke_preserve(cairo)
    }
    cairo_new_path(cairo)
    cairo_set_line_width(cairo, width)
  }

  /// Confines later drawing to the current path.
  public func clip(using rule: CGPathFillRule = .winding) {
    cairo_set_fill_rule(cairo, .init(UInt32(rule.rawValue)))
    cairo_clip(cairo)
  }

  /// Confines drawing to a rectangle, and empties the path.
  public func clip(to rect: CGRect) {
    cairo_new_path(cairo)
    addRect(rect)
    clip()
  }

  /// Fills a rectangle, and empties the path.
  public func fill(_ rect: CGRect) {
    cairo_new_path(cairo)
    addRect(rect)
    fillPath()
  }

  /// Makes a call of cairo's that changes pixels.
  package func paint(_ call: (OpaquePointer?) -> Void) {
    bitmap?.load()
    call(cairo)
    bitmap?.store()
  }

  func use(_ color: RGBA, _ change: AlphaChange? = nil) {
    let alpha = color.alpha * alpha
    cairo_set_source_rgba(
      cairo, Double(color.red), Double(color.green), Double(color.blue), Double(change?(alpha) ?? alpha))
  }
}

/// Which parts of a path that crosses itself are inside it.
public enum CGPathFillRule: Int, Sendable {
  case winding, evenOdd
}

/// Pixels that an app reads and writes between a context's calls, in a layout that may not be cairo's.
package protocol ContextBitmap {
  func load()
  func store()
}
