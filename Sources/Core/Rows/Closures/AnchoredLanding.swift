import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

/// Has a drop's previews land on the rows that its items become, which the app may make at any time.
@MainActor
final class AnchoredLanding: RowLanding {
  /// More previews than this could not be told apart.
  private static let limit = 24

  /// The rows that the items have become, once the app has changed its model.
  var rows = 0..<0
  /// An invisible view for each item that has a preview. A preview follows its target's container.
  private var anchors: [UIDragItem: (offset: Int, view: UIView)] = [:]

  /// Creates a landing that heads for a frame until the rows are known. With no frame, the previews shrink away.
  init(of items: [UIDragItem], at frame: CGRect?, in list: UIView) {
    guard let frame else { return }
    for (offset, item) in items.enumerated().filter({ $1.previewSize != .zero }).prefix(Self.limit) {
      let anchor = UIView(frame: CGRect(origin: frame.center, size: .zero))
      list.addSubview(anchor)
      anchors[item] = (offset, anchor)
    }
  }

  func preview(for item: UIDragItem, default preview: UITargetedDragPreview) -> UITargetedDragPreview? {
    anchors[item].map {
      preview.retargetedPreview(with: UIDragPreviewTarget(container: $0.view, center: .zero))
    }
  }

  /// Moves each anchor to its row, and returns those rows.
  func track(in geometry: any RowGeometry) -> [IndexPath] {
    guard let last = rows.last else { return [] }
    return anchors.values.compactMap { offset, view in
      let row = geometry.counts.path(ofRow: min(rows.lowerBound + offset, last))
      guard let frame = geometry.frame(ofRowAt: row) else { return nil }
      UIView.performWithoutAnimation { view.center = frame.center }
      return row
    }
  }

  func end() {
    for anchor in exchange(&anchors, with: [:]).values { anchor.view.removeFromSuperview() }
  }
}
