@Suite @MainActor struct TouchTests {
  let stage = Stage()

  @Test("a long press lifts, and moving on drags")
  func longPress() async throws {
    let finger = stage.driver.touch(stage.source)
    #expect(stage.driver.callbacks.isEmpty)
    finger.hold()
    #expect(stage.driver.callbacks == [.itemsForBeginning, .previewForLifting, .willAnimateLift])
    try #require(finger.move(to: CGPoint(10, 10), in: stage.target)).drop()
    try await stage.driver.settle()
    #expect(stage.target.texts == ["hello"])
  }

  @Test("a long press that lets go without moving puts the lift back, and a tap lifts nothing")
  func noMovement() async throws {
    var ends: [UIViewAnimatingPosition] = []
    stage.source.onLift = { $0.addCompletion { ends.append($0) } }
    stage.driver.touch(stage.source).release()
    try await stage.driver.settle()
    #expect(stage.driver.callbacks.isEmpty)
    let finger = stage.driver.touch(stage.source)
    finger.hold()
    finger.release()
    try await stage.driver.settle()
    #expect(ends == [.start] && stage.source.log.isEmpty)
  }

  @Test(
    "a pan scrolls a list, and neither drags nor selects, however long it lasts",
    arguments: ListFixture.Kind.allCases)
  func panning(kind: ListFixture.Kind) {
    let list = ListFixture(kind, [(0..<50).map(String.init)])
    let finger = list.driver.touch(at: list.point(8))
    #expect(finger.move(to: list.point(6)) == nil)
    finger.hold()
    #expect(finger.move(to: list.point(3)) == nil)
    finger.release()
    #expect(list.list.contentOffset.y == 220 && list.log.isEmpty)
    list.driver.touch(at: list.point(0)).release()
    #expect(list.selected == [5])
  }
}
