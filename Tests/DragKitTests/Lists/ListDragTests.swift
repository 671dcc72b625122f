@Suite @MainActor struct ListDragTests {
  nonisolated static let kinds = ListFixture.Kind.allCases

  @Test("the gap for a row of another table is as high as that row", arguments: [30, 90] as [CGFloat])
  func foreignGap(height: CGFloat) throws {
    let source = ListFixture(.table)
    let target = ListFixture(.table, beside: source)
    source.table?.rowHeight = height
    source.list.layoutIfNeeded()
    let drag = try source.drag(0)
    drag.move(to: target.point(0))
    source.driver.advance(by: 1)
    #expect(target.cells.first?.frame.minY == height)
  }

  @Test func `the gap in a table for an item of a grid is as high as the table's rows`() throws {
    let source = ListFixture(.collection)
    let target = ListFixture(.table, beside: source)
    (source.collection?.collectionViewLayout as? UICollectionViewFlowLayout)?.itemSize = CGSize(
      width: 120, height: 120)
    source.list.layoutIfNeeded()
    let drag = try source.drag(0)
    drag.move(to: target.point(0))
    source.driver.advance(by: 1)
    #expect(target.cells.first?.frame.minY == 44)
  }

  @Test(
    "a drag from a selected row takes each selected row, and from another only that one",
    arguments: kinds)
  func beginning(kind: ListFixture.Kind) throws {
    let list = ListFixture(kind)
    list.select(3, 0)
    for (slot, asked): (CGFloat, [String]) in [(3, ["items 0", "items 3"]), (1, ["items 1"])] {
      list.log = []
      try list.drag(slot).cancel()
      #expect(list.log.filter { $0.hasPrefix("items") } == asked)
    }
    list.table?.dragInteractionEnabled = false
    list.collection?.dragInteractionEnabled = false
    #expect(throws: DragDriver.Failure.self) { try list.drag(1) }
  }

  @Test("the calls come in order, and the flags follow the drag", arguments: kinds)
  func order(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    let drag = try list.drag(0, to: 2)
    #expect(list.flags == [true, true, true])
    drag.moveOutside()
    #expect(list.flags == [true, false, false])
    drag.move(to: list.point(2))
    drag.drop()
    try await list.driver.settle()
    #expect(
      list.log == ["items 0", "begin", "enter", "enter", "drop", "dropEnd", "dragEnd"]
        && list.flags == [false, false, false])
  }

  @Test(
    "rows that are gathered and put back never begin, and by default a Ctrl-click adds nothing",
    arguments: kinds)
  func gathering(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.click(1, .control)
    list.click(2, .control)
    #expect(list.flags[0] && list.selected == [2])
    list.driver.press(.keyboardEscape)
    try await list.driver.settle()
    #expect(list.log == ["items 1", "select 2"] && !list.flags[0] && list.cells[1].states == [1, 0])
  }

  @Test(
    "a delegate that cannot handle a session hears nothing more, and by default moves are allowed",
    arguments: kinds)
  func refusing(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.isWilling = false
    let drag = try list.drag(0, to: 2)
    #expect(
      drag.session?.allowsMoveOperation == true && drag.session?.isRestrictedToDraggingApplication == false)
    drag.drop()
    try await list.driver.settle()
    #expect(list.log == ["items 0", "begin", "dragEnd"] && list.offered.isEmpty)
  }

  @Test("with no dropSessionDidUpdate a table takes the drop as a copy, and shows no gap")
  func noUpdate() async throws {
    final class Minimal: NSObject, UITableViewDropDelegate {
      var seen: (UIDropOperation, UITableViewDropProposal.Intent, IndexPath?)?
      func tableView(_: UITableView, performDropWith drop: any UITableViewDropCoordinator) {
        seen = (drop.proposal.operation, drop.proposal.intent, drop.destinationIndexPath)
      }
    }
    let list = ListFixture(.table)
    let delegate = Minimal()
    list.table?.dropDelegate = delegate
    let drag = await list.visit("x", at: 2)
    #expect(list.shown == "abcde")
    drag.drop()
    #expect(try #require(delegate.seen) == (.copy, .unspecified, path(2)))
  }

  @Test(
    "the path is the count at a section's end, and nil with no intent over empty space", arguments: kinds
  )
  func emptySpace(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    let drag = await list.visit("x", at: 5)
    drag.move(to: list.point(8))
    drag.drop()
    #expect(
      list.offered == [path(5), nil] && list.lastDrop?.destination == nil && list.lastDrop?.intent == 0)
  }

  @Test("an empty list takes a drop", arguments: kinds)
  func emptyList(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind, [[]])
    await list.visit("x", at: 0).drop()
    try await list.driver.settle()
    #expect(list.lastDrop?.destination == path(0))
    #expect(list.shown == "x")
  }

  @Test("an intent changes nothing, opens a gap or highlights a row", arguments: kinds)
  func intents(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    for (intent, shown, highlighted) in [(0, "abcde", ""), (1, "ab_cde", ""), (2, "abcde", "c")] {
      list.intent = intent
      let drag = await list.visit("x", at: 2)
      #expect(list.shown == shown && list.cells.filter(\.isHighlighted).map(\.word).joined() == highlighted)
      drag.cancel()
      #expect(list.shown == "abcde" && !list.cells.contains(where: \.isHighlighted))
    }
  }

  @Test(".automatic goes into a row over its middle, and between rows near its edges")
  func automatic() async throws {
    let list = ListFixture(.table)
    list.intent = 3
    list.onDrop = { _ in }
    for (slot, intent, row): (CGFloat, Int, Int) in [(1.6, 1, 2), (2, 2, 2), (2.4, 1, 3)] {
      await list.visit("x", at: slot).drop()
      #expect(list.lastDrop?.intent == intent && list.lastDrop?.destination == path(row))
    }
  }

  @Test("the gap opens over time, with the rows sliding")
  func animatedGap() async throws {
    let list = ListFixture(.table)
    _ = await list.visit("x", at: 2)
    #expect(list.driver.color(at: list.point(2)) == .green)
    list.driver.advance(by: 0.04)
    #expect(
      list.driver.color(at: list.point(1.6)) == .white && list.driver.color(at: list.point(2.4)) == .green)
    list.driver.advance(by: 1)
    #expect(list.driver.color(at: list.point(2.4)) == .white)
  }

  @Test(
    "a reorder gives the source, and the destination once the source is deleted", arguments: kinds)
  func reorder(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    let drag = try list.drag(1, to: 2, 3)
    #expect(list.shown == "acd_e")
    drag.drop()
    try await list.driver.settle()
    #expect(
      list.lastDrop?.sources == [path(1)] && list.lastDrop?.destination == path(3) && list.shown == "acdbe")
  }

  @Test("a selection reorders as one, across sections", arguments: kinds)
  func several(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind, [["a", "b", "c"], ["d", "e", "f"]])
    list.select(0, 2, 3)
    let drag = try list.drag(2, to: 1, 2)
    #expect(list.shown == "be_f")
    drag.drop()
    try await list.driver.settle()
    #expect(list.words == "b|eacdf" && list.shown == "beacdf")
  }

  @Test("rows go between lists together, with no source path", arguments: kinds)
  func transfer(kind: ListFixture.Kind) async throws {
    let from = ListFixture(kind)
    let to = ListFixture(kind == .table ? .collection : .table, [["x", "y"]], beside: from)
    from.select(1, 4)
    let drag = try from.drag(4)
    drag.move(to: to.point(1))
    #expect(from.shown == "abcde" && to.shown == "x_y")
    drag.drop()
    try await from.driver.settle()
    #expect(to.shown == "xbey" && to.lastDrop?.sources == [nil, nil])
  }

  @Test("an update makes a table forget the source, while a collection follows it", arguments: kinds)
  func updatedInMidDrag(kind: ListFixture.Kind) throws {
    let list = ListFixture(kind)
    list.onDrop = { _ in }
    let drag = try list.drag(1, to: 3)
    list.insert("z", at: path(0))
    list.update(inserting: [path(0)])
    list.driver.advance(by: 1)
    #expect(list.shown == (kind == .table ? "zab_cde" : "zac_de"))
    drag.drop()
    #expect(list.lastDrop?.sources == [kind == .table ? nil : path(2)])
  }

  @Test("a slower cadence waits for the pointer to rest before items make way")
  func cadence() async throws {
    let list = ListFixture(.collection)
    list.collection?.reorderingCadence = .slow
    let drag = await list.visit("x", at: 1)
    list.driver.advance(by: 0.4)
    drag.move(to: list.point(3))
    list.driver.advance(by: 0.4)
    #expect(list.shown == "abcde")
    list.driver.advance(by: 0.2)
    #expect(list.shown == "abc_de")
  }

  @Test("a drop that the delegate ignores leaves the list as it was", arguments: kinds)
  func ignored(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.onDrop = { _ in }
    try list.drag(0, to: 3).drop()
    try await list.driver.settle()
    #expect(list.shown == "abcde" && list.cells.allSatisfy { $0.alpha == 1 })
  }

  @Test(
    "a row that an item lands on is hidden until it has, and then the completions run", arguments: kinds)
  func landing(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.onDrop = { drop in
      list.insert("x", at: path(1))
      list.update(inserting: [path(1)])
      drop.land(drop.items[0].item, path(1)).addCompletion { _ in list.log.append("landed") }
    }
    list.operation = .copy
    try list.drag(4, to: 1).drop()
    #expect(list.shown == "a_bcde" && !list.log.contains("landed"))
    try await list.driver.settle()
    #expect(list.shown == "axbcde" && list.log.contains("landed"))
  }

  @Test(
    "an item shrinks into a rectangle of a cell, and one that cannot be seen has no size",
    arguments: kinds)
  func intoRow(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    let source = SourceView(CGRect(500, 0, 100, 100))
    list.driver.windows[0].addSubview(source)
    source.makeItems = { _ in [NSItemProvider("", named: "seen"), NSItemProvider()].map(UIDragItem.init) }
    source.liftPreview = { $0.itemProvider.suggestedName == nil ? nil : UITargetedDragPreview(view: source) }
    list.intent = 2
    list.onDrop = { drop in
      #expect(drop.items.map(\.previewSize.width) == [100, 0])
      drop.landInside(drop.items[0].item, path(2), CGRect(250, 10, 20, 20))
    }
    let drag = try list.driver.lift(source)
    drag.move(to: list.point(2))
    drag.drop()
    list.driver.advance(by: 0.295)
    #expect(
      list.driver.color(at: CGPoint(260, 108)).resembles(.red)
        && list.driver.color(at: CGPoint(246, 108)).resembles(.green))
  }

  @Test("a cell lifts, drags dimmed and rests, and a table's ignores input meanwhile", arguments: kinds)
  func dragStates(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.intent = 0
    let cell = list.cells[1]
    let drag = try list.drag(1, to: 4)
    #expect(
      cell.states == [1, 2] && cell.alpha < 1
        && (cell.hitTest(CGPoint(5, 5), with: nil) == nil) == (kind == .table))
    (cell as? UITableViewCell)?.userInteractionEnabledWhileDragging = true
    #expect(cell.hitTest(CGPoint(5, 5), with: nil) != nil)
    drag.cancel()
    try await list.driver.settle()
    #expect(cell.states == [1, 2, 0] && cell.alpha == 1)
  }

  @Test(
    "autoscroll keeps the gap under a still pointer, and the drag survives its cell's reuse", arguments: kinds
  )
  func autoscroll(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind, [(0..<100_000).map { "\($0) " }])
    let drag = try list.drag(2, to: 9.3)
    list.driver.advance(by: 3)
    let slot = Int((list.list.contentOffset.y + list.point(9.3).y) / 44)
    #expect(slot > 40 && list.offered.last == path(slot) && list.list.subviews.count < 30)
    drag.drop()
    try await list.driver.settle()
    #expect(list.sections[0][slot] == "2 " && list.cells.allSatisfy { $0.alpha == 1 })
  }

  @Test("rows that return to the top of a list do not scroll it")
  func returning() throws {
    let list = ListFixture(.table, [(0..<100).map { "\($0) " }])
    list.select(0, 1, 2)
    try list.drag(1, to: 4).moveOutside()
    #expect(list.list.contentOffset.y == 0)
  }

  @Test("rows that leave from above the visible area do not push the visible ones about")
  func anchoring() throws {
    let list = ListFixture(.table, [(0..<100).map { "\($0) " }])
    list.select(0, 1, 2, 3)
    list.list.contentOffset.y = 440
    list.select(5)
    _ = try list.drag(5)
    #expect(list.cells.first?.word == "10 " && list.cells.first?.frame.minY == list.list.contentOffset.y)
    #expect(list.offered.last == path(11))
  }
}
