import DragKitSessions
import DragKitViews
import Foundation

/// A view that has spring loading built in.
@preconcurrency @MainActor
public protocol UISpringLoadedInteractionSupporting: NSObjectProtocol {
  /// Whether a drag that rests on the view does what a click does.
  var isSpringLoaded: Bool { get set }
}

extension UIButton: UISpringLoadedInteractionSupporting {
  public var isSpringLoaded: Bool {
    get { hasInteraction(ButtonSpring.self) }
    set { keepInteraction(ButtonSpring(), if: newValue) }
  }
}

private final class ButtonSpring: UISpringLoadedInteraction {
  private final class WhileEnabled: NSObject, UISpringLoadedInteractionBehavior {
    func shouldAllow(_ interaction: UISpringLoadedInteraction, with _: any UISpringLoadedInteractionContext)
      -> Bool
    {
      (interaction.view as? UIControl)?.isEnabled == true
    }
  }

  init() {
    super.init(interactionBehavior: WhileEnabled(), interactionEffect: nil) { interaction, _ in
      (interaction.view as? UIControl)?.activate()
    }
  }
}
