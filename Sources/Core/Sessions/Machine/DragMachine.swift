import DragKitItems
import DragKitViews

/// Owns every drag on one platform, whose sessions make every delegate call through it.
///
/// Pointers, keys, pastes and other programs only feed it inputs. It takes them one at a time, so a
/// delegate that closes a window in the middle of a call finds the machine in a settled state.
@MainActor
package final class DragMachine {
  package weak var platform: (any DragPlatform)?
  /// Is told of each delegate call, just before it is made.
  package var onCallback: ((Callback) -> Void)?

  var drags: [SourceSession] = []
  var drops: [DestinationSession] = []
  var landings: [Landing] = []
  private var inputs: [() -> Void] = []
  private var isHandling = false
  private var viewCheck: Timeout?
  private var staleTargets: [UIDropInteraction: Timeout] = [:]

  package init() {}

  /// Whether every drag has ended and every load of a drop has finished.
  package var isIdle: Bool { drags.isEmpty && drops.isEmpty && landings.isEmpty }

  /// Whether a session is waiting for nothing but the loads of its drop.
  package var isTransferring: Bool {
    drags.contains(where: \.isTransferring) || drops.contains(where: \.isTransferring)
  }

  /// The items that have been gathered and are waiting to be dragged.
  var held: SourceSession? { drags.first { $0.phase == .lifted } }

  /// Cancels the loads of every drop on this process's windows.
  package func cancelLoads() {
    for session in drops { session.transfer.cancel() }
  }

  /// Has each destination asked again, since a modifier key has gone down or up.
  package func modifiersDidChange() {
    guard !drops.isEmpty else { return }
    handle { [self] in for session in drops { session.updateIfKeysHaveChanged() } }
  }

  /// Handles an input now, or after the one that is being handled.
  func handle(_ input: @escaping () -> Void) {
    inputs.append(input)
    guard !isHandling else { return }
    isHandling = true
    Platforms.$scoped.withValue(platform) {
      Animation.record(in: nil) {
        while !inputs.isEmpty {
          if viewCheck != nil { checkViews() }
          inputs.removeFirst()()
        }
      }
    }
    isHandling = false
  }

  /// Has the sessions look at their views again, after the change that is under way. A view that is
  /// only being moved elsewhere in its window is back by then.
  func viewsDidLeave() {
    guard viewCheck == nil, !drags.isEmpty || !drops.isEmpty else { return }
    viewCheck = platform?.clock.schedule(after: 0) { self.handle {} }
  }

  /// Repeats the last move of each session that is over an interaction, after the change that is under way.
  func updateDrops(over interaction: UIDropInteraction) {
    guard staleTargets[interaction] == nil else { return }
    // A frame later, so that a delegate which changes its view at every update cannot spin.
    staleTargets[interaction] = platform?.clock.schedule(after: 1 / 60) { [self] in
      staleTargets[interaction] = nil
      handle { [self] in
        for session in drops where session.isTracking(interaction) { session.move(to: session.position) }
      }
    }
  }

  /// A move that is being made needs no repeating, unless another session is over the interaction too.
  private func cancelUpdate(of interaction: UIDropInteraction) {
    guard drops.count(where: { $0.isTracking(interaction) }) == 1 else { return }
    staleTargets.removeValue(forKey: interaction)?.cancel()
  }

  /// Ends the last drags' animations at once, so that a new drag finds the views as they will be.
  func finishLandings() {
    while let landing = landings.first { landing.finish() }
  }

  private func checkViews() {
    viewCheck.take()?.cancel()
    for session in drags { session.checkViews() }
    for session in drops { session.checkViews() }
  }

  /// Makes a call to a source's delegate, if it still has one.
  @discardableResult
  func call<Answer>(
    _ callback: Callback, _ interaction: UIDragInteraction, _ body: (any UIDragInteractionDelegate) -> Answer?
  ) -> Answer? {
    guard let delegate = interaction.delegate else { return nil }
    onCallback?(callback)
    return body(delegate)
  }

  /// Makes a call to a destination's delegate, if it still has one.
  @discardableResult
  func call<Answer>(
    _ callback: Callback, _ interaction: UIDropInteraction, _ body: (any UIDropInteractionDelegate) -> Answer?
  ) -> Answer? {
    guard let delegate = interaction.delegate else { return nil }
    if !(delegate is PasteDestination) { onCallback?(callback) }
    if callback == .sessionDidUpdate { cancelUpdate(of: interaction) }
    return body(delegate)
  }
}
