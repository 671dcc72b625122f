import DragKitCrossing
import DragKitWire

@Suite @MainActor struct OutgoingDragTests {
  let stage = Stage()
  let desktop: ScriptedDesktop

  init() { desktop = ScriptedDesktop(stage.driver) }

  private func dropElsewhere() throws -> OutgoingDrag {
    _ = try stage.driver.lift(stage.source)
    let drag = try #require(desktop.drags.last?.outgoing)
    drag.handle(.dropped)
    return drag
  }

  private var outcomes: [String] { stage.source.log.filter { $0.hasPrefix("willEnd") } }

  @Test("a target that never finishes has taken the drop only if it read it", arguments: [false, true])
  func silentTarget(reads: Bool) async throws {
    let drag = try dropElsewhere()
    if reads { try await drag.responder.answer([MIMEType.utf8Text]) { _ in }.value }
    stage.driver.advance(by: 29)
    #expect(outcomes.isEmpty)
    stage.driver.advance(by: 2)
    #expect(outcomes == [reads ? "willEnd copy" : "willEnd cancel"])
  }

  @Test(
    "a cancel straight after a read is a refusal, and a later one only another drag", arguments: [0.0, 1])
  func cancelAfterReading(delay: TimeInterval) async throws {
    let drag = try dropElsewhere()
    try await drag.responder.answer([MIMEType.utf8Text]) { _ in }.value
    stage.driver.advance(by: delay)
    drag.handle(.cancelled)
    #expect(outcomes == [delay == 0 ? "willEnd cancel" : "willEnd copy"])
  }

  @Test(
    "a request that is under way when the desktop ends the drag decides the outcome",
    arguments: [false, true])
  func draining(readerGivesUp: Bool) async throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    let drag = try dropElsewhere()
    let request = drag.responder.answer([MIMEType.utf8Text]) { _ in }
    try await stage.driver.wait { slow.hasStarted }
    drag.handle(.finished(didAccept: true))
    #expect(drag.phase == .draining(.accepted))
    if readerGivesUp { request.cancel() } else { slow.finish() }
    try await stage.driver.wait { drag.phase == .over }
    #expect(outcomes == [readerGivesUp ? "willEnd cancel" : "willEnd copy"])
  }

  @Test("late word of one drag does not end the next")
  func independence() async throws {
    let first = try dropElsewhere()
    let second = try stage.hover()
    first.handle(.cancelled)
    second.drop()
    try await stage.driver.settle()
    #expect(outcomes == ["willEnd cancel", "willEnd copy"])
    #expect(stage.target.texts == ["hello"])
  }
}
