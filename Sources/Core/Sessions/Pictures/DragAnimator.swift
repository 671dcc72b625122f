import DragKitViews
import Foundation

/// The animation of a lift, a drop or a cancellation, which delegates may join.
@MainActor
final class DragAnimator: NSObject, UIDragAnimating {
  let animation: Animation
  /// The changes that wait for the animation to start, or `nil` once it has.
  private var pending: [() -> Void]? = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  private var endPosition: UIViewAnimatingPosition?

  init(_ timing: Timing) { animation = Animation(timing) }

  func addAnimations(_ animations: @escaping () -> Void) {
    if pending == nil { animation.record(animations) } else { pending?.append(animations) }
  }

  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    if let endPosition { completion(endPosition) } else { completions.append(completion) }
  }

  func start(on platform: (any Platform)?) {
    for changes in pending.take() ?? [] { animation.record(changes) }
    animation.run(on: platform)
  }

  /// Calls the delegates' completions. The picture may still be moving.
  func complete(at position: UIViewAnimatingPosition) {
    endPosition = position
    for completion in exchange(&completions, with: []) { completion(position) }
  }
}
