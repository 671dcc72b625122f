@Suite @MainActor struct ReorderTests {
  nonisolated static let kinds = WordRows.Kind.allCases

  @Test(
    "a move comes once, within a list or between lists",
    arguments: kinds,
    [
      ("c", "a", "c to 0 before a", "cab|de"), ("a", "c", "a to 0 before c", "bac|de"),
      ("b", "e", "b to 1 before e", "ac|dbe"),
    ] as [(Character, Character, String, String)])
  func move(kind: WordRows.Kind, case: (letter: Character, next: Character, move: String, text: String))
    async throws
  {
    let kanban = Kanban(kind, "abc", "de")
    try await kanban.move(`case`.letter, before: `case`.next)
    #expect(kanban.moves == [`case`.move])
    #expect(kanban.text == `case`.text)
  }

  @Test("behind the last row is the end", arguments: kinds)
  func end(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "abc", "de")
    let drag = try kanban.driver.lift(.at([0]), in: kanban.lists[0])
    try drag.move(after: .at(path(1)), in: kanban.lists[1])
    try await kanban.drop(drag)
    #expect(kanban.moves == ["a to 1 end"])
  }

  @Test("an empty list lights up as a whole, and takes a row", arguments: kinds)
  func empty(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "abc", "")
    let corner = CGPoint(405, kanban.lists[1].frame.maxY - 6)
    let plain = kanban.driver.color(at: corner)
    let drag = try kanban.lift("b")
    drag.move(to: CGPoint(215, 5))
    #expect(!kanban.driver.color(at: corner).resembles(plain, within: 0.05))
    try await kanban.drop(drag)
    #expect(kanban.moves == ["b to 1 end"])
  }

  @Test("a row that is put back calls nothing", arguments: kinds, ["b", "c"] as [Character])
  func putBack(kind: WordRows.Kind, next: Character) async throws {
    let kanban = Kanban(kind, "abc")
    try await kanban.move("b", before: next)
    #expect(kanban.moves.isEmpty)
  }

  @Test func `a selection comes in its order, and none of it marks the place`() async throws {
    let kanban = Kanban(.table, "abcde")
    for slot: CGFloat in [3, 0, 2] { kanban.driver.click(at: kanban.point(0, slot), modifiers: .control) }
    try await kanban.move("d", before: "c")
    #expect(kanban.moves == ["acd to 0 before e"])
  }

  @Test func `rows that were gathered from two lists move together`() async throws {
    let kanban = Kanban(.collection, "ab", "cd", "e")
    kanban.driver.click(at: kanban.point(1, 0), modifiers: .control)
    kanban.driver.click(at: kanban.point(0, 1), modifiers: .control)
    try await kanban.move("b", before: "e")
    #expect(kanban.moves == ["cb to 2 before e"])
  }

  @Test("rows that are rebuilt in mid-drag are found again", arguments: kinds)
  func rebuilt(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "abc", "de")
    let drag = try kanban.lift("b")
    kanban.columns[0] = Array("xcyab")
    kanban.driver.advance(by: 0.1)
    try kanban.aim(drag, before: "y")
    try await kanban.drop(drag)
    #expect(kanban.text == "xcbya|de")
  }

  @Test("a drag whose row has gone is cancelled", arguments: kinds)
  func vanished(kind: WordRows.Kind) throws {
    let kanban = Kanban(kind, "abc", "de")
    var phases: [DragSession.Phase] = []
    kanban.board.onDragSessionUpdated { phases.append($0.phase) }
    let drag = try kanban.lift("b")
    kanban.columns[0] = Array("axc")
    try kanban.aim(drag, before: "e")
    kanban.driver.advance(by: 1)
    #expect(phases.last == .ended(.cancel))
  }

  @Test(
    "an identifier that names two rows, or none, moves nothing",
    arguments: kinds, [["abb", "de"], ["abc", "deb"], ["abc", "dee"], ["ac", "de"]])
  func ambiguous(kind: WordRows.Kind, columns: [String]) async throws {
    let kanban = Kanban(kind, "abc", "de")
    let drag = try kanban.lift("b")
    kanban.columns = columns.map(Array.init)
    try drag.move(before: .at([1]), in: kanban.lists[1])
    try await kanban.drop(drag)
    #expect(kanban.moves.isEmpty)
  }

  @Test func `a row moves to another window, whose container hears of it`() async throws {
    let here = Kanban(.table, "abc")
    let there = Kanban([.stack, .stack], ["", "de"], driver: here.driver)
    let drag = try here.lift("b")
    try there.aim(drag, before: "e")
    try await here.drop(drag)
    #expect(here.moves.isEmpty)
    #expect(there.moves == ["b to 1 before e"])
  }

  @Test func `a list in a window with no container uses the only one there is`() async throws {
    let kanban = Kanban(.table, "abc", "de")
    kanban.driver.show(UIViewController()).addSubview(kanban.lists[1])
    try await kanban.move("e", before: "b")
    #expect(kanban.moves == ["e to 0 before b"])
  }

  @Test func `two lists that name no collection keep their rows apart`() throws {
    let kanban = Kanban(.table, "abc", "de")
    for (column, list) in kanban.lists.enumerated() {
      list.reorderable { kanban.columns[column][$0] }.reorderContainer(for: Kanban.Letter.self) { _ in }
    }
    let drag = try kanban.lift("b")
    try kanban.aim(drag, before: "a")
    #expect(drag.operation == .move)
    try kanban.aim(drag, before: "e")
    #expect(drag.operation == .cancel)
  }

  @Test func `a container that is not enabled lifts nothing`() {
    let kanban = Kanban(.table, "abc")
    kanban.board.reorderContainer(for: Kanban.Letter.self, in: Int.self, isEnabled: false) { _ in }
    #expect(throws: DragDriver.Failure.self) { try kanban.lift("a") }
  }

  @Test("a drop from outside learns its place as that is when it has loaded", arguments: kinds)
  func outside(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "abc", "de")
    var places: [String?] = []
    kanban.board.dropDestination(for: String.self) { _, session in
      places.append(session.placeInKanban?.phrase)
    }
    let drag = await kanban.driver.drag(from: .text("x"))
    try kanban.aim(drag, before: "e")
    drag.drop()
    kanban.columns[1] = Array("ed")
    try await kanban.driver.settle()
    let beside = await kanban.driver.drag(from: .text("x"))
    beside.move(to: CGPoint(700, 500))
    try await kanban.drop(beside)
    #expect(places == ["1 before e", nil])
  }

  @Test func `a list's own destination serves its rows, whichever call came first`() async throws {
    let kanban = Kanban(.stack, "abc")
    let list = UIStackView(frame: CGRect(300, 0, 200, 44))
    var places: [String?] = []
    list.dropDestination(for: String.self) { _, session in places.append(session.placeInKanban?.phrase) }
    list.reorderable(collectionID: 7) { _ in Character("z") }
    kanban.board.addSubview(list)
    let drag = await kanban.driver.drag(from: .text("x"))
    drag.move(to: list)
    try await kanban.drop(drag)
    #expect(places == ["7 end"])
  }

  @Test func `a row that is let go between the lists is not added again`() throws {
    let kanban = Kanban(.table, "abc")
    kanban.lists[0].draggableRows { String(kanban.columns[0][$0]) }
    kanban.board.dropDestination(for: String.self) { (_, _: DropSession) in }
    let drag = try kanban.lift("a")
    drag.move(to: CGPoint(700, 500))
    #expect(drag.operation == .cancel)
  }

  @Test func `the row that is removed is the one of the identifier, among equal values`() async throws {
    let kanban = Kanban(.table, "abc")
    kanban.lists[0].draggableRows({ _ in "same" }, onRemove: { kanban.columns[0].remove(atOffsets: $0) })
    let bin = UIView(frame: CGRect(500, 0, 200, 200)).dropDestination(for: String.self, prefersMove: true) {
      _, _ in true
    }
    kanban.board.addSubview(bin)
    let drag = try kanban.lift("b")
    drag.move(to: bin)
    drag.drop()
    kanban.columns[0] = Array("bca")
    try await kanban.driver.settle()
    #expect(kanban.text == "ca")
  }

  @Test func `a table that the app does not tell shows the order that the app chose`() async throws {
    let rows = WordRows(.table, "abc")
    rows.view.reorderable { rows.words[$0] }.reorderContainer(for: String.self, itemID: \.self) { _ in }
    let drag = try rows.lift(0)
    try await rows.drop(drag, at: 2)
    #expect((rows.view as? UITableView)?.visibleCells.map(\.textLabel?.text) == ["a", "b", "c"])
  }

  @Test func `a stack opens a gap for a row of another list`() throws {
    let kanban = Kanban(.stack, "abc", "de")
    let drag = try kanban.lift("a")
    drag.move(to: kanban.point(1, 0.8))
    kanban.driver.advance(by: 1)
    #expect((kanban.lists[1] as? UIStackView)?.arrangedSubviews.map(\.frame.minY) == [0, 88])
  }

  @Test func `a stack that has a view behind it keeps its rows in place`() throws {
    let kanban = Kanban(.stack, "abc", "de")
    kanban.board.addSubview(UIView(frame: CGRect(210, 100, 200, 44)))
    let drag = try kanban.lift("a")
    drag.move(to: kanban.point(1, 0.8))
    kanban.driver.advance(by: 1)
    #expect((kanban.lists[1] as? UIStackView)?.arrangedSubviews.map(\.frame.minY) == [0, 44])
  }

  @Test func `the driver says which row it cannot find or aim into`() throws {
    let kanban = Kanban(.table, "abc")
    #expect(throws: DragDriver.Failure.self) {
      try kanban.driver.lift(.id(Character("z")), in: kanban.lists[0])
    }
    #expect(throws: DragDriver.Failure.self) { try kanban.driver.lift(.at([3]), in: kanban.lists[0]) }
    let drag = try kanban.lift("a")
    #expect(throws: DragDriver.Failure.self) { try drag.move(onto: .at([1]), in: kanban.lists[0]) }
  }
}
