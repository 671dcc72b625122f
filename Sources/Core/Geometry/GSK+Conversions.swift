package import DragKitCGTK
import Foundation

extension GdkRGBA {
  package init(_ color: RGBA) {
    self.init(
      red: Float(color.red), green: Float(color.green), blue: Float(color.blue), alpha: Float(color.alpha))
  }
}

extension graphene_rect_t {
  package init(_ rect: CGRect) {
    let rect = rect.bounded
    self.init(
      origin: graphene_point_t(x: Float(rect.minX), y: Float(rect.minY)),
      size: graphene_size_t(width: Float(rect.width), height: Float(rect.height)))
  }
}

extension GskRoundedRect {
  package init(_ rect: CGRect, radius: CGFloat) {
    let rect = rect.bounded
    let radius = Float(max(0, min(radius, rect.width / 2, rect.height / 2)))
    let corner = graphene_size_t(width: radius, height: radius)
    self.init(bounds: graphene_rect_t(rect), corner: (corner, corner, corner, corner))
  }
}
