import Foundation

/// A set of changes to layers that play out together.
///
/// The layers take their new values at once. Only drawing sees the values in between, which it works
/// out from the clock, so an animation costs one timer however long it runs.
@MainActor
package final class Animation {
  private struct Change {
    weak var layer: CALayer?
    let undo: (CALayer) -> Void
  }

  /// The animation that changes to layers are joining now.
  private(set) static var recording: Animation?

  private var timing: Timing
  private var changes: [Change] = []
  private var completions: [(_ finished: Bool) -> Void] = []
  private var start: (clock: any PlatformClock, time: TimeInterval)?
  private var timer: Timeout?
  package private(set) var isFinished = false

  package init(_ timing: Timing) { self.timing = timing }

  /// How far along the animation is: 0 at the start and 1 at the end.
  package var progress: CGFloat {
    isFinished ? 1 : start.map { timing.progress(after: $0.clock.now - $0.time) } ?? 0
  }

  /// Makes the changes in `body` part of `animation`, or makes them at once if that is `nil`.
  package static func record(in animation: Animation?, _ body: () -> Void) {
    let outer = exchange(&recording, with: animation)
    defer { recording = outer }
    body()
  }

  package func record(_ body: () -> Void) { Self.record(in: isFinished ? nil : self, body) }

  package func onCompletion(_ completion: @escaping (_ finished: Bool) -> Void) {
    completions.append(completion)
  }

  /// Starts the animation on a platform: by default, that of the layers that it changes.
  package func run(on platform: (any Platform)? = nil) {
    let platform =
      platform ?? changes.lazy.compactMap { $0.layer?.window?.platform }.first ?? Platforms.current
    let clock = platform?.clock ?? MainQueueClock.shared
    if platform?.reducesMotion == true, !timing.repeats { timing.duration = 0 }
    start = (clock, clock.now)
    timer = timing.totalDuration.map { clock.schedule(after: $0) { self.finish() } }
  }

  /// Jumps to the end and calls the completions, unless that has happened.
  package func finish(completed: Bool = true) {
    guard !isFinished else { return }
    isFinished = true
    timer.take()?.cancel()
    for change in changes { change.layer?.removeTracks(of: self) }
    Self.record(in: nil) { for completion in exchange(&completions, with: []) { completion(completed) } }
  }

  /// Gives each layer back the value that it had before this animation.
  package func undoChanges() {
    for change in changes.reversed() { change.layer.map(change.undo) }
  }

  func noteChange(to layer: CALayer, undo: @escaping (CALayer) -> Void) {
    changes.append(Change(layer: layer, undo: undo))
  }
}
