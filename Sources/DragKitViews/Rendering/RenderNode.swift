internal import DragKitCGTK

/// A finished piece of drawing: one reference to a `GskRenderNode`.
///
/// Nodes never change, and GTK repaints only where one frame's nodes differ from the last's, so a
/// node that is kept costs nothing to show again. `nil` stands for nothing to draw.
package final class RenderNode {
  /// GSK registers its node types at the first request for one, and aborts if a node is made before that.
  private static let registration: Void = { g_type_ensure(gsk_color_node_get_type()) }()

  package let pointer: OpaquePointer

  private init?(_ make: @autoclosure () -> OpaquePointer?) {
    Self.registration
    guard let pointer = make() else { return nil }
    self.pointer = pointer
  }

  deinit { gsk_render_node_unref(pointer) }

  /// The area that the node may paint.
  package var bounds: CGRect {
    var rect = graphene_rect_t()
    gsk_render_node_get_bounds(pointer, &rect)
    return CGRect(
      x: CGFloat(rect.origin.x), y: CGFloat(rect.origin.y), width: CGFloat(rect.size.width),
      height: CGFloat(rect.size.height))
  }

  /// Returns the nodes drawn one over another, the first at the back.
  package static func group(_ nodes: [RenderNode?]) -> RenderNode? {
    let nodes = nodes.compactMap(\.self)
    guard nodes.count > 1 else { return nodes.first }
    var pointers: [OpaquePointer?] = nodes.map(\.pointer)
    return withExtendedLifetime(nodes) { RenderNode(gsk_container_node_new(&pointers, guint(nodes.count))) }
  }

  package static func fill(_ rect: CGRect, radius: CGFloat = 0, with color: RGBA?) -> RenderNode? {
    guard let color, color.alpha > 0, !rect.isEmpty else { return nil }
    var ink = GdkRGBA(color)
    var area = graphene_rect_t(rect)
    let node = RenderNode(gsk_color_node_new(&ink, &area))
    return radius > 0 ? node?.clipped(to: rect, radius: radius) : node
  }

  /// Returns a line of `width` just inside a rounded rectangle.
  package static func border(_ rect: CGRect, radius: CGFloat, width: CGFloat, color: RGBA?) -> RenderNode? {
    guard let color, width > 0, !rect.isEmpty else { return nil }
    var outline = GskRoundedRect(rect, radius: radius)
    return RenderNode(
      gsk_border_node_new(
        &outline, Array(repeating: Float(width), count: 4), Array(repeating: GdkRGBA(color), count: 4)))
  }

  package static func image(_ image: CGImage, in rect: CGRect) -> RenderNode? {
    guard let texture = image.texture, !rect.isEmpty else { return nil }
    var area = graphene_rect_t(rect)
    return RenderNode(gsk_texture_node_new(texture.opaque, &area))
  }

  /// Returns the shadow that a shape casts.
  package static func shadow(of path: CGPath, color: RGBA, offset: CGSize, blur: CGFloat) -> RenderNode? {
    guard color.alpha > 0 else { return nil }
    guard let (rect, radius) = path.roundedRect else {
      // Only the shadow is wanted, so the shape that casts it is cut out again.
      return drawing(
        in: path.boundingBoxOfPath.insetBy(
          dx: -blur * 2 - abs(offset.width), dy: -blur * 2 - abs(offset.height))
      ) { context in
        let shape = drawing(in: path.boundingBoxOfPath) {
          $0.addPath(path)
          $0.fillPath()
        }
        shape?.withShadow(color: color, offset: offset, blur: blur)?.draw(in: context)
        cairo_set_operator(context.cairo, CAIRO_OPERATOR_CLEAR)
        context.addPath(path)
        context.fillPath()
      }
    }
    var outline = GskRoundedRect(rect, radius: radius)
    var ink = GdkRGBA(color)
    return RenderNode(
      gsk_outset_shadow_node_new(&outline, &ink, Float(offset.width), Float(offset.height), 0, Float(blur)))
  }

  /// Returns what `draw` paints within `bounds`. It is recorded, so it stays sharp at any scale.
  package static func drawing(
    in bounds: CGRect, style: UIUserInterfaceStyle = .light, _ draw: (CGContext) -> Void
  )
    -> RenderNode?
  {
    guard let (node, context) = recording(in: bounds, style: style) else { return nil }
    draw(context)
    return node
  }

  static func recording(in bounds: CGRect, style: UIUserInterfaceStyle) -> (
    node: RenderNode, context: CGContext
  )? {
    var area = graphene_rect_t(bounds)
    guard !bounds.isEmpty, let node = RenderNode(gsk_cairo_node_new(&area)) else { return nil }
    return (node, CGContext(owning: gsk_cairo_node_get_draw_context(node.pointer), style: style))
  }

  /// Returns what `append` adds to a `GtkSnapshot`.
  package static func snapshot(_ append: (OpaquePointer?) -> Void) -> RenderNode? {
    registration
    let snapshot = gtk_snapshot_new()
    append(snapshot)
    return RenderNode(gtk_snapshot_free_to_node(snapshot))
  }

  package func transformed(by t: CGAffineTransform) -> RenderNode? {
    guard !t.isIdentity else { return self }
    guard t.isInvertible else { return nil }
    // GSK takes its fast paths only for transforms built from named steps, never for a matrix.
    let parts = t.decomposed
    var offset = graphene_point_t(x: Float(t.tx), y: Float(t.ty))
    var transform = gsk_transform_translate(nil, &offset)
    transform = gsk_transform_rotate(transform, Float(parts.angle * 180 / .pi))
    if abs(parts.shear) > 1e-6 {
      transform = gsk_transform_skew(transform, Float(atan(parts.shear) * 180 / .pi), 0)
    }
    transform = gsk_transform_scale(transform, Float(parts.scaleX), Float(parts.scaleY))
    guard let transform else { return self }
    defer { gsk_transform_unref(transform) }
    return RenderNode(gsk_transform_node_new(pointer, transform))
  }

  package func faded(to opacity: CGFloat) -> RenderNode? {
    opacity >= 1 ? self : opacity > 0 ? RenderNode(gsk_opacity_node_new(pointer, Float(opacity))) : nil
  }

  package func clipped(to rect: CGRect, radius: CGFloat = 0) -> RenderNode? {
    guard !rect.isEmpty else { return nil }
    var outline = GskRoundedRect(rect, radius: radius)
    return RenderNode(
      radius > 0 ? gsk_rounded_clip_node_new(pointer, &outline) : gsk_clip_node_new(pointer, &outline.bounds))
  }

  package func clipped(to path: CGPath) -> RenderNode? {
    if let (rect, radius) = path.roundedRect { return clipped(to: rect, radius: radius) }
    return Self.drawing(in: path.boundingBoxOfPath) { context in
      context.addPath(path)
      context.clip()
      draw(in: context)
    }
  }

  /// Returns the node over the shadow of whatever it paints.
  func withShadow(color: RGBA, offset: CGSize, blur: CGFloat) -> RenderNode? {
    var shadow = GskShadow(
      color: GdkRGBA(color), dx: Float(offset.width), dy: Float(offset.height), radius: Float(blur))
    return RenderNode(gsk_shadow_node_new(pointer, &shadow, 1))
  }

  package func draw(in context: CGContext) { gsk_render_node_draw(pointer, context.cairo) }

  /// Returns the pixels of an area, or `nil` if it is empty.
  package func image(of area: CGRect, scale: CGFloat) -> CGImage? {
    CGImage(covering: area, scale: scale, style: .light, draw: draw)
  }
}
