internal import DragKitCGTK
import DragKitGeometry
import Foundation

// In four blend modes cairo, unlike Core Graphics, also clears all that is outside what is drawn.
extension CGContext {
  /// Is given the alpha of an ink, and returns the alpha to draw it with.
  package typealias AlphaChange = (CGFloat) -> CGFloat

  /// Whether the blend mode is one of the four.
  var isBlendUnbounded: Bool { boundedOperator != nil }

  /// Whether even a clear ink changes what is under it, as in the four modes and in `.copy` and `.clear`.
  package var clearInkErases: Bool {
    isBlendUnbounded || [CAIRO_OPERATOR_SOURCE, CAIRO_OPERATOR_CLEAR].contains(cairo_get_operator(cairo))
  }

  /// The operator that does the same with an opaque ink, but only where that is drawn.
  private var boundedOperator: cairo_operator_t? {
    switch cairo_get_operator(cairo) {
    case CAIRO_OPERATOR_IN: CAIRO_OPERATOR_ATOP
    case CAIRO_OPERATOR_OUT: CAIRO_OPERATOR_XOR
    case CAIRO_OPERATOR_DEST_IN: CAIRO_OPERATOR_DEST
    case CAIRO_OPERATOR_DEST_ATOP: CAIRO_OPERATOR_DEST_OVER
    default: nil
    }
  }

  /// Draws strokes, glyphs or gradients, which cairo cannot clip to, so that they change only what they cover.
  ///
  /// Each of the four modes gives what an opaque ink would, times the ink's alpha. So in those `draw` is called with a
  /// change that makes inks opaque, and then, if any was not, with one that has them erase what they lack.
  package func paintBounded(_ draw: (AlphaChange?) -> Void) {
    guard let boundedOperator else { return paint { _ in draw(nil) } }
    let chosen = cairo_get_operator(cairo)
    defer { cairo_set_operator(cairo, chosen) }
    paint { cairo in
      var isTranslucent = false
      cairo_set_operator(cairo, boundedOperator)
      draw { alpha in
        if alpha < 1 { isTranslucent = true }
        return 1
      }
      guard isTranslucent else { return }
      cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
      draw { 1 - $0 }
    }
  }

  /// Draws the parts of a picture that fills a shape, so that none of them clears another, or anything outside that.
  package func paintAsOne(in shape: @autoclosure () -> CGPath, _ draw: () -> Void) {
    guard clearInkErases else { return draw() }
    saveGState()
    cairo_new_path(cairo)
    addPath(shape())
    clip()
    cairo_push_group(cairo)
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
    draw()
    cairo_pop_group_to_source(cairo)
    paint(cairo_paint)
    restoreGState()
  }
}
