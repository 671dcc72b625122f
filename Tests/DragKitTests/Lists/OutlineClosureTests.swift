/// An outline shows `a` over `b` and `c`, and then `e`. `c` has `d` and `e` has `f`, but both are closed.
@Suite @MainActor final class OutlineClosureTests {
  let outline = DiffableFixture([""])
  var calls: [String] = []

  init() {
    var tree = DiffableFixture.Tree()
    tree.append(["a", "e"])
    tree.append(["b", "c"], to: "a")
    tree.append(["d"], to: "c")
    tree.append(["f"], to: "e")
    tree.expand(["a"])
    outline.apply(tree)
    outline.list.onMove { [unowned self] paths, parent, index in
      calls.append("\(paths.map(Array.init)) to \(Array(parent)) at \(index)")
    }
    outline.list.onInsert(of: String.self) { [unowned self] parent, index, texts in
      calls.append("\(texts[0]) to \(Array(parent)) at \(index)")
    }
  }

  func drop(_ drag: DragDriver.Drag, at point: CGPoint) async throws {
    drag.move(to: point)
    drag.drop()
    try await outline.driver.settle()
  }

  func lift(_ row: Int) throws -> DragDriver.Drag { try outline.driver.lift(at: outline.point(row)) }

  @Test func `a row moves among the children of another`() async throws {
    try await drop(lift(3), at: CGPoint(100, 90))
    #expect(calls == ["[[1]] to [0] at 1"])
  }

  @Test func `the middle of a branch takes a row as its last child, and opens`() async throws {
    try await drop(lift(1), at: outline.point(3))
    #expect(calls == ["[[0, 0]] to [1] at 1"])
    #expect(outline.shown == "abcef")
  }

  @Test func `a row from below a closed branch is still that row when the branch has opened`() async throws {
    try await drop(lift(3), at: outline.point(2))
    #expect(calls == ["[[1]] to [0, 1] at 1"])
  }

  @Test func `a collection that has no sections takes its first value`() async throws {
    outline.apply([])
    try await drop(outline.driver.drag(from: .text("X")), at: outline.point(1))
    #expect(calls == ["X to [] at 0"])
  }

  @Test(
    "below a branch's last row, the pointer's distance from the edge chooses the depth",
    arguments: [(5, "[] at 1"), (100, "[0] at 2")])
  func depth(x: CGFloat, place: String) async throws {
    try await drop(outline.driver.drag(from: .text("X")), at: CGPoint(x, 128))
    #expect(calls == ["X to \(place)"])
  }

  @Test func `a move by identifiers names the parent`() async throws {
    let list = outline.list
    list.reorderable { [outline] in outline.source.itemIdentifier(for: path($0)) }
    list.reorderContainer(for: String.self, itemID: \.self) { [unowned self] in
      calls.append("\($0.sources) under \($0.destination.parentID ?? "nothing") \($0.destination.position)")
    }
    let drag = try outline.driver.lift(.id("e"), in: list)
    try drag.move(after: .id("b"), in: list)
    drag.drop()
    try await outline.driver.settle()
    #expect(calls == [#"["e"] under a before("c")"#])
  }

  @Test func `a row cannot land among its own descendants`() async throws {
    try await drop(lift(0), at: outline.point(2))
    #expect(calls == [])
  }

  @Test func `a drag that rests on a closed branch opens it`() throws {
    let drag = try lift(1)
    drag.move(to: outline.point(3))
    outline.driver.advance(by: 2)
    #expect(outline.source.snapshot(for: 0).isExpanded("e"))
    drag.cancel()
  }

  @Test func `the top level is counted through all sections`() async throws {
    var tree = DiffableFixture.Tree()
    tree.append(["x"])
    tree.append(["y"], to: "x")
    tree.expand(["x"])
    outline.driver.run { outline.source.apply(tree, to: 1, animatingDifferences: false) }
    try await drop(lift(5), at: CGPoint(100, 2))
    #expect(calls == ["[[2, 0]] to [] at 0"])
  }
}
