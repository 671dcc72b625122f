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
  package private(set) static var recording: Animation?
  /// The innermost `CATransaction` that is open.
  package static var transaction: (any AnimationTransaction)?
  package static var isEnabled = true
  /// The animation whose completions are being called.
  private static var completing: Animation?
  /// A longer chain of animations, each started as the last completes, is taken to be a loop.
  private static let longestChain = 8

  package private(set) var timing: Timing
  private var changes: [Change] = []
  private var completions: [(_ finished: Bool) -> Void] = []
  private var start: (clock: any PlatformClock, time: TimeInterval)?
  private var timer: Timeout?
  private let placeInChain: Int
  package private(set) var isFinished = false
  /// Gives the progress of an animation that is never run, since its owner keeps the time.
  package var pace: (() -> CGFloat)?
  /// Turns the animation's progress into that of the changes that are being recorded, if those take only part of it.
  package var keyframe: ((CGFloat) -> CGFloat)?
  /// Whether the progress stands still. Setting it has the layers drawn again.
  package var isPaused = false { didSet { for change in changes { change.layer?.invalidate(.body) } } }

  package init(_ timing: Timing) {
    self.timing = timing
    placeInChain = (Self.completing?.placeInChain ?? 0) + 1
  }

  /// How far along the animation is: 0 at the start and 1 at the end.
  package var progress: CGFloat { isFinished ? 1 : pace?() ?? elapsed.map(timing.progress) ?? 0 }

  /// The time since the animation was run.
  package var elapsed: TimeInterval? { start.map { $0.clock.now - $0.time } }

  /// The platform of the layers that the animation changes, or else the ambient one.
  package var platform: (any Platform)? {
    changes.lazy.compactMap { $0.layer?.window?.platform }.first ?? Platforms.current
  }

  /// Returns the animation that a change to a layer joins.
  static func joined(by layer: CALayer) -> Animation? {
    guard layer.view == nil, let transaction else { return isEnabled ? recording : nil }
    return transaction.animation(for: layer)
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
    let platform = platform ?? self.platform
    let clock = platform?.clock ?? MainQueueClock.shared
    let fullDuration = timing.totalDuration
    if platform?.reducesMotion == true, !timing.repeats { timing.duration = 0 }
    start = (clock, clock.now)
    // A loop keeps its pace though nothing moves, or it would take a whole core.
    let duration = placeInChain > Self.longestChain ? fullDuration : timing.totalDuration
    timer = duration.map { clock.schedule(after: $0) { self.finish() } }
    Self.transaction?.wait(for: self)
  }

  /// Jumps to the end and calls the completions, unless that has happened.
  package func finish(completed: Bool = true) {
    guard !isFinished else { return }
    isFinished = true
    timer.take()?.cancel()
    for change in changes { change.layer?.removeTracks(of: self) }
    let outer = exchange(&Self.completing, with: self)
    defer { Self.completing = outer }
    Self.record(in: nil) { for completion in exchange(&completions, with: []) { completion(completed) } }
  }

  /// Gives each layer back the value that it had before this animation.
  package func undoChanges() {
    for change in changes.reversed() { change.layer.map(change.undo) }
  }

  /// Gives each layer, for good, the value that it shows now.
  package func keepProgress() { for change in changes { change.layer?.keepTracks(of: self) } }

  func noteChange(to layer: CALayer, undo: @escaping (CALayer) -> Void) {
    changes.append(Change(layer: layer, undo: undo))
  }
}

/// A `CATransaction`, as animations know it.
@MainActor
package protocol AnimationTransaction {
  /// Returns the animation that a change to a layer with no view joins.
  func animation(for layer: CALayer) -> Animation?
  /// Is told of each animation that starts.
  func wait(for animation: Animation)
}
