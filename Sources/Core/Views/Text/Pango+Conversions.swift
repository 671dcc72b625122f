package import DragKitCGTK
import Foundation

extension CGFloat {
  package init(pangoUnits: Int32) { self = CGFloat(pangoUnits) / 1024 }

  package var inPangoUnits: Int32 { Int32(bounded(to: -1_000_000...1_000_000) * 1024) }
}

extension CGRect {
  package init(_ rect: PangoRectangle) {
    self.init(
      x: CGFloat(pangoUnits: rect.x), y: CGFloat(pangoUnits: rect.y), width: CGFloat(pangoUnits: rect.width),
      height: CGFloat(pangoUnits: rect.height))
  }
}

extension PangoRectangle {
  package init(_ rect: CGRect) {
    self.init(
      x: rect.minX.inPangoUnits, y: rect.minY.inPangoUnits, width: rect.width.inPangoUnits,
      height: rect.height.inPangoUnits)
  }
}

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
