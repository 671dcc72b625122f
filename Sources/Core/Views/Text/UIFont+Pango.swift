internal import DragKitCGTK
import DragKitGeometry
import Foundation

extension UIFont {
  /// Each glyph is drawn into a bitmap of its own, so a font cannot be of just any size.
  private static let pointSizes: ClosedRange<CGFloat> = 1...2048

  /// Calls `body` with a `PangoFontDescription`, which it must not keep.
  package func withPangoDescription<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
    let description = pango_font_description_new()
    defer { pango_font_description_free(description) }
    pango_font_description_set_family(description, familyName)
    pango_font_description_set_weight(description, PangoWeight(rawValue: UInt32(weight.hundreds)))
    pango_font_description_set_style(description, isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
    pango_font_description_set_absolute_size(
      description, Double(pointSize.bounded(to: Self.pointSizes).inPangoUnits))
    return body(description)
  }
}
