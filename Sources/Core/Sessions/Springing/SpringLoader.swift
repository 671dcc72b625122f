import DragKitGeometry
import DragKitViews
import Foundation

/// Times one drag's rest on each spring-loaded view that it comes to.
///
/// Every allowed interaction of the innermost view that has one takes part. Each has a target of its own,
/// so a table's may start again on a new row while the app's, on the same table, goes on waiting.
@MainActor
final class SpringLoader {
  /// One stay on one target of one interaction.
  private final class Rest: NSObject, UISpringLoadedInteractionContext {
    let interaction: UISpringLoadedInteraction
    var position: WindowPosition
    var state = UISpringLoadedInteractionEffectState.inactive
    var targetView: UIView?
    var targetItem: Any?
    var wait: Wait?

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

    /// Whether the drag has moved on since the wait began, and the target is not yet blinking.
    var isPassing: Bool {
      guard state == .possible, let wait else { return false }
      let travel = position.point.relative(to: wait.start)
      return hypot(travel.x, travel.y) > SpringLoader.slack
    }

    func enter(_ newState: UISpringLoadedInteractionEffectState) {
      state = newState
      interaction.interactionEffect.interaction(interaction, didChangeWith: self)
    }
  }

  /// The timer of the rests that began together, and so act together.
  private final class Wait {
    let start: CGPoint
    var timer: Timeout?

    init(from start: CGPoint) { self.start = start }
  }

  /// How long a drag rests before the view starts to blink.
  private static let delay: TimeInterval = 0.5
  /// How long the view blinks before it acts.
  static let blinkDuration: TimeInterval = 0.4
  /// A drag that moves further than this is passing, not resting.
  private static let slack: CGFloat = 12

  /// Is called before a view acts.
  var willActivate: (() -> Void)?
  /// Is called after a view has acted, when something else may be under the drag.
  var didActivate: (() -> Void)?
  private let machine: DragMachine
  /// A rest that is over stays here, inactive, so that an interaction acts once for each visit.
  private var rests: [Rest] = []

  init(machine: DragMachine) { self.machine = machine }

  /// The view that the drag is resting on.
  var view: UIView? { rests.lazy.compactMap(\.interaction.view).first }

  /// The part of that view which will act.
  var targetView: UIView? { rests.lazy.compactMap(\.targetView).first }

  /// Notes where the drag is, and the views there from the inside out.
  func follow(_ position: WindowPosition?, over views: [UIView]) {
    guard let position, position.window.isInOpenWindow else { return stop() }
    let allowed = allowedRests(at: position, over: views)
    for rest in rests where !allowed.contains(where: rest.hasSameTarget) { finish(rest) }
    rests = allowed.map { rests.first(where: $0.hasSameTarget) ?? $0 }
    for rest in rests { rest.position = position }

    let newRests = rests.filter(allowed.contains)
    for rest in newRests { rest.enter(.possible) }
    startWaiting(rests.filter { newRests.contains($0) || $0.isPassing })
  }

  /// Has each of the view's interactions act now, unless it already has.
  func activate() { activate(rests.filter { $0.state != .inactive }) }

  func stop() {
    for rest in rests { finish(rest) }
    rests = []
  }

  private func activate(_ due: [Rest]) {
    guard !due.isEmpty else { return }
    willActivate?()
    for rest in due {
      // An earlier handler may have removed this interaction or its view, or closed the window.
      if rest.interaction.view?.isInOpenWindow == true {
        if rest.state == .possible { rest.enter(.activating) }
        rest.enter(.activated)
        rest.interaction.handler(rest.interaction, rest)
      }
      finish(rest)
    }
    didActivate?()
  }

  /// Returns a new rest for each allowed interaction of the first view that has any.
  private func allowedRests(at position: WindowPosition, over views: [UIView]) -> [Rest] {
    for view in views {
      let interactions = view.interactions.compactMap { $0 as? UISpringLoadedInteraction }
      let allowed = interactions.compactMap { allowedRest(on: $0, at: position) }
      if !allowed.isEmpty { return allowed }
    }
    return []
  }

  private func allowedRest(on interaction: UISpringLoadedInteraction, at position: WindowPosition) -> Rest? {
    let asked = Rest(on: interaction, at: position)
    if let current = rests.first(where: { $0.interaction === interaction }) {
      asked.state = current.state
      asked.targetView = current.targetView
      asked.targetItem = current.targetItem
    }
    return interaction.interactionBehavior.shouldAllow(interaction, with: asked) ? asked : nil
  }

  private func startWaiting(_ waiting: [Rest]) {
    after(Self.delay, for: waiting) { [self] rested in
      for rest in rested { rest.enter(.activating) }
      after(Self.blinkDuration, for: rested) { [self] in activate($0) }
    }
  }

  /// Takes the next step after a while, with those of the rests that are then still on target and allowed.
  private func after(_ seconds: TimeInterval, for waiting: [Rest], _ step: @escaping ([Rest]) -> Void) {
    guard let first = waiting.first else { return }
    let wait = Wait(from: first.position.point)
    for rest in waiting {
      stopWaiting(rest)
      rest.wait = wait
    }
    wait.timer = machine.platform?.clock.schedule(after: seconds) { [self] in
      machine.handle { [self] in
        guard let position = rests.first(where: { $0.wait === wait })?.position else { return }
        follow(position, over: position.views)
        step(rests.filter { $0.wait === wait })
      }
    }
  }

  private func stopWaiting(_ rest: Rest) {
    guard let wait = rest.wait.take() else { return }
    let isShared = rests.contains { $0.wait === wait }
    if !isShared { wait.timer?.cancel() }
  }

  private func finish(_ rest: Rest) {
    stopWaiting(rest)
    guard rest.state != .inactive else { return }
    rest.enter(.inactive)
    rest.interaction.interactionBehavior.interactionDidFinish(rest.interaction)
  }
}
