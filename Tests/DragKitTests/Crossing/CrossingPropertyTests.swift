import DragKitCrossing
import DragKitWire

/// One run of random drags to and from programs that answer late, never, twice or after the next drag has begun.
@MainActor
private final class Round {
  /// The drops that arrived with their own data.
  private(set) var arrivalCount = 0
  private let witness: Witness
  private let desktop = ScriptedDesktop(DragDriver())
  private var windows: [UIWindow] = []
  private var drops: [(drop: ScriptedDesktop.Drop, wasDealtWith: Bool)] = []
  /// The drag that is under the pointer, and the windows that it is over.
  private var hovering: (drop: ScriptedDesktop.Drop, windows: [UIWindow])?

  init(_ witness: Witness) { self.witness = witness }

  func play() async throws {
    witness.mischief = { [unowned self] in windows.randomElement(using: &witness.random)?.isHidden = true }
    witness.onDrop = { [unowned self] in checkData(of: $0) }
    for _ in 0..<120 {
      windows.removeAll(where: \.isHidden)
      while windows.count < 3 { openWindow() }
      try await step()
    }
    try await comeToRest()
    for drag in desktop.drags { #expect(drag.finishCount == 1) }
    for (drop, wasDealtWith) in drops { #expect(drop.finishes.count == (wasDealtWith ? 1 : 0)) }
  }

  private func roll(_ limit: Int) -> Int { witness.random.below(limit) }

  private func openWindow() {
    let view = UIView(frame: CGRect(0, 0, 100, 100))
    view.interactions = [UIDragInteraction(delegate: witness), UIDropInteraction(delegate: witness)]
    let window = roll(2) == 0 ? desktop.embed(view) : desktop.driver.show(UIViewController())
    window.addSubview(view)
    windows.append(window)
    witness.watch(window)
  }

  private func step() async throws {
    switch roll(22) {
    case 0...1: begin(desktop.beginDrag())
    case 2...3: beginOwnDrag()
    case 4...7: move()
    case 8...9: release()
    case 10: leave()
    case 11...12: reportOnOwnDrag()
    case 13: desktop.drags.last?.outgoing?.responder.answer([MIMEType.utf8Text]) { _ in }
    case 14: desktop.answerOne(timingOut: roll(4) == 0)
    case 15: desktop.isPrompt.toggle()
    case 16: desktop.driver.advance(by: roll(10) == 0 ? 60 : 0.3)
    case 17...18: try await dropCalmly()
    default: try await Task.sleep(for: .milliseconds(1))
    }
  }

  private func begin(_ drop: ScriptedDesktop.Drop) {
    // A source that dies in mid-drag never says that it has left.
    if let hovering { desktop.router.sourceDidQuit(hovering.drop) }
    hovering = (drop, [])
    drops.append((drop, false))
    move()
  }

  /// Makes a drop that nothing overtakes, whatever the earlier drags have left behind.
  private func dropCalmly() async throws {
    desktop.isPrompt = true
    let drop = desktop.beginDrag()
    begin(drop)
    release()
    try await desktop.driver.wait { drops.last?.wasDealtWith == false || !drop.finishes.isEmpty }
  }

  private func beginOwnDrag() {
    guard (try? desktop.driver.lift(at: CGPoint(50, 50), in: windows[roll(windows.count)])) != nil,
      let outgoing = desktop.drags.last?.outgoing
    else {
      if let hovering = hovering.take() { desktop.router.sourceDidQuit(hovering.drop) }
      return
    }
    witness.watch(outgoing)
    let drop = desktop.beginDrag()
    drop.ownDrag = outgoing
    begin(drop)
  }

  private func move() {
    guard let (drop, old) = hovering else { return }
    let under = windows.filter { _ in roll(2) == 0 }
    for window in old where !under.contains(window) { desktop.router.leave(window) }
    hovering?.windows = under
    desktop.move(drop, over: under, at: CGPoint(50, CGFloat(roll(120))))
  }

  private func release() {
    guard let (drop, under) = hovering else { return }
    let wasDealtWith = desktop.release(drop, over: under)
    drops[drops.count - 1].wasDealtWith = wasDealtWith
    drop.ownDrag?.handle(.dropped)
    leave()
  }

  private func leave() {
    for window in hovering.take()?.windows ?? [] { desktop.router.leave(window) }
  }

  /// Reports anything at all of any drag, whether or not that makes sense.
  private func reportOnOwnDrag() {
    let events: [OutgoingDrag.Event] = [
      .dropped, .dropped, .finished(didAccept: true), .finished(didAccept: false), .cancelled, .targetQuit,
      .releasedUnaccepted(over: windows.prefix(roll(3)).map { WindowPosition(CGPoint(50, 50), in: $0) }),
    ]
    let drag = desktop.drags.suffix(2).randomElement(using: &witness.random)
    drag?.outgoing?.handle(events[roll(events.count)])
  }

  private func checkData(of session: any UIDropSession) {
    guard session.localDragSession == nil else { return }
    let types = session.items[0].itemProvider.registeredTypeIdentifiers
    session.loadObjects(ofClass: String.self) { [self] texts in
      for text in texts {
        #expect(types.contains(text), "A drop was given another drag's data.")
        arrivalCount += 1
      }
    }
  }

  /// Ends the input. The targets of the app's drags say nothing more, so each of those has to end by its deadline.
  private func comeToRest() async throws {
    witness.mischief = {}
    desktop.isPrompt = true
    leave()
    for drag in desktop.drags { drag.outgoing?.handle(.dropped) }
    try await desktop.driver.wait {
      desktop.driver.advance(by: 60)
      return desktop.crossings.isIdle && drops.allSatisfy { $0.wasDealtWith == !$0.drop.finishes.isEmpty }
    }
    for window in windows { window.isHidden = true }
    try await desktop.driver.settle()
    witness.onDrop = { _ in }
  }
}

@Suite @MainActor struct CrossingPropertyTests {
  @Test(
    "whatever other programs do, every drag ends once and is deallocated, and a drop gets no other drag's data",
    arguments: 1...8)
  func unrulyPrograms(batch: UInt64) async throws {
    var endings: Set<Character> = []
    var arrivalCount = 0
    for seed in batch * 100..<batch * 100 + 20 {
      let witness = Witness(seed: seed)
      var round: Round? = Round(witness)
      try await round?.play()
      arrivalCount += round?.arrivalCount ?? 0
      round = nil
      endings.formUnion(try await witness.verify(seed: seed, allowingUnusedAnswers: true))
    }
    #expect(endings.isSuperset(of: ["d", "T"]), "The inputs should reach both kinds of ending.")
    #expect(arrivalCount > 0)
  }
}
