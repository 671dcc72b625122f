internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation

/// A `PangoAttrList` that is being filled.
struct PangoAttributes: ~Copyable {
  let list = pango_attr_list_new()

  deinit { pango_attr_list_unref(list) }

  func add(_ style: TextStyle, appearance: TextAppearance, to bytes: Range<Int32>) {
    if let font = style.font { add(font.withPangoDescription(pango_attr_font_desc_new), to: bytes) }
    if let color = style.link == nil ? style.color : appearance.linkColor {
      add(appearance.resolve(color), to: bytes)
    }
    if style.underline == .double {
      add(pango_attr_underline_new(PANGO_UNDERLINE_DOUBLE), to: bytes)
    } else if !style.underline.isEmpty || style.link != nil {
      add(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE), to: bytes)
    }
    if !style.strikethrough.isEmpty { add(pango_attr_strikethrough_new(1), to: bytes) }
    if style.baselineOffset != 0 {
      add(
        pango_attr_rise_new(Int32(style.baselineOffset.bounded(to: -1000...1000) * CGFloat(PANGO_SCALE))),
        to: bytes)
    }
  }

  /// Leaves room for a picture in place of a character. The area is measured from the baseline.
  func addRoom(_ area: CGRect, to bytes: Range<Int32>) {
    let shape = [PangoRectangle(area)]
    add(pango_attr_shape_new(shape, shape), to: bytes)
  }

  /// Keeps Pango from drawing a hyphen that is not in the text, where it has to break a word.
  func forbidHyphens() { add(pango_attr_insert_hyphens_new(0), to: 0..<Int32.max) }

  private func add(_ color: RGBA, to bytes: Range<Int32>) {
    func level(_ component: CGFloat) -> UInt16 { UInt16(component.bounded(to: 0...1) * 65535) }
    add(pango_attr_foreground_new(level(color.red), level(color.green), level(color.blue)), to: bytes)
    // To Pango an alpha of zero means that there is none.
    add(pango_attr_foreground_alpha_new(max(1, level(color.alpha))), to: bytes)
  }

  private func add(_ attribute: UnsafeMutablePointer<PangoAttribute>?, to bytes: Range<Int32>) {
    attribute?.pointee.start_index = guint(bytes.lowerBound)
    attribute?.pointee.end_index = guint(bytes.upperBound)
    pango_attr_list_insert(list, attribute)
  }
}
