/// What the app and the modifier keys make of a drag that hovers.
@Suite @MainActor struct DecidingTests {
  /// Returns columns whose rows also carry their capitals, which are what a copy inserts.
  func makeCopyingKanban(_ kind: WordRows.Kind = .table) -> Kanban {
    let kanban = Kanban(kind, "abc", "de")
    for (column, list) in kanban.lists.enumerated() {
      list.draggableRows { [unowned kanban] in kanban.columns[column][$0].uppercased() }
    }
    kanban.board.dropDestination(for: String.self) { [unowned kanban] texts, session in
      if let place = session.placeInKanban { kanban.insert(texts.map(Character.init), at: place) }
    }
    return kanban
  }

  @Test("a place that the app refuses looks refused and takes nothing", arguments: WordRows.Kind.allCases)
  func refused(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "abc", "de")
    kanban.board.dropConfiguration {
      DropConfiguration(operation: $0.placeInKanban?.position == .before("e") ? .forbidden : .move)
    }
    let drag = try kanban.lift("a")
    try kanban.aim(drag, before: "d")
    #expect(drag.operation == .move)
    try kanban.aim(drag, before: "e")
    #expect(drag.operation == .forbidden)
    kanban.driver.advance(by: 1)
    #expect(kanban.driver.color(at: CGPoint(230, 44)).resembles(.systemRed))
    try await kanban.drop(drag)
    #expect(kanban.moves.isEmpty)
  }

  @Test(
    "the app has the last word at the drop",
    arguments: [(DropOperation.forbidden, "abc|de"), (.copy, "abc|dAe")])
  func lastWord(answer: DropOperation, text: String) async throws {
    let kanban = makeCopyingKanban()
    var operation = DropOperation.move
    kanban.board.dropConfiguration { _ in DropConfiguration(operation: operation) }
    let drag = try kanban.lift("a")
    try kanban.aim(drag, before: "e")
    operation = answer
    try await kanban.drop(drag)
    #expect(kanban.text == text)
  }

  @Test(
    "Ctrl copies a row, and Shift moves it",
    arguments: [
      (UIKeyModifierFlags.control, "e", "abc|dAe"), (.control, "c", "abAc|de"), (.shift, "e", "bc|dae"),
      ([.control, .shift], "e", "abc|dAe"),
    ] as [(UIKeyModifierFlags, Character, String)])
  func keys(held: UIKeyModifierFlags, next: Character, text: String) async throws {
    let kanban = makeCopyingKanban()
    kanban.board.dropConfiguration { _ in DropConfiguration(operation: .move) }
    kanban.driver.heldModifiers = held
    try await kanban.move("a", before: next)
    #expect(kanban.text == text)
  }

  @Test func `the badge follows a key with no move of the pointer`() throws {
    let kanban = makeCopyingKanban()
    let drag = try kanban.lift("a")
    try kanban.aim(drag, before: "e")
    kanban.driver.heldModifiers = .control
    #expect(drag.operation == .copy)
    kanban.driver.heldModifiers = []
    #expect(drag.operation == .move)
  }

  @Test func `a row that has no value is moved with Ctrl, but refused where the app wants a copy`() throws {
    let kanban = Kanban(.table, "abc", "de")
    kanban.driver.heldModifiers = .control
    let drag = try kanban.lift("a")
    try kanban.aim(drag, before: "e")
    #expect(drag.operation == .move)
    kanban.lists[1].dropConfiguration { _ in DropConfiguration(operation: .copy) }
    try kanban.aim(drag, before: "d")
    #expect(drag.operation == .forbidden)
  }

  @Test(
    "a value moves if its source allows that, and the destination or the user asks",
    arguments: [
      (true, false, [], .copy), (true, false, .shift, .move), (true, true, .control, .copy),
      (true, true, [], .move), (false, true, .shift, .copy),
    ] as [(Bool, Bool, UIKeyModifierFlags, UIDropOperation)])
  func values(allowsMove: Bool, prefersMove: Bool, held: UIKeyModifierFlags, outcome: UIDropOperation)
    async throws
  {
    let driver = DragDriver(UIViewController())
    let (tile, tray) = (UIView(frame: CGRect(0, 0, 99, 99)), UIView(frame: CGRect(300, 0, 300, 300)))
    var endings: [UIDropOperation] = []
    tile.draggable("plum", onEnd: { endings.append($0) }).dragConfiguration(
      DragConfiguration(allowMove: allowsMove))
    tray.dropDestination(for: String.self, prefersMove: prefersMove) { _, _ in true }
    [tile, tray].forEach(driver.windows[0].addSubview)
    driver.heldModifiers = held
    let drag = try driver.lift(tile)
    drag.move(to: tray)
    drag.drop()
    try await driver.settle()
    #expect(endings == [outcome])
  }
}
