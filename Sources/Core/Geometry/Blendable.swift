import Foundation

/// A value that can be part of the way to another.
package protocol Blendable: Equatable {
  /// Returns this value at a `fraction` of 0, and `other` at 1.
  func blended(with other: Self, by fraction: CGFloat) -> Self
}

extension CGFloat: Blendable {
  package func blended(with other: CGFloat, by fraction: CGFloat) -> CGFloat {
    self + (other - self) * fraction
  }
}

extension CGPoint: Blendable {
  package func blended(with other: CGPoint, by fraction: CGFloat) -> CGPoint {
    CGPoint(x: x.blended(with: other.x, by: fraction), y: y.blended(with: other.y, by: fraction))
  }
}

extension CGSize: Blendable {
  package func blended(with other: CGSize, by fraction: CGFloat) -> CGSize {
    CGSize(
      width: width.blended(with: other.width, by: fraction),
      height: height.blended(with: other.height, by: fraction))
  }
}

extension RGBA: Blendable {
  package func blended(with other: RGBA, by fraction: CGFloat) -> RGBA {
    // Each colour counts by its alpha, so that a fade from clear does not pass through grey.
    let opacity = alpha.blended(with: other.alpha, by: fraction)
    let share = opacity > 0 ? other.alpha * fraction / opacity : fraction
    return RGBA(
      red.blended(with: other.red, by: share), green.blended(with: other.green, by: share),
      blue.blended(with: other.blue, by: share), opacity)
  }
}

extension CGAffineTransform: Blendable {
  /// The steps that make the transform, less its translation: scale, then shear along x, then rotate.
  package var decomposed: (scaleX: CGFloat, scaleY: CGFloat, shear: CGFloat, angle: CGFloat) {
    let scaleX = hypot(a, b)
    let determinant = a * d - b * c
    guard determinant != 0 else { return (scaleX, hypot(c, d), 0, atan2(b, a)) }
    return (scaleX, determinant / scaleX, (a * c + b * d) / determinant, atan2(b, a))
  }

  package func blended(with other: CGAffineTransform, by fraction: CGFloat) -> CGAffineTransform {
    let from = decomposed
    let to = other.decomposed
    let shear = CGAffineTransform(
      a: 1, b: 0, c: from.shear.blended(with: to.shear, by: fraction), d: 1, tx: 0, ty: 0)
    let turn = (to.angle - from.angle).remainder(dividingBy: 2 * .pi)
    let offset = CGPoint(x: tx, y: ty).blended(with: CGPoint(x: other.tx, y: other.ty), by: fraction)
    return
      shear
      .scaledBy(
        x: from.scaleX.blended(with: to.scaleX, by: fraction),
        y: from.scaleY.blended(with: to.scaleY, by: fraction)
      )
      .concatenating(CGAffineTransform(translation: offset).rotated(by: from.angle + turn * fraction))
      .bounded
  }
}
