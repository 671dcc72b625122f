import DragKitSessions
import Foundation

/// Says where the previews of one drop land.
@MainActor
package protocol RowLanding: AnyObject {
  /// Returns `nil` for an item that shrinks away.
  func preview(for item: UIDragItem, default preview: UITargetedDragPreview) -> UITargetedDragPreview?
  func animate(_ item: UIDragItem, with animator: any UIDragAnimating)
  /// Keeps up with rows that have moved, and returns those that the container is to hide meanwhile.
  func track(in geometry: any RowGeometry) -> [IndexPath]
  func end()
}

extension RowLanding {
  package func animate(_: UIDragItem, with _: any UIDragAnimating) {}
  package func track(in _: any RowGeometry) -> [IndexPath] { [] }
  package func end() {}
}
