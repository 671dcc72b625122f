import DragKitViews
import Foundation

/// How an item looks while it follows the pointer.
@preconcurrency @MainActor
open class UIDragPreview: NSObject, @preconcurrency NSCopying {
  /// The view, which need not be in a window. It is drawn once, when the preview is first shown.
  public let view: UIView
  let settings: UIDragPreviewParameters

  /// Creates a preview of a view, cut to a shape.
  public init(view: UIView, parameters: UIDragPreviewParameters) {
    self.view = view
    settings = parameters.settled(for: view)
  }

  /// Creates a preview of the whole of a view.
  public convenience init(view: UIView) { self.init(view: view, parameters: UIDragPreviewParameters()) }

  /// Creates a preview of a view that the app may have given no size.
  package convenience init(fitting view: UIView) {
    if view.bounds.isEmpty { view.sizeToFit() }
    self.init(view: view)
  }

  /// Creates a preview of a link.
  public convenience init(forURL url: URL, title: String?) {
    self.init(view: TitleCardView(link: url, title: title))
  }

  /// Creates a preview of a link.
  public convenience init(forURL url: URL) { self.init(forURL: url, title: nil) }

  /// A copy of the parameters.
  public var parameters: UIDragPreviewParameters { settings.duplicate() }

  /// Returns a preview that later changes to the view do not reach.
  package func frozen(traits: UITraitCollection) -> UIDragPreview {
    let content = PreviewContent(view, settings).frozen(traits: traits)
    return UIDragPreview(view: content.view, parameters: content.parameters)
  }

  /// Returns the preview itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }
}
