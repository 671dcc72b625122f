import DragKitGeometry
import DragKitViews
import Foundation

extension UIScrollView {
  /// How much the delegate's `viewForZooming(in:)` is enlarged. The user zooms by turning the wheel with Ctrl held.
  public var zoomScale: CGFloat {
    get { zoomedView?.transform.a ?? 1 }
    set { zoom(to: newValue, around: CGPoint(x: bounds.midX, y: bounds.midY)) }
  }

  /// Sets ``zoomScale``.
  public func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }

  /// Zooms for the user, and returns whether the view is one that zooms.
  func zoom(by factor: CGFloat, around point: CGPoint) -> Bool {
    guard minimumZoomScale < maximumZoomScale, zoomedView != nil else { return false }
    zoom(to: zoomScale * factor, around: point)
    return true
  }

  private var zoomedView: UIView? { delegate?.viewForZooming(in: self) }

  /// Keeps what is at `point` where it is, as far as the contents reach.
  private func zoom(to wanted: CGFloat, around point: CGPoint) {
    let scale = max(minimumZoomScale, min(wanted, maximumZoomScale))
    guard let view = zoomedView, scale > 0, scale != zoomScale else { return }
    let anchor = view.convert(point, from: self)
    let placeInSight = point.relative(to: contentOffset)
    let origin = view.frame.origin
    view.transform = CGAffineTransform(scaleX: scale, y: scale)
    view.center = CGPoint(x: origin.x + view.frame.width / 2, y: origin.y + view.frame.height / 2)
    contentSize = view.frame.size
    contentOffset = view.convert(anchor, to: self).relative(to: placeInSight).clamped(to: offsetRange)
    delegate?.scrollViewDidZoom(self)
  }
}
