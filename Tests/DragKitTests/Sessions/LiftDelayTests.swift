@Suite @MainActor struct LiftDelayTests {
  let stage = Stage()

  @Test func `a pointer that must wait does not drag at once`() {
    stage.source.interaction.allowsPointerDragBeforeLiftDelay = false
    #expect(throws: DragDriver.Failure.self) { try stage.driver.lift(stage.source) }
  }

  @Test("an extended lift takes a finger twice as long", arguments: [1, 2])
  func extended(holdCount: Int) {
    stage.source.interaction.liftBehavior = .extended
    let finger = stage.driver.touch(stage.source)
    for _ in 0..<holdCount { finger.hold() }
    #expect((finger.move(to: CGPoint(300, 300)) != nil) == (holdCount == 2))
  }

  @Test func `a second finger puts an extended lift back`() {
    stage.source.interaction.liftBehavior = .extended
    let finger = stage.driver.touch(stage.source)
    finger.hold()
    finger.hold()
    stage.driver.touch(stage.target).release()
    #expect(finger.move(to: CGPoint(300, 300)) == nil)
  }
}
