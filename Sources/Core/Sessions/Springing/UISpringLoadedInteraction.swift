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

private final class AlwaysAllowed: NSObject, UISpringLoadedInteractionBehavior {
  func shouldAllow(_: UISpringLoadedInteraction, with _: any UISpringLoadedInteractionContext) -> Bool {
    true
  }
}
