/// Writes each session's calls as letters, and does mischief to the views in the middle of some.
@MainActor
private final class Witness: NSObject, UIDragInteractionDelegate, UIDropInteractionDelegate {
  private struct Pair: Hashable {
    let session: NSObject
    let interaction: NSObject
  }

  var random: SeededGenerator
  var mischief: () -> Void = {}
  private var sources: [Pair: String] = [:]
  private var destinations: [Pair: String] = [:]
  /// Everything that should be deallocated in the end.
  private(set) var watched: [() -> AnyObject?] = []

  init(seed: UInt64) { random = SeededGenerator(state: seed) }

  func watch(_ object: AnyObject) { watched.append { [weak object] in object } }

  /// Returns the calls that each interaction had of each session, and lets the sessions go.
  func takeHistories() -> (sources: [String], destinations: [String]) {
    (Array(exchange(&sources, with: [:]).values), Array(exchange(&destinations, with: [:]).values))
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
    if random.below(2) == 0 { session.loadObjects(ofClass: String.self) { _ in } }
  }

  func dropInteraction(_ target: UIDropInteraction, concludeDrop session: any UIDropSession) {
    note("C", target, session)
  }
  func dropInteraction(_ target: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    note("Z", target, session)
  }
}

@Suite @MainActor struct MachinePropertyTests {
  @Test(
    "under random input and view changes every session ends once, in a legal order, and is deallocated",
    arguments: 1...12)
  func randomInput(batch: UInt64) async throws {
    var endings = ""
    for seed in batch * 100..<batch * 100 + 25 {
      let witness = Witness(seed: seed)
      try await play(witness)
      let (sources, destinations) = witness.takeHistories()
      for history in sources {
        #expect(history.wholeMatch(of: /IU|(ILB|B)?m*(wd|WDT)|/) != nil, "seed \(seed)")
      }
      for history in destinations {
        #expect(history.wholeMatch(of: /n*(Y(Eu+X)*(Eu+X|Eu+(PC)?)Z)?/) != nil, "seed \(seed)")
      }
      endings += sources.compactMap(\.last)
      try await eventually { witness.watched.allSatisfy { $0() == nil } }
    }
    #expect(Set(endings) == ["U", "d", "T"], "The inputs should reach every kind of ending.")
  }

  private func play(_ witness: Witness) async throws {
    let driver = DragDriver()
    var views: [UIView] = []
    var drags: [DragDriver.Drag] = []
    func roll(_ limit: Int) -> Int { witness.random.below(limit) }
    func visibleView() -> UIView? { views.filter(\.isInOpenWindow).randomElement(using: &witness.random) }
    func addView() {
      if driver.windows.count < 2 {
        witness.watch(driver.show(UIViewController(), size: CGSize(width: 300, height: 300)))
      }
      let view = UIView(
        frame: CGRect(x: roll(60), y: roll(60), width: 60 + roll(150), height: 60 + roll(150)))
      view.interactions = [UIDragInteraction(delegate: witness), UIDropInteraction(delegate: witness)]
      ((roll(3) == 0 ? visibleView() : nil) ?? driver.windows.randomElement(using: &witness.random))?
        .addSubview(view)
      views.append(view)
      witness.watch(view)
    }
    witness.mischief = {
      switch roll(6) {
      case 0: driver.windows.randomElement(using: &witness.random)?.isHidden = true
      case 1: visibleView()?.interactions.removeAll { _ in roll(2) == 0 }
      case 2: visibleView()?.isHidden.toggle()
      case 3: drags.randomElement(using: &witness.random)?.cancel()
      default: visibleView()?.removeFromSuperview()
      }
    }
    for _ in 0..<5 { addView() }
    for _ in 0..<80 {
      guard let view = visibleView() else {
        addView()
        continue
      }
      let drag = drags.suffix(2).randomElement(using: &witness.random)
      switch roll(20) {
      case 0...2: drags += [try? driver.lift(view)].compactMap(\.self)
      case 3: drags.append(await driver.drag(from: .text("visitor")))
      case 4...9: drag?.move(to: view)
      case 10...11: drag?.drop()
      case 12: drag?.moveOutside()
      case 13...14: driver.gather(view)
      case 15: if roll(2) == 0 { driver.click(view) } else { driver.press(.keyboardEscape, in: view.window) }
      case 16: driver.advance(by: Double(roll(40)) / 100)
      case 17: witness.mischief()
      case 18: addView()
      default: _ = try? await drag?.dropOnOtherProgram(reading: "text/plain")
      }
    }
    witness.mischief = {}
    for drag in drags { drag.drop() }
    for window in driver.windows { window.isHidden = true }
    try await driver.settle()
  }
}
