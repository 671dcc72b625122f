import DragKitViews
import Foundation

/// Lets a delegate animate its own views along with a lift, a drop or a cancellation.
@preconcurrency @MainActor
public protocol UIDragAnimating: NSObjectProtocol {
  /// Adds changes to the animation.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Adds a closure for when the animation ends: at `.start` if a lift was put back, or else at `.end`.
  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)
}
