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
    (tint.frame, tint.cornerRadius) = (view.bounds, view.layer.cornerRadius)
    (tint.backgroundColor, tint.opacity) = (view.tintColor.cgColor, 0.2)
    guard context.state == .activating else { return }
    UIView.animate(withDuration: SpringLoader.warning / 4, options: [.repeat, .autoreverse]) {
      tint.opacity = 0.55
    }
  }
}
