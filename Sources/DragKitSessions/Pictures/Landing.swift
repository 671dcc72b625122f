/// The end of a drag on screen: cards flying to their places, and the delegates' animations beside them.
@MainActor
final class Landing {
  /// How many items get previews of their own. More could not be told apart, and would slow the drop.
  static let previewLimit = 24

  let animator: DragAnimator
  private let machine: DragMachine
  private var flights: [UIDragItem: Flight] = [:]
  private var onEnd: (() -> Void)?
  private let endTime: TimeInterval

  init(duration: TimeInterval, machine: DragMachine) {
    animator = DragAnimator(Timing(duration: duration, curve: .easeOut))
    self.machine = machine
    endTime = (machine.platform?.clock.now ?? 0) + duration
  }

  /// Returns the flight of an item's card, which starts from `look` over `window` unless it has begun.
  func flight(of item: UIDragItem, from look: Card.Look, over window: UIWindow) -> Flight {
    if let flight = flights[item], flight.window === window { return flight }
    let flight = Flight(look, over: window)
    flights.updateValue(flight, forKey: item)?.remove()
    return flight
  }

  func adopt(_ flight: Flight, of item: UIDragItem) { flights.updateValue(flight, forKey: item)?.remove() }

  /// Returns a new animation that ends with the landing, for a card that changes course.
  func remainder() -> Animation {
    let animation = Animation(Timing(duration: endTime - (machine.platform?.clock.now ?? 0), curve: .easeOut))
    animation.run(on: machine.platform)
    return animation
  }

  /// Starts the animation. When it is over, the delegates' completions run and then `onEnd`.
  func start(onEnd: @escaping () -> Void) {
    self.onEnd = onEnd
    machine.landings.append(self)
    animator.animation.onCompletion { [weak self] _ in self?.machine.handle { self?.finish() } }
    animator.start(on: machine.platform)
  }

  /// Jumps to the end.
  func finish() {
    guard let onEnd = onEnd.take() else { return }
    machine.landings.removeAll { $0 === self }
    animator.animation.finish()
    for flight in flights.values { flight.remove() }
    animator.complete(at: .end)
    onEnd()
  }
}
