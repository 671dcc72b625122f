import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// A picture of a view, and a place for it. The view itself is neither moved nor changed.
@preconcurrency @MainActor
open class UITargetedPreview: NSObject, @preconcurrency NSCopying {
  /// The view that is pictured.
  public let view: UIView
  /// Where the picture lifts from or lands.
  public let target: UIPreviewTarget
  let settings: UIDragPreviewParameters

  /// Creates a preview of any view. Only the target's container has to be in a window.
  public init(view: UIView, parameters: UIPreviewParameters, target: UIPreviewTarget) {
    self.view = view
    settings = parameters.settled(for: view)
    self.target = target
  }

  /// Creates a preview that lies exactly over a view, which must be in a window.
  public convenience init(view: UIView, parameters: UIPreviewParameters) {
    if view.window == nil {
      warn(
        "a preview of a \(type(of: view)) outside any window is not shown; use init(view:parameters:target:)")
    }
    let container = view.superview ?? view
    let middle = view.convert(parameters.extent(of: view).center, to: container)
    var transform = view.transform
    transform.tx = 0
    transform.ty = 0
    self.init(
      view: view, parameters: parameters,
      target: UIDragPreviewTarget(container: container, center: middle, transform: transform))
  }

  /// Creates a preview that lies exactly over the whole of a view, which must be in a window.
  public convenience init(view: UIView) { self.init(view: view, parameters: UIDragPreviewParameters.plain) }

  /// A copy of the parameters.
  public var parameters: UIPreviewParameters { settings.duplicate() }

  /// The size of the visible part.
  public var size: CGSize { settings.extent(of: view).size }

  /// Returns the same picture with another place.
  public func retargetedPreview(with newTarget: UIPreviewTarget) -> UITargetedPreview {
    UITargetedPreview(view: view, parameters: settings, target: newTarget)
  }

  /// Returns the preview itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }
}
