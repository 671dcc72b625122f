internal import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import Foundation

/// Text set in lines by Pango. Use it on the thread that made it.
package struct TextLayout {
  private let layout: Object<PangoLayout>?

  /// Sets text. With a `width` it wraps, to at most `lines` lines unless that is zero.
  package init(
    _ text: String, font: UIFont, width: CGFloat? = nil, lines: Int = 0,
    lineBreakMode: NSLineBreakMode = .byWordWrapping
  ) {
    let context = Object<PangoContext>(
      owning: pango_font_map_create_context(pango_cairo_font_map_get_default()))
    layout = Object(owning: pango_layout_new(context?.pangoContext))
    font.withPangoDescription { pango_layout_set_font_description(pangoLayout, $0) }
    pango_layout_set_single_paragraph_mode(pangoLayout, lines == 1 ? 1 : 0)
    pango_layout_set_text(pangoLayout, lines == 1 ? text.onOneLine : text, -1)

    guard let width, lines != 1 || lineBreakMode != .byClipping else { return }
    pango_layout_set_width(pangoLayout, max(0, width).inPangoUnits)
    pango_layout_set_wrap(
      pangoLayout, lineBreakMode == .byCharWrapping ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
    guard lines > 0 else { return }
    pango_layout_set_ellipsize(pangoLayout, Self.ellipsis(for: lineBreakMode))
    // A negative height counts the lines of each paragraph, so several lines are limited by their height.
    let height = font.lineHeight * (CGFloat(lines) + 0.5)
    pango_layout_set_height(pangoLayout, lines == 1 ? -1 : height.inPangoUnits)
  }

  package var pangoLayout: OpaquePointer? { OpaquePointer(layout?.raw) }

  package var baseline: CGFloat { CGFloat(pangoUnits: pango_layout_get_baseline(pangoLayout)).rounded() }

  /// Whether the first line runs from the right.
  package var isRightToLeft: Bool {
    pango_layout_get_line_readonly(pangoLayout, 0)?.pointee.resolved_dir == PANGO_DIRECTION_RTL.rawValue
  }

  /// Aligns a paragraph that keeps its own direction. To Pango, its left is the side where it begins.
  package func alignParagraph(_ alignment: NSTextAlignment) {
    switch alignment {
    case .left where isRightToLeft: align(.right)
    case .right where isRightToLeft: align(.left)
    default: align(alignment)
    }
  }

  private func align(_ alignment: NSTextAlignment) {
    pango_layout_set_justify(pangoLayout, alignment == .justified ? 1 : 0)
    pango_layout_set_alignment(
      pangoLayout,
      alignment == .center ? PANGO_ALIGN_CENTER : alignment == .right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT)
  }

  package var size: CGSize {
    var width: Int32 = 0
    var height: Int32 = 0
    pango_layout_get_pixel_size(pangoLayout, &width, &height)
    return CGSize(width: Int(width), height: Int(height))
  }

  @MainActor package func node(color: RGBA) -> RenderNode? {
    RenderNode.snapshot { snapshot in
      var color = GdkRGBA(color)
      gtk_snapshot_append_layout(snapshot, pangoLayout, &color)
    }
  }

  package func draw(at point: CGPoint, color: CGColor, in context: CGContext) {
    context.paintBounded { change in
      let shown = change.map(changingAlphas) ?? layout
      context.use(color.resolved(for: context.style), change)
      context.move(to: point)
      withExtendedLifetime(shown) { pango_cairo_show_layout(context.cairo, OpaquePointer(shown?.raw)) }
      cairo_new_path(context.cairo)
    }
  }

  /// Returns a copy in which each run that has a colour of its own has its alpha changed.
  private func changingAlphas(_ change: CGContext.AlphaChange) -> Object<PangoLayout>? {
    guard let attributes = pango_layout_get_attributes(pangoLayout) else { return layout }
    let changed = pango_attr_list_copy(attributes)
    defer { pango_attr_list_unref(changed) }
    let run = pango_attr_list_get_iterator(attributes)
    defer { pango_attr_iterator_destroy(run) }
    let inks = [
      (PANGO_ATTR_FOREGROUND, PANGO_ATTR_FOREGROUND_ALPHA, pango_attr_foreground_alpha_new),
      (PANGO_ATTR_BACKGROUND, PANGO_ATTR_BACKGROUND_ALPHA, pango_attr_background_alpha_new),
    ]
    repeat {
      var (start, end): (Int32, Int32) = (0, 0)
      pango_attr_iterator_range(run, &start, &end)
      for (color, alpha, makeAlpha) in inks where pango_attr_iterator_get(run, color) != nil {
        let level = pango_attr_iterator_get(run, alpha).flatMap { pango_attribute_as_int($0)?.pointee.value }
        // To Pango an alpha of zero means that there is none.
        let attribute = makeAlpha(max(1, UInt16(change(CGFloat(level ?? 65535) / 65535) * 65535)))
        attribute?.pointee.start_index = guint(start)
        attribute?.pointee.end_index = guint(end)
        pango_attr_list_change(changed, attribute)
      }
    } while pango_attr_iterator_next(run) != 0
    let copy = Object<PangoLayout>(owning: pango_layout_copy(pangoLayout))
    pango_layout_set_attributes(OpaquePointer(copy?.raw), changed)
    return copy
  }

  private static func ellipsis(for mode: NSLineBreakMode) -> PangoEllipsizeMode {
    switch mode {
    case .byTruncatingHead: PANGO_ELLIPSIZE_START
    case .byTruncatingMiddle: PANGO_ELLIPSIZE_MIDDLE
    default: PANGO_ELLIPSIZE_END
    }
  }
}

private enum PangoLayout: OpaqueClass { static let type = pango_layout_get_type() }

private enum PangoContext: OpaqueClass { static let type = pango_context_get_type() }
extension Object<PangoContext> { fileprivate var pangoContext: OpaquePointer { OpaquePointer(raw) } }
