import DragKitViews
import Foundation

/// The end of a drag on screen: cards flying to their places, and the delegates' animations beside them.
@MainActor
final class Landing {
  /// How many items get previews of their own. More could not be told apart, and would slow the drop.
  static let previewLimit = 24

  let animator: DragAnimator
  private let machine: DragMachine
  private var overlays: [UIDragItem: CardOverlay] = [:]
  private var onEnd: (() -> Void)?
  private let endTime: TimeInterval

  init(duration: TimeInterval, machine: DragMachine) {
    animator = DragAnimator(Timing(duration: duration, curve: .easeOut))
    self.machine = machine
    endTime = (machine.platform?.clock.now ?? 0) + duration
  }

  /// Returns the overlay of an item's card, which starts from `snapshot` unless `window` has one already.
  func overlay(of item: UIDragItem, from snapshot: PreviewSnapshot, over window: UIWindow) -> CardOverlay {
    if let overlay = overlays[item], overlay.window === window { return overlay }
    let overlay = CardOverlay(snapshot, over: window)
    adopt(overlay, of: item)
    return overlay
  }

  /// Makes an overlay the one of an item, in place of any other.
  func adopt(_ overlay: CardOverlay, of item: UIDragItem) {
    overlays.updateValue(overlay, forKey: item)?.remove()
  }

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
    for overlay in overlays.values { overlay.remove() }
    animator.complete(at: .end)
    onEnd()
  }
}
