/// Rows that also carry values, and so could be taken from their list by something other than its container.
@Suite @MainActor struct ReorderLossTests {
  /// Returns columns whose rows can be removed and inserted as text too. Only capitals have no identifier.
  func makeKanban(_ letters: [String], driver: DragDriver = DragDriver()) -> Kanban {
    let kanban = Kanban(letters.map { _ in .table }, letters, driver: driver)
    for (column, list) in kanban.lists.enumerated() {
      list.reorderable(collectionID: column) { [unowned kanban] row in
        kanban.columns[column][row].isUppercase ? nil : kanban.columns[column][row]
      }
      list.draggableRows { [unowned kanban] in
        String(kanban.columns[column][$0])
      } onRemove: { [unowned kanban] in
        kanban.columns[column].remove(atOffsets: $0)
      }
    }
    kanban.board.dropDestination(for: String.self) { [unowned kanban] texts, session in
      if let place = session.placeInKanban { kanban.insert(texts.map(Character.init), at: place) }
    }
    kanban.board.dropConfiguration { _ in DropConfiguration(operation: .move) }
    return kanban
  }

  @Test func `a row that misses the lists of another window is refused`() throws {
    let here = makeKanban(["abc"])
    let there = makeKanban(["", "de"], driver: here.driver)
    let drag = try here.lift("b")
    drag.move(to: CGPoint(700, 500), in: there.board)
    #expect(drag.operation == .cancel)
  }

  @Test func `a value that misses the lists is only copied`() throws {
    let kanban = makeKanban(["abc"])
    let tile = UIView(frame: CGRect(700, 0, 50, 50)).draggable("x", allowsMove: true)
    kanban.driver.windows[0].addSubview(tile)
    let drag = try kanban.driver.lift(tile)
    drag.move(to: CGPoint(700, 500))
    #expect(drag.operation == .copy)
  }

  @Test func `a container that is not enabled lets no row change lists as a value`() async throws {
    let kanban = makeKanban(["abc", "de"])
    kanban.board.reorderContainer(for: Kanban.Letter.self, in: Int.self, isEnabled: false) { _ in }
    try await kanban.move("b", before: "e")
    #expect(kanban.text == "abc|de")
  }

  @Test func `a row that has no identifier does not change lists as a value`() async throws {
    let kanban = makeKanban(["Abc", "de"])
    let drag = try kanban.driver.lift(.at([0]), in: kanban.lists[0])
    try kanban.aim(drag, before: "e")
    try await kanban.drop(drag)
    #expect(kanban.text == "Abc|de")
  }

  @Test func `a row whose list a spring has taken away is still moved as one`() async throws {
    let kanban = makeKanban(["abc", "de"])
    let tab = UIView(frame: CGRect(700, 0, 50, 50))
    tab.addInteraction(UISpringLoadedInteraction { [kanban] _, _ in kanban.lists[0].removeFromSuperview() })
    kanban.board.addSubview(tab)
    let drag = try kanban.lift("b")
    drag.move(to: tab)
    kanban.driver.advance(by: 3)
    try #require(kanban.lists[0].superview == nil)
    try kanban.aim(drag, before: "e")
    try await kanban.drop(drag)
    #expect(kanban.moves == ["b to 1 before e"])
  }

  @Test func `a board that moves rows does not have a well in it take them away`() async throws {
    let kanban = makeKanban(["abc"])
    var shown: [String] = []
    let well = UIView(frame: CGRect(500, 0, 200, 200)).dropDestination(for: String.self) { texts, _ in
      shown = texts
      return true
    }
    kanban.board.addSubview(well)
    let drag = try kanban.lift("b")
    drag.move(to: well)
    try await kanban.drop(drag)
    #expect(shown == ["b"])
    #expect(kanban.text == "abc")
  }

  @Test func `a destination that is replaced by the other form no longer serves the lists`() async throws {
    let kanban = makeKanban(["abc"])
    kanban.board.dropDestination(for: String.self, isEnabled: false) { (_, _: CGPoint) in true }
    let drag = await kanban.driver.drag(from: .text("x"))
    drag.move(to: kanban.point(0, 1))
    #expect(drag.operation == .cancel)
  }

  @Test func `a view's drop is refused if the app has changed its mind`() async throws {
    let kanban = makeKanban(["abc"])
    var (operation, isTaken) = (DropOperation.copy, false)
    let well = UIView(frame: CGRect(500, 0, 200, 200))
    well.dropDestination(for: String.self) { (_, _: DropSession) in isTaken = true }
    well.dropConfiguration { _ in DropConfiguration(operation: operation) }
    kanban.board.addSubview(well)
    let drag = try kanban.lift("b")
    drag.move(to: well)
    operation = .forbidden
    try await kanban.drop(drag)
    #expect(!isTaken)
  }

  @Test func `a destination hears that a move which was not made was cancelled`() async throws {
    let kanban = Kanban(.table, "abc", "deb")
    var phases: [DropSession.Phase] = []
    kanban.board.onDropSessionUpdated { phases.append($0.phase) }
    try await kanban.move("b", before: "e")
    #expect(phases.contains(.ended(.cancel)))
  }

  @Test func `a table whose model a move has shortened is not asked about rows that have gone`() async throws
  {
    let rows = WordRows(.table, "abc")
    rows.view.reorderable { rows.words[$0] }.reorderContainer(for: String.self, itemID: \.self) { _ in
      rows.words.removeFirst()
    }
    try await rows.drop(rows.lift(0), at: 2)
    #expect((rows.view as? UITableView)?.visibleCells.map(\.textLabel?.text) == ["b", "c"])
  }

  @Test func `the row that is taken hold of has the app's preview in a long selection`() throws {
    let kanban = Kanban(.table, "abcdefghijklmnopqrstuvwxyz")
    let table = try #require(kanban.lists[0] as? UITableView)
    for row in 0..<26 { table.selectRow(at: path(row), animated: false, scrollPosition: .none) }
    var previewed: [Int] = []
    table.rowPreview { row in
      previewed.append(row)
      return nil
    }
    _ = try kanban.lift("x")
    #expect(previewed.first == 23)
  }
}
