@Suite @MainActor struct RowClosureTests {
  nonisolated static let kinds = WordRows.Kind.allCases

  @Test
  func `a drop moves the row that has the identifier, though the app changed its model and told no one`()
    async throws
  {
    let list = WordRows(.table)
    list.view.reorderable { row in list.words[row] }
    let drag = try list.lift(1)
    drag.move(to: list.point(4))
    list.words.swapAt(0, 1)
    drag.drop()
    try await list.driver.settle()
    #expect(list.text == "acdeb")
  }

  @Test("a row moves down, and another up", arguments: kinds)
  func moving(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    try await list.drop(list.lift(1), at: 3.2)
    #expect(list.text == "acdbe")
    try await list.drop(list.lift(4), at: -0.2)
    #expect(list.text == "eacdb")
  }

  @Test("the app is not called for a row that is put back, or for a drag that is cancelled", arguments: kinds)
  func notMoving(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    var callCount = 0
    list.view.onMove { _, _ in callCount += 1 }
    try await list.drop(list.lift(1), at: 1.1)
    let drag = try list.lift(1)
    drag.move(to: list.point(3))
    drag.cancel()
    try await list.driver.settle()
    #expect(callCount == 0)
  }

  @Test("a later call replaces the earlier one, and nil turns reordering off", arguments: kinds)
  func replacing(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    var destinations: [Int] = []
    list.view.onMove { destinations.append($1) }
    try await list.drop(list.lift(0), at: 2.2)
    #expect(destinations == [3])
    #expect(list.text == "abcde")
    list.view.onMove(perform: nil)
    #expect(throws: DragDriver.Failure.self) { try list.lift(0) }
  }

  @Test("the keys move a row place by place, and say where it is", arguments: kinds)
  func keys(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    list.driver.type(
      .keyboardTab, .keyboardDownArrow, .keyboardSpacebar, .keyboardDownArrow, .keyboardDownArrow)
    #expect(list.driver.announcements.last?.hasSuffix("position 4 of 5.") == true)
    list.driver.type(.keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.text == "acdbe")
    list.driver.type(.keyboardSpacebar, .keyboardUpArrow, .keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.text == "acbde")
  }

  @Test("another program's text is inserted between rows", arguments: kinds)
  func inserting(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    try await list.drop(list.driver.drag(from: .text("X")), at: 1.7)
    #expect(list.text == "abXcde")
  }

  @Test("an inserted value's row is hidden until its preview has landed on it", arguments: kinds)
  func landing(kind: WordRows.Kind) async throws {
    let source = WordRows(kind)
    let target = WordRows(kind, "xyz", beside: source)
    source.view.draggableRows { source.words[$0] }
    func shownCount() -> Int {
      target.view.layoutIfNeeded()
      return target.view.subviews.count { $0.bounds.height == 44 && !$0.isHidden && $0.alpha > 0 }
    }
    let drag = try source.lift(1)
    drag.move(to: target.point(0.7))
    drag.drop()
    try await target.driver.wait { target.text == "xbyz" }
    #expect(shownCount() == 3)
    try await target.driver.settle()
    #expect(shownCount() == 4)
  }

  @Test("the keys cannot take a row past a pinned one", arguments: kinds)
  func keysAndPins(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    list.view.pinRows { $0 == 2 }
    list.driver.type(
      .keyboardTab, .keyboardSpacebar, .keyboardDownArrow, .keyboardDownArrow, .keyboardDownArrow)
    list.driver.type(.keyboardUpArrow)
    #expect(list.driver.announcements.last?.hasSuffix("position 1 of 5.") == true)
  }

  @Test("the keys step from where a row is now, when another has gone in mid-drag", arguments: kinds)
  func keysAfterRemoval(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    list.view.pinRows { list.words[$0] == "b" }
    list.driver.type(.keyboardTab, .keyboardDownArrow, .keyboardDownArrow, .keyboardDownArrow)
    list.driver.type(.keyboardSpacebar)
    list.remove(at: 0)
    list.driver.advance(by: 0.1)
    list.driver.type(.keyboardUpArrow, .keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.text == "bdce")
  }

  @Test("a slow insertion stays beside its row while the list changes", arguments: kinds)
  func slowInsertion(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    let slow = SlowSource()
    let drag = await list.driver.drag(from: .dragKit([slow.provider]))
    drag.move(to: list.point(2.7))
    drag.drop()
    try await list.driver.wait { slow.hasStarted }
    list.remove(at: 0)
    slow.finish("X")
    try await list.driver.settle()
    #expect(list.text == "bcXde")
  }

  @Test(
    "a row moves to another list if its own can remove it, and is copied otherwise", arguments: kinds,
    [true, false])
  func betweenLists(kind: WordRows.Kind, canRemove: Bool) async throws {
    let source = WordRows(kind)
    let target = WordRows(kind, "xyz", beside: source)
    source.view.draggableRows(
      { source.words[$0] }, onRemove: canRemove ? { source.words.remove(atOffsets: $0) } : nil)
    try await target.drop(source.lift(1), at: 0.7)
    #expect(target.text == "xbyz")
    #expect(source.text == (canRemove ? "acde" : "abcde"))
    try await source.drop(source.lift(0), at: 1.2)
    #expect(source.text == (canRemove ? "cade" : "bacde"))
  }

  @Test("a row carries its value to another program, and stays", arguments: kinds)
  func carrying(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    list.view.draggableRows {
      list.words[$0]
    } onRemove: {
      list.words.remove(atOffsets: $0)
    }
    #expect(try await list.lift(2).dropOnOtherProgram(reading: "text/plain").text == "c")
    try await list.driver.settle()
    #expect(list.text == "abcde")
  }

  @Test("a pinned row does not lift, and nothing passes it", arguments: kinds)
  func pinning(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    list.view.pinRows { $0 == 0 }
    #expect(throws: DragDriver.Failure.self) { try list.lift(0) }
    try await list.drop(list.lift(3), at: -0.3)
    try await list.drop(list.driver.drag(from: .text("X")), at: -0.3)
    #expect(list.text == "aXdbce")
  }

  @Test("the middle of a row takes a drop onto it, if that row is willing", arguments: kinds)
  func ontoRows(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    var drops: [String] = []
    list.view.rowDropDestination(for: String.self) {
      $0 == 1
    } action: { row, texts in
      drops.append("\(texts[0]) on \(row)")
      return true
    }
    try await list.drop(list.driver.drag(from: .text("X")), at: 1)
    try await list.drop(list.driver.drag(from: .text("Y")), at: 3.1)
    #expect(drops == ["X on 1"])
    #expect(list.text == "abcdYe")
  }

  @Test("a drag follows its row when another is removed", arguments: kinds)
  func following(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    let drag = try list.lift(3)
    list.remove(at: 0)
    try await list.drop(drag, at: -0.2)
    #expect(list.text == "dbce")
  }

  @Test("a drag whose row is removed moves nothing", arguments: kinds)
  func losing(kind: WordRows.Kind) async throws {
    let list = WordRows(kind)
    let drag = try list.lift(3)
    list.remove(at: 3)
    try await list.drop(drag, at: -0.2)
    #expect(list.text == "abce")
    #expect(!list.driver.callbacks.contains(.performDrop))
  }
}
