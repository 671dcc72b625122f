import DragKitGeometry
import DragKitViews
import Foundation

/// Where a preview lifts from or lands.
@preconcurrency @MainActor
open class UIPreviewTarget: NSObject, @preconcurrency NSCopying {
  /// A view in a window. The preview follows it if it moves or scrolls.
  public let container: UIView
  /// Where the middle of the preview goes, in the container's coordinates.
  public let center: CGPoint
  /// A transform about that point.
  public let transform: CGAffineTransform

  /// Creates a target at a point of a view, where the preview is transformed.
  public init(container: UIView, center: CGPoint, transform: CGAffineTransform) {
    self.container = container
    self.center = center.bounded
    self.transform = transform.bounded
  }

  /// Creates a target at a point of a view.
  public convenience init(container: UIView, center: CGPoint) {
    self.init(container: container, center: center, transform: .identity)
  }

  /// Returns the target itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }

  /// Maps a preview, centred on the origin, to the container's window.
  var transformToWindow: CGAffineTransform {
    transform.concatenating(CGAffineTransform(translation: center)).concatenating(container.transformToWindow)
  }
}

/// Where a drag's preview lifts from or lands.
open class UIDragPreviewTarget: UIPreviewTarget {}
