import DragKitViews

/// Picks the destination of one session, and remembers what each has said of it.
@MainActor
struct TargetFinder {
  private var answers: [UIDropInteraction: Bool] = [:]
  /// Interactions that another session was over when this one came. They stay blind to it until it leaves.
  private var occupied: Set<UIDropInteraction> = []
  private var pasteDestinations: [UIResponder: PasteDestination] = [:]

  /// Returns the first interaction that can handle the session, among views from the inside out.
  mutating func target(among views: [UIView], for session: DestinationSession) -> UIDropInteraction? {
    let candidates = views.flatMap { interactions(of: $0) }
    if !occupied.isEmpty { occupied.formIntersection(candidates) }
    for candidate in candidates where candidate.delegate != nil && !occupied.contains(candidate) {
      let isInUse = session.machine.drops.contains { $0 !== session && $0.isTracking(candidate) }
      if isInUse, !candidate.allowsSimultaneousDropSessions, session.target !== candidate {
        occupied.insert(candidate)
      } else if canHandle(candidate, session) {
        return candidate
      }
    }
    return nil
  }

  /// Returns whether any of a view's own interactions can handle the session.
  mutating func interested(in session: DestinationSession, of view: UIView) -> Bool {
    interactions(of: view).contains { canHandle($0, session) }
  }

  mutating func forgetAnswer(of interaction: UIDropInteraction) { answers[interaction] = nil }

  /// Has those that refused the session asked again.
  mutating func forgetRefusals() { answers = answers.filter(\.value) }

  private mutating func canHandle(_ interaction: UIDropInteraction, _ session: DestinationSession) -> Bool {
    let answer =
      answers[interaction]
      ?? session.machine.call(.canHandle, interaction) { $0.dropInteraction(interaction, canHandle: session) }
      ?? false
    answers[interaction] = answer
    return answer
  }

  /// Returns a view's drop interactions, and then stand-ins for its own and its controller's paste configurations.
  private mutating func interactions(of view: UIView) -> [UIDropInteraction] {
    let responders = [view, view.controller].compactMap(\.self).filter { $0.pasteConfiguration != nil }
    let own = view.interactions.compactMap { $0 as? UIDropInteraction }
    // A list's own interaction is asked before one that it serves, even if that was added first.
    return own.filter { $0.servedLists == nil } + own.filter { $0.servedLists != nil }
      + responders.map { responder in
        let destination = pasteDestinations[responder] ?? PasteDestination(responder, view: view)
        pasteDestinations[responder] = destination
        return destination.interaction
      }
  }
}
