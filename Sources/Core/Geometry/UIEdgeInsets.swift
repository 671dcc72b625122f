import Foundation

/// A margin on each side of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable {
  /// The distance in from the top.
  public var top: CGFloat
  /// The distance in from the left.
  public var left: CGFloat
  /// The distance in from the bottom.
  public var bottom: CGFloat
  /// The distance in from the right.
  public var right: CGFloat

  /// Creates insets. Those that are left out are zero.
  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  /// No insets.
  public static var zero: UIEdgeInsets { UIEdgeInsets() }
}

extension CGRect {
  /// Returns the rectangle with each side moved in.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top,
      width: max(0, width - insets.left - insets.right), height: max(0, height - insets.top - insets.bottom))
  }
}

extension NSValue {
  /// Wraps a rectangle.
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }
  /// Wraps a size.
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }

  /// The rectangle that was wrapped.
  public var cgRectValue: CGRect { rectValue }
  /// The size that was wrapped.
  public var cgSizeValue: CGSize { sizeValue }
}
