import DragKitViews
import Foundation

/// Decides when a spring-loaded interaction may act.
@preconcurrency @MainActor
public protocol UISpringLoadedInteractionBehavior: NSObjectProtocol {
  /// Returns whether to start or go on. It is asked at each move, and may set the context's targets.
  func shouldAllow(
    _ interaction: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext
  ) -> Bool

  /// Is told that the interaction has acted, or has been given up. By default it does nothing.
  func interactionDidFinish(_ interaction: UISpringLoadedInteraction)
}

extension UISpringLoadedInteractionBehavior {
  public func interactionDidFinish(_ interaction: UISpringLoadedInteraction) {}
}

/// Shows the state of a spring-loaded interaction.
@preconcurrency @MainActor
public protocol UISpringLoadedInteractionEffect: NSObjectProtocol {
  /// Is told of each change of state.
  func interaction(
    _ interaction: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext)
}

/// Where a drag rests on a spring-loaded view, and how near the view is to acting.
@preconcurrency @MainActor
public protocol UISpringLoadedInteractionContext: NSObjectProtocol {
  /// How near the view is to acting.
  var state: UISpringLoadedInteractionEffectState { get }
  /// The view to show the effect on: at first, the interaction's. Another one starts the wait again.
  var targetView: UIView? { get set }
  /// Which part of the view the drag is on. Another one starts the wait again, if both are `Hashable`.
  var targetItem: Any? { get set }

  /// Returns where the drag is in a view, or in the window for `nil`.
  func location(in view: UIView?) -> CGPoint
}

/// How near a spring-loaded view is to acting.
public enum UISpringLoadedInteractionEffectState: Int, Sendable {
  /// No drag is on the view.
  case inactive
  /// A drag has come over the view.
  case possible
  /// The drag has rested, and the view is about to act.
  case activating
  /// The view acts.
  case activated
}
