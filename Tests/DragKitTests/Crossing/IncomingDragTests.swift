import DragKitCrossing

@Suite @MainActor struct IncomingDragTests {
  let desktop = ScriptedDesktop(DragDriver())
  let inner = TargetView(CGRect(0, 0, 100, 100))
  let outer = TargetView(CGRect(0, 0, 100, 100))
  let windows: [UIWindow]

  init() { windows = [inner, outer].map(desktop.embed) }

  private func hover() async throws -> ScriptedDesktop.Drop {
    let drop = desktop.beginDrag()
    desktop.move(drop, over: windows)
    try await desktop.driver.wait { !drop.answers.isEmpty }
    return drop
  }

  @Test(
    "a drag is accepted until its items are known, and then goes to the window that wants them with no new move"
  )
  func rerouting() async throws {
    inner.canHandle = { _ in false }
    let drop = desktop.beginDrag()
    #expect(desktop.move(drop, over: windows) == [.copy, nil])
    try await desktop.driver.wait { drop.answers == [true] }
    #expect(outer.log == ["canHandle", "enter", "update"])
    #expect(desktop.move(drop, over: windows) == [nil, .copy])
  }

  @Test("a drop that comes before its items are known goes to the window that wants them")
  func earlyDrop() async throws {
    inner.canHandle = { _ in false }
    let drop = desktop.beginDrag()
    desktop.move(drop, over: windows)
    #expect(desktop.release(drop, over: windows))
    try await desktop.driver.wait { !drop.finishes.isEmpty }
    #expect(outer.texts == ["drag.1"])
    #expect(drop.finishes == [true])
  }

  @Test("an early drop is finished as not taken if its windows close before its items are known")
  func closedMeanwhile() async throws {
    let drop = desktop.beginDrag()
    desktop.release(drop, over: windows)
    for window in windows { window.isHidden = true }
    try await desktop.driver.wait { drop.finishes == [false] }
    #expect(inner.log.isEmpty)
  }

  @Test("a drop that is read after another drag has begun fails, since its source is gone")
  func overtaken() async throws {
    let failure = Shared<LoadFailure?>(nil)
    inner.onDrop = {
      $0.items[0].itemProvider.loadObject(ofClass: String.self) { failure.value = $1.map(LoadFailure.init) }
    }
    desktop.release(try await hover(), over: windows)
    desktop.beginDrag()
    try await desktop.driver.settle()
    #expect(failure.value == .sourceGone)
  }

  @Test("a drag that nothing wants is left to the toolkit, and never finished")
  func unwanted() async throws {
    for view in [inner, outer] { view.canHandle = { _ in false } }
    let drop = try await hover()
    #expect(drop.answers == [false])
    #expect(!desktop.release(drop, over: windows))
    #expect(drop.finishes.isEmpty)
    #expect(desktop.crossings.isIdle)
  }
}
