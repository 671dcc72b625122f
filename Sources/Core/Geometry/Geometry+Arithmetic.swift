import Foundation

// Named methods, not operators: apps often define operators of their own on these types.
extension CGPoint {
  package func offset(by other: CGPoint) -> CGPoint { CGPoint(x: x + other.x, y: y + other.y) }

  package func relative(to origin: CGPoint) -> CGPoint { CGPoint(x: x - origin.x, y: y - origin.y) }

  package func scaled(by factor: CGFloat) -> CGPoint { CGPoint(x: x * factor, y: y * factor) }

  package func clamped(to rect: CGRect) -> CGPoint {
    CGPoint(x: min(max(x, rect.minX), rect.maxX), y: min(max(y, rect.minY), rect.maxY))
  }
}

extension CGSize {
  package func scaled(by factor: CGFloat) -> CGSize { CGSize(width: width * factor, height: height * factor) }

  /// Returns the largest factor by which this size still fits in `limit`.
  package func scale(toFit limit: CGSize) -> CGFloat {
    width > 0 && height > 0 ? min(limit.width / width, limit.height / height) : 1
  }
}

extension CGRect {
  package init(center: CGPoint, size: CGSize) {
    self.init(
      x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
  }

  package init(enclosing points: [CGPoint]) {
    self = points.reduce(.null) { $0.union(CGRect(origin: $1.bounded, size: .zero)) }
  }

  package var center: CGPoint { CGPoint(x: midX, y: midY) }
}
