/// Times one drag's rest on each spring-loaded view that it comes to.
@MainActor
final class SpringLoader {
  /// One stay on one target.
  private final class Rest: NSObject, UISpringLoadedInteractionContext {
    let interaction: UISpringLoadedInteraction
    var position: WindowPosition
    var state = UISpringLoadedInteractionEffectState.inactive
    var targetView: UIView?
    var targetItem: Any?

    init(on interaction: UISpringLoadedInteraction, at position: WindowPosition) {
      self.interaction = interaction
      self.position = position
      targetView = interaction.view
    }

    func location(in view: UIView?) -> CGPoint { view?.convert(position.point, from: nil) ?? position.point }

    func hasSameTarget(as other: Rest) -> Bool {
      interaction === other.interaction && targetView === other.targetView
        && targetItem as? AnyHashable == other.targetItem as? AnyHashable
    }

    func enter(_ newState: UISpringLoadedInteractionEffectState) {
      state = newState
      interaction.interactionEffect.interaction(interaction, didChangeWith: self)
    }
  }

  /// How long a drag rests before the view starts to blink.
  private static let delay: TimeInterval = 0.5
  /// How long the view blinks before it acts.
  static let warning: TimeInterval = 0.4
  /// A drag that moves further than this is passing, not resting.
  private static let slack: CGFloat = 12

  /// Is called before a view acts.
  var willActivate: (() -> Void)?
  /// Is called after a view has acted, when something else may be under the drag.
  var didActivate: (() -> Void)?
  private let machine: DragMachine
  /// A rest that is over stays here, inactive, so that a view acts once for each visit.
  private var rest: Rest?
  private var wait: (from: CGPoint, timer: Timeout?)?

  init(machine: DragMachine) { self.machine = machine }

  /// The view that the drag is resting on.
  var view: UIView? { rest?.interaction.view }

  /// Notes where the drag is, and the views there from the inside out.
  func follow(_ position: WindowPosition?, over views: [UIView]) {
    guard let position, let found = allowedRest(at: position, over: views) else { return stop() }
    if let rest, rest.hasSameTarget(as: found) {
      rest.position = position
      let travel = position.point.relative(to: wait?.from ?? position.point)
      if rest.state == .possible, hypot(travel.x, travel.y) > Self.slack { startWaiting() }
    } else {
      stop()
      rest = found
      found.enter(.possible)
      startWaiting()
    }
  }

  /// Has the view act now, unless it already has.
  func activate() {
    guard let rest, rest.state != .inactive else { return }
    if rest.state == .possible { rest.enter(.activating) }
    rest.enter(.activated)
    willActivate?()
    rest.interaction.handler(rest.interaction, rest)
    finish()
    didActivate?()
  }

  func stop() {
    finish()
    rest = nil
  }

  private func allowedRest(at position: WindowPosition, over views: [UIView]) -> Rest? {
    for case let interaction as UISpringLoadedInteraction in views.flatMap(\.interactions) {
      let asked = Rest(on: interaction, at: position)
      if let rest, rest.interaction === interaction {
        asked.state = rest.state
        asked.targetView = rest.targetView
        asked.targetItem = rest.targetItem
      }
      if interaction.interactionBehavior.shouldAllow(interaction, with: asked) { return asked }
    }
    return nil
  }

  private func startWaiting() {
    after(Self.delay) { [self] in
      rest?.enter(.activating)
      after(Self.warning, activate)
    }
  }

  /// Takes the next step after a while, if the drag is then still on the same target and allowed there.
  private func after(_ seconds: TimeInterval, _ step: @escaping () -> Void) {
    guard let waiting = rest else { return }
    wait?.timer?.cancel()
    let timer = machine.platform?.clock.schedule(after: seconds) { [self] in
      machine.handle { [self] in
        if rest === waiting { follow(waiting.position, over: waiting.position.views) }
        if rest === waiting, waiting.state != .inactive { step() }
      }
    }
    wait = (waiting.position.point, timer)
  }

  private func finish() {
    wait.take()?.timer?.cancel()
    guard let rest, rest.state != .inactive else { return }
    rest.enter(.inactive)
    rest.interaction.interactionBehavior.interactionDidFinish(rest.interaction)
  }
}
