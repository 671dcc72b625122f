@Suite @MainActor struct GroupedReorderTests {
  /// A table that has a section for each word. A letter's identifier is itself.
  private final class Sections: NSObject, UITableViewDataSource {
    let driver = DragDriver()
    let table = UITableView(frame: CGRect(0, 0, 300, 580))
    private(set) var moves: [String] = []
    private let words: [[Character]]

    init(_ words: String...) {
      self.words = words.map(Array.init)
      super.init()
      table.dataSource = self
      driver.show(UIViewController()).addSubview(table)
      table.reorderable(collectionID: \.section) { [unowned self] in self.words[$0.section][$0.row] }
      table.reorderContainer(for: Kanban.Letter.self, in: Int.self) { [unowned self] in
        moves.append("\(String($0.sources)) to \($0.destination.phrase)")
      }
    }

    func numberOfSections(in _: UITableView) -> Int { words.count }

    func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int { words[section].count }

    func tableView(_: UITableView, titleForHeaderInSection section: Int) -> String? { "Section \(section)" }

    func tableView(_: UITableView, cellForRowAt _: IndexPath) -> UITableViewCell {
      UITableViewCell(style: .default, reuseIdentifier: nil)
    }

    func move(_ letter: Character, by aim: (DragDriver.Drag) throws -> Void) async throws {
      let drag = try driver.lift(.id(letter), in: table)
      try aim(drag)
      drag.drop()
      try await driver.settle()
    }
  }

  @Test("the end of a section is not the start of the next", arguments: ["a", "c"] as [Character])
  func endOfSection(letter: Character) async throws {
    let list = Sections("ab", "cd")
    try await list.move(letter) { try $0.move(after: .id(Character("b")), in: list.table) }
    #expect(list.moves == ["\(letter) to 0 end"])
  }

  @Test func `the last row of a section moves to the start of the next`() async throws {
    let list = Sections("ab", "cd")
    try await list.move("b") { try $0.move(before: .id(Character("c")), in: list.table) }
    #expect(list.moves == ["b to 1 before c"])
  }

  @Test func `the last row of a section is put back with no call`() async throws {
    let list = Sections("ab", "cd")
    try await list.move("b") { try $0.move(after: .id(Character("b")), in: list.table) }
    #expect(list.moves.isEmpty)
  }

  @Test("an empty section takes a row", arguments: [0, 2])
  func emptySection(section: Int) async throws {
    let list = Sections("", "ab", "", "cd")
    try await list.move("d") {
      let header = try #require(list.table.headerView(forSection: section)).frame
      $0.move(to: CGPoint(header.midX, header.maxY - 2))
    }
    #expect(list.moves == ["d to \(section) end"])
  }

  @Test(
    "a heading ends one collection and opens the next",
    arguments: [
      (0, "d to A before b"), (2, "d to A end"), (3, "d to E end"), (4, "d to C before c"), (5, nil),
    ] as [(Int, String?)])
  func headings(next: Int, expected: String?) async throws {
    let kanban = Kanban(.stack, "AbECcd")
    let rows = kanban.columns[0]
    var move: String?
    kanban.lists[0]
      .reorderable { path in
        rows[...path.row].last(where: \.isUppercase) ?? "?"
      } id: { path in
        rows[path.row].isUppercase ? nil : rows[path.row]
      }
      .reorderContainer(for: Kanban.Letter.self, in: Character.self) {
        move = "\(String($0.sources)) to \($0.destination.phrase)"
      }
    let drag = try kanban.lift("d")
    try drag.move(before: .at([next]), in: kanban.lists[0])
    try await kanban.drop(drag)
    #expect(move == expected)
  }
}
