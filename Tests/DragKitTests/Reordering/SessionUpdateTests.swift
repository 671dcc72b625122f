/// How an app shapes and follows a row's drag.
@Suite @MainActor struct SessionUpdateTests {
  let kanban = Kanban(.stack, "abc", "de")

  @Test func `a source hears each phase, with its identifiers`() async throws {
    var sessions: [DragSession] = []
    kanban.board.onDragSessionUpdated { sessions.append($0) }
    try await kanban.move("b", before: "e")
    #expect(
      sessions.map(\.phase).filter { $0 != .active } == [
        .initial, .ending(.move), .ended(.move), .dataTransferCompleted,
      ])
    #expect(sessions.map { $0.draggedItemIDs(for: Character.self) }.allSatisfy { $0 == ["b"] })
    #expect(Set(sessions.map(\.id)).count == 1)
  }

  @Test func `a list hears a drag come, go and be dropped`() async throws {
    var phases: [DropSession.Phase] = []
    kanban.lists[1].onDropSessionUpdated { phases.append($0.phase) }
    let drag = try kanban.lift("b")
    for point in [kanban.point(1, 0), kanban.point(1, 1), kanban.point(0, 0), kanban.point(1, 0)] {
      drag.move(to: point)
    }
    try await kanban.drop(drag)
    #expect(phases == [.entering, .active, .exiting, .entering, .ended(.move), .dataTransferCompleted])
  }

  @Test func `a view around the lists hears of the place in its own coordinates`() throws {
    var last: DropSession?
    kanban.board.onDropSessionUpdated { last = $0 }
    let drag = try kanban.lift("b")
    drag.move(to: kanban.point(1, -0.4))
    #expect(last?.location == kanban.point(1, -0.4))
    #expect(last?.placeInKanban?.phrase == "1 before d")
    #expect(last?.localSession?.draggedItemIDs(for: Character.self) == ["b"])
    drag.cancel()
    #expect(last?.phase == .ended(.cancel))
  }

  @Test func `a view that no drag comes near hears each begin and end`() async throws {
    let bin = UIView(frame: CGRect(700, 500, 50, 50))
    var heard: [Bool?] = []
    bin.onAnyDrag { heard.append($0?.canLoadTransferable(type: String.self)) }
    kanban.board.addSubview(bin)
    try await kanban.move("b", before: "e")
    let visitor = await kanban.driver.drag(from: .text("x"))
    visitor.move(to: CGPoint(5, 5))
    visitor.moveOutside()
    #expect(heard == [false, nil, true, nil])
  }

  @Test func `a row that has a handle lifts by that alone, and by the keys`() async throws {
    let row = try #require((kanban.lists[0] as? UIStackView)?.arrangedSubviews.first)
    row.addSubview(UIView(frame: CGRect(0, 0, 30, 44)).dragHandle())
    #expect(throws: DragDriver.Failure.self) { try kanban.driver.lift(at: kanban.point(0, 0)) }
    try kanban.lift("a").cancel()
    try await kanban.driver.settle()
    try kanban.driver.tab(to: kanban.lists[0])
    for key in [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardDownArrow, .keyboardSpacebar] {
      kanban.driver.press(key)
    }
    #expect(kanban.text == "bac|de")
  }

  @Test func `a row can have a preview of its own`() throws {
    kanban.lists[0].rowPreview { row in
      let card = UIView(frame: CGRect(0, 0, 80, 80))
      card.backgroundColor = row == 1 ? .green : .red
      return card
    }
    let drag = try kanban.lift("b")
    drag.move(to: CGPoint(600, 400))
    kanban.driver.advance(by: 1)
    #expect(kanban.driver.color(at: CGPoint(600, 400)).resembles(.green))
  }

  @Test("a preview keeps off a small target, on the side that has room", arguments: [100, 556] as [CGFloat])
  func smallTarget(top: CGFloat) throws {
    let (tile, bin) = (UIView(frame: CGRect(500, 250, 120, 60)), UIView(frame: CGRect(500, top, 280, 44)))
    tile.backgroundColor = .red
    bin.backgroundColor = .green
    [tile.draggable("plum"), bin.dropDestination(for: String.self) { _, _ in true }].forEach(
      kanban.board.addSubview)
    let drag = try kanban.driver.lift(tile)
    drag.move(to: CGPoint(560, top + 10))
    kanban.driver.advance(by: 1)
    #expect(
      [4, 22, 36].allSatisfy {
        kanban.driver.color(at: CGPoint(600, top + $0)).resembles(.green, within: 0.25)
      })
    #expect(
      kanban.driver.color(at: CGPoint(600, top < 300 ? top + 80 : top - 40)).resembles(.red, within: 0.01))
  }
}
