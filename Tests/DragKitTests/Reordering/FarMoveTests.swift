@Suite @MainActor struct FarMoveTests {
  func press(_ keys: [UIKeyboardHIDUsage], onFirstRowOf list: UIView, with driver: DragDriver) async throws {
    try driver.tab(to: list)
    for key in [.keyboardSpacebar] + keys + [.keyboardSpacebar] { driver.press(key) }
    try await driver.settle()
  }

  @Test(
    "Home, End and the page keys move a row", arguments: [WordRows.Kind.table, .collection],
    [
      ([.keyboardEnd], 25...25), ([.keyboardPageDown], 7...9), ([.keyboardEnd, .keyboardPageUp], 16...18),
      ([.keyboardEnd, .keyboardHome, .keyboardDownArrow], 1...1),
    ] as [([UIKeyboardHIDUsage], ClosedRange<Int>)])
  func leaps(kind: WordRows.Kind, case: (keys: [UIKeyboardHIDUsage], rows: ClosedRange<Int>)) async throws {
    let kanban = Kanban(kind, "abcdefghijklmnopqrstuvwxyz")
    try await press(`case`.keys, onFirstRowOf: kanban.lists[0], with: kanban.driver)
    let row = try #require(kanban.columns[0].firstIndex(of: "a"))
    #expect(`case`.rows.contains(row))
  }

  @Test func `End stops at a pinned row`() async throws {
    let kanban = Kanban(.stack, "abcde")
    kanban.lists[0].pinRows { $0 == 3 }
    try await press([.keyboardEnd], onFirstRowOf: kanban.lists[0], with: kanban.driver)
    #expect(kanban.text == "bcade")
  }

  @Test("the arrows cross to the next list that takes the row", arguments: WordRows.Kind.allCases)
  func across(kind: WordRows.Kind) async throws {
    let kanban = Kanban(kind, "ab", "c", "d")
    kanban.lists[1].dropConfiguration { _ in DropConfiguration(operation: .forbidden) }
    try await press([.keyboardRightArrow, .keyboardEnd], onFirstRowOf: kanban.lists[0], with: kanban.driver)
    #expect(kanban.text == "b|c|da")
  }

  @Test func `the keys go on past a place that is refused`() async throws {
    let kanban = Kanban(.table, "abc")
    kanban.board.dropConfiguration {
      DropConfiguration(operation: $0.placeInKanban?.position == .end ? .move : .forbidden)
    }
    try await press(
      [.keyboardDownArrow, .keyboardDownArrow], onFirstRowOf: kanban.lists[0], with: kanban.driver)
    #expect(kanban.driver.announcements.contains("Cannot drop on Column 0, position 2 of 3."))
    #expect(kanban.text == "bca")
  }

  @Test(
    "a menu moves a row through the same call", arguments: WordRows.Kind.allCases,
    [
      (1, 1, "b to 0 before d"), (1, -1, "b to 0 before a"), (0, .max, "a to 0 end"), (0, -1, nil),
      (3, 1, nil), (9, -1, nil),
    ]
      as [(Int, Int, String?)])
  func nudge(kind: WordRows.Kind, case: (row: Int, steps: Int, move: String?)) {
    let kanban = Kanban(kind, "abcd")
    #expect(kanban.lists[0].canReorderRow(`case`.row, by: `case`.steps) == (`case`.move != nil))
    #expect(kanban.lists[0].reorderRow(`case`.row, by: `case`.steps) == (`case`.move != nil))
    #expect(kanban.moves == [`case`.move].compactMap(\.self))
  }

  @Test func `a menu's move is announced, and is held to pins and refusals`() {
    let rows = WordRows(.stack, "abcd")
    rows.view.pinRows { $0 == 3 }
    #expect(rows.view.reorderRow(0, by: 5))
    #expect(rows.text == "bcad")
    #expect(rows.driver.announcements == ["Dropped a on List, position 3 of 4."])
    rows.view.dropConfiguration { _ in DropConfiguration(operation: .forbidden) }
    #expect(!rows.view.reorderRow(0, by: 1))
  }

  func makeLongTable() -> (rows: WordRows, table: UITableView) {
    let rows = WordRows(.table)
    rows.words = (0..<20_000).map(String.init)
    let table = rows.view as! UITableView
    table.reloadData()
    return (rows, table)
  }

  @Test func `a drag that is held at the edge crosses twenty thousand rows in seconds`() throws {
    let (rows, table) = makeLongTable()
    try rows.lift(0).move(to: CGPoint(100, 436))
    rows.driver.advance(by: 1)
    #expect(table.contentOffset.y < 1400)
    rows.driver.advance(by: 7)
    #expect(table.bounds.maxY == table.contentSize.height)
  }

  @Test func `a drag that backs off from the edge slows down at once`() throws {
    let (rows, table) = makeLongTable()
    let drag = try rows.lift(0)
    drag.move(to: CGPoint(100, 438))
    rows.driver.advance(by: 4)
    drag.move(to: CGPoint(100, 400))
    let start = table.contentOffset.y
    rows.driver.advance(by: 1)
    #expect((50..<400).contains(table.contentOffset.y - start))
  }
}
