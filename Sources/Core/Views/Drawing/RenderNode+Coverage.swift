internal import DragKitCGTK
import DragKitGeometry
import Foundation

extension RenderNode {
  /// The rectangles of the node's parts, with their rounded corners, as one shape.
  var coverage: CGPath {
    let shape = CGMutablePath()
    withExtendedLifetime(self) { shape.addCoverage(of: pointer, placedBy: .identity) }
    return shape
  }
}

extension CGMutablePath {
  fileprivate func addCoverage(of node: OpaquePointer?, placedBy placement: CGAffineTransform) {
    switch gsk_render_node_get_node_type(node) {
    case GSK_CONTAINER_NODE:
      for index in 0..<gsk_container_node_get_n_children(node) {
        addCoverage(of: gsk_container_node_get_child(node, index), placedBy: placement)
      }
    case GSK_OPACITY_NODE:
      addCoverage(of: gsk_opacity_node_get_child(node), placedBy: placement)
    case GSK_TRANSFORM_NODE:
      let step = CGAffineTransform(flattening: gsk_transform_node_get_transform(node))
      addCoverage(of: gsk_transform_node_get_child(node), placedBy: step.concatenating(placement))
    default:
      var area = graphene_rect_t()
      gsk_render_node_get_bounds(node, &area)
      let rect = CGRect(
        x: CGFloat(area.origin.x), y: CGFloat(area.origin.y), width: CGFloat(area.size.width),
        height: CGFloat(area.size.height))
      var part = CGPath(roundedRect: rect, radius: Self.cornerRadius(of: node, filling: area))
      if placement.a * placement.d < placement.b * placement.c {
        // A mirrored outline would run the other way round, and cut a hole in those that it overlaps.
        part = part.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: rect.midX * 2, ty: 0))
      }
      add(part.applying(placement))
    }
  }

  /// Returns how round the least rounded corner of a node's bounds is.
  private static func cornerRadius(of node: OpaquePointer?, filling area: graphene_rect_t) -> CGFloat {
    var area = area
    guard gsk_render_node_get_node_type(node) == GSK_ROUNDED_CLIP_NODE,
      var outline = gsk_rounded_clip_node_get_clip(node)?.pointee, graphene_rect_equal(&outline.bounds, &area)
    else { return 0 }
    let corners = outline.corner
    return CGFloat(min(corners.0.width, corners.1.width, corners.2.width, corners.3.width))
  }
}

extension CGAffineTransform {
  /// Creates the part of a transform that is in the plane.
  fileprivate init(flattening transform: OpaquePointer?) {
    var matrix = graphene_matrix_t()
    gsk_transform_to_matrix(transform, &matrix)
    var values = [Float](repeating: 0, count: 16)
    graphene_matrix_to_float(&matrix, &values)
    let m = values.map { CGFloat($0) }
    self.init(a: m[0], b: m[1], c: m[4], d: m[5], tx: m[12], ty: m[13])
  }
}
