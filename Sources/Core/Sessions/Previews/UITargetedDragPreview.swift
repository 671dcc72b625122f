import Foundation

/// How an item looks as it lifts, lands or returns, and where.
open class UITargetedDragPreview: UITargetedPreview {
  /// Marks a default cancel preview whose home is in another window than the pointer.
  package internal(set) var isOutOfReach = false

  /// Creates a preview of a link.
  public convenience init(forURL url: URL, title: String?, target: UIDragPreviewTarget) {
    self.init(
      view: TitleCardView(link: url, title: title), parameters: UIDragPreviewParameters(), target: target)
  }

  /// Creates a preview of a link.
  public convenience init(forURL url: URL, target: UIDragPreviewTarget) {
    self.init(forURL: url, title: nil, target: target)
  }

  /// Returns the same picture with another place.
  public func retargetedPreview(with newTarget: UIDragPreviewTarget) -> UITargetedDragPreview {
    UITargetedDragPreview(view: view, parameters: settings, target: newTarget)
  }
}
