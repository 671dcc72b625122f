import DragKitViews
import Foundation

/// Scales fonts and lengths as the desktop's font size scales DragKit's own.
public final class UIFontMetrics: NSObject, Sendable {
  /// The metrics for body text.
  public static let `default` = UIFontMetrics(forTextStyle: .body)

  /// Creates metrics. A desktop scales every style alike.
  public init(forTextStyle textStyle: UIFont.TextStyle) {}

  /// Returns a font at the user's size.
  public func scaledFont(for font: UIFont) -> UIFont { font.withSize(scaledValue(for: font.pointSize)) }

  /// Returns a length at the user's size.
  public func scaledValue(for value: CGFloat) -> CGFloat { value * DesktopFont.current.scale }
}
