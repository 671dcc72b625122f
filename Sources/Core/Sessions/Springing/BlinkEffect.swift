import DragKitViews
import Foundation

/// The default look of spring loading: a tint over the view, which blinks just before the view acts.
final class BlinkEffect: NSObject, UISpringLoadedInteractionEffect {
  private let tint = CALayer()

  func interaction(_: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext)
  {
    tint.removeAllAnimations()
    guard context.state != .inactive, let view = context.targetView else {
      return tint.removeFromSuperlayer()
    }
    view.layer.addSublayer(tint)
    tint.frame = view.bounds
    tint.cornerRadius = view.layer.cornerRadius
    tint.backgroundColor = view.tintColor.cgColor
    tint.opacity = 0.2
    guard context.state == .activating else { return }
    UIView.animate(withDuration: SpringLoader.blinkDuration / 4, options: [.repeat, .autoreverse]) {
      tint.opacity = 0.55
    }
  }
}
