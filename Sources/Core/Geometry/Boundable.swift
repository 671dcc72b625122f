import Foundation

/// Geometry that can be brought within the range where it is safe to use.
///
/// An app's arithmetic easily yields NaN or infinity, as in `0 / 0` for an image that has yet to load.
/// `CGRect` traps when it tests such values, and so does a conversion to an integer. Layers, paths, lists and
/// timings therefore bound what they are given, and the code behind them needs no checks of its own.
package protocol Boundable {
  /// The value with each NaN made zero, and each number within ±``CGFloat/geometryLimit``.
  var bounded: Self { get }
}

extension CGFloat: Boundable {
  /// Beyond the length of any list, yet small enough for sums and products to stay finite.
  package static let geometryLimit: CGFloat = 1e12

  package var bounded: CGFloat { bounded(to: -Self.geometryLimit...Self.geometryLimit) }

  /// Returns the nearest number in a range, taking NaN as zero.
  package func bounded(to range: ClosedRange<CGFloat>) -> CGFloat {
    Swift.min(Swift.max(isNaN ? 0 : self, range.lowerBound), range.upperBound)
  }
}

extension TimeInterval: Boundable {
  package var bounded: TimeInterval { TimeInterval(CGFloat(self).bounded) }
}

extension CGPoint: Boundable {
  package var bounded: CGPoint { CGPoint(x: x.bounded, y: y.bounded) }
}

extension CGSize: Boundable {
  package var bounded: CGSize { CGSize(width: width.bounded, height: height.bounded) }
}

extension CGRect: Boundable {
  /// A side may be twice the limit, so that `CGRect.infinite` still reaches both ways from the origin.
  package var bounded: CGRect {
    CGRect(origin: origin.bounded, size: size.scaled(by: 0.5).bounded.scaled(by: 2))
  }
}

extension CGAffineTransform: Boundable {
  package var bounded: CGAffineTransform {
    CGAffineTransform(a: a.bounded, b: b.bounded, c: c.bounded, d: d.bounded, tx: tx.bounded, ty: ty.bounded)
  }
}

extension UIEdgeInsets: Boundable {
  package var bounded: UIEdgeInsets {
    UIEdgeInsets(top: top.bounded, left: left.bounded, bottom: bottom.bounded, right: right.bounded)
  }
}

extension RGBA: Boundable {
  package var bounded: RGBA { RGBA(red.bounded, green.bounded, blue.bounded, alpha.bounded) }
}
