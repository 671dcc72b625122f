import DragKitViews
import Foundation

/// Makes a view act when a drag rests on it, as a folder opens under a dragged file. Nothing is dropped.
///
///     tab.addInteraction(UISpringLoadedInteraction { _, _ in showPage() })
@preconcurrency @MainActor
open class UISpringLoadedInteraction: NSObject, UIInteraction {
  /// The view that has the interaction.
  public private(set) weak var view: UIView?
  /// Decides when the interaction may act. The default always allows it.
  public let interactionBehavior: any UISpringLoadedInteractionBehavior
  /// Shows how near the interaction is to acting. The default tints the view, and then makes it blink.
  public let interactionEffect: any UISpringLoadedInteractionEffect
  let handler: (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  /// Whether any drag is of interest. Otherwise it acts only on one that its view's drop interaction has taken.
  package var attractsDrags = true

  /// Creates an interaction. `nil` stands for the default behaviour or effect.
  public init(
    interactionBehavior: (any UISpringLoadedInteractionBehavior)?,
    interactionEffect: (any UISpringLoadedInteractionEffect)?,
    activationHandler handler:
      @escaping (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  ) {
    self.interactionBehavior = interactionBehavior ?? AlwaysAllowed()
    self.interactionEffect = interactionEffect ?? BlinkEffect()
    self.handler = handler
  }

  /// Creates an interaction with the default behaviour and effect.
  public convenience init(
    activationHandler handler:
      @escaping (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  ) {
    self.init(interactionBehavior: nil, interactionEffect: nil, activationHandler: handler)
  }

  open func willMove(to view: UIView?) {}

  open func didMove(to view: UIView?) { self.view = view }
}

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

private final class AlwaysAllowed: NSObject, UISpringLoadedInteractionBehavior {
  func shouldAllow(_: UISpringLoadedInteraction, with _: any UISpringLoadedInteractionContext) -> Bool {
    true
  }
}
