import DragKitViews
import Foundation

/// Recognises zooming, which on a desktop is turning the wheel with Ctrl held.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
  /// The gesture ends when the wheel has rested for this long.
  private static let restDelay: TimeInterval = 0.3

  /// How much the gesture has enlarged. Setting it has it go on from that.
  open var scale: CGFloat = 1
  private var wait: Timeout?

  open override func reset() { scale = 1 }

  /// Returns whether the gesture is under way.
  fileprivate func zoom(by factor: CGFloat, at point: CGPoint) -> Bool {
    self.point = point
    if !isUnderWay { state = .began }
    scale *= factor
    state = .changed
    wait?.cancel()
    wait = clock?.schedule(after: Self.restDelay) { [weak self] in
      if self?.isUnderWay == true { self?.state = .ended }
      self?.finish()
    }
    return isUnderWay
  }
}

extension UIWindow: PinchHandling {
  package func pinch(by factor: CGFloat, at point: CGPoint) -> Bool {
    guard let view = view(at: point) else { return false }
    let pinches = view.recognizersInReach.compactMap { $0 as? UIPinchGestureRecognizer }
    if pinches.contains(where: { $0.zoom(by: factor, at: point) }) { return true }
    return view.ancestry.contains {
      ($0 as? UIScrollView)?.zoom(by: factor, around: $0.convert(point, from: nil)) == true
    }
  }
}
