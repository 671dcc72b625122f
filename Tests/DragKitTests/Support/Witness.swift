/// Writes each session's calls as letters, and does mischief to the views in the middle of some.
@MainActor
final class Witness: NSObject, UIDragInteractionDelegate, UIDropInteractionDelegate {
  private struct Pair: Hashable {
    let session: NSObject
    let interaction: NSObject
  }

  var random: SeededGenerator
  var mischief: () -> Void = {}
  var onDrop: (any UIDropSession) -> Void = { $0.loadObjects(ofClass: String.self) { _ in } }
  private var sources: [Pair: String] = [:]
  private var destinations: [Pair: String] = [:]
  /// Everything that should be deallocated in the end.
  private var watched: [() -> AnyObject?] = []

  init(seed: UInt64) { random = SeededGenerator(state: seed) }

  func watch(_ object: AnyObject) { watched.append { [weak object] in object } }

  /// Checks the calls that each interaction had of each session, and that all is let go. Returns how drags ended.
  ///
  /// Among nested windows, a destination may be asked whether it can handle a drag that then never enters it.
  func verify(seed: UInt64, allowingUnusedAnswers: Bool = false) async throws -> [Character] {
    let sourceHistories = Array(exchange(&sources, with: [:]).values)
    for history in sourceHistories {
      #expect(history.wholeMatch(of: /IU|(ILB|B)?m*(wd|WDT)|/) != nil, "seed \(seed)")
    }
    for history in Array(exchange(&destinations, with: [:]).values) {
      if allowingUnusedAnswers, history == "Y" { continue }
      #expect(history.wholeMatch(of: /n*(Y(Eu+X)*(Eu+X|Eu+(PC)?)Z)?/) != nil, "seed \(seed): \(history)")
    }
    try await eventually { watched.allSatisfy { $0() == nil } }
    return sourceHistories.compactMap(\.last)
  }

  private func note(_ letter: String, _ interaction: NSObject, _ session: any UIDragDropSession) {
    let pair = Pair(session: session as! NSObject, interaction: interaction)
    if interaction is UIDragInteraction {
      sources[pair, default: ""] += letter
    } else {
      destinations[pair, default: ""] += letter
    }
    watch(session)
    if random.below(25) == 0 { mischief() }
  }

  private func items(_ letter: String, _ interaction: UIDragInteraction, _ session: any UIDragSession)
    -> [UIDragItem]
  {
    let items = (0..<random.below(4)).map {
      UIDragItem(itemProvider: $0 == 1 ? NSItemProvider(object: UIColor.red) : NSItemProvider("a"))
    }
    for item in items { watch(item) }
    if !items.isEmpty { note(letter, interaction, session) }
    return items
  }

  func dragInteraction(_ source: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    items("I", source, session)
  }

  func dragInteraction(
    _ source: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt _: CGPoint
  ) -> [UIDragItem] {
    items("", source, session)
  }

  func dragInteraction(
    _: UIDragInteraction, sessionForAddingItems sessions: [any UIDragSession], withTouchAt _: CGPoint
  )
    -> (any UIDragSession)?
  { sessions.randomElement(using: &random) }

  func dragInteraction(
    _ source: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating, session: any UIDragSession
  ) {
    animator.addCompletion { self.note($0 == .end ? "L" : "U", source, session) }
  }

  func dragInteraction(_ source: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    note("B", source, session)
  }
  func dragInteraction(_ source: UIDragInteraction, sessionDidMove session: any UIDragSession) {
    note("m", source, session)
  }

  func dragInteraction(
    _ source: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation
  ) {
    note(operation.isDrop ? "W" : "w", source, session)
  }

  func dragInteraction(
    _ source: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    note(operation.isDrop ? "D" : "d", source, session)
  }

  func dragInteraction(_ source: UIDragInteraction, sessionDidTransferItems session: any UIDragSession) {
    note("T", source, session)
  }

  func dropInteraction(_ target: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    let answer = random.below(5) > 0
    note(answer ? "Y" : "n", target, session)
    return answer
  }

  func dropInteraction(_ target: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    note("E", target, session)
  }

  func dropInteraction(_ target: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    note("u", target, session)
    return UIDropProposal(operation: [.cancel, .forbidden, .copy, .copy, .move][random.below(5)])
  }

  func dropInteraction(_ target: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    note("X", target, session)
  }

  func dropInteraction(_ target: UIDropInteraction, performDrop session: any UIDropSession) {
    note("P", target, session)
    if random.below(2) == 0 { onDrop(session) }
  }

  func dropInteraction(_ target: UIDropInteraction, concludeDrop session: any UIDropSession) {
    note("C", target, session)
  }
  func dropInteraction(_ target: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    note("Z", target, session)
  }
}
