@Suite @MainActor struct OutlineTests {
  /// A tree kept the plain way: each item in order, with its level.
  struct PlainTree {
    struct Line: Equatable {
      let word: String
      var level: Int
      var isExpanded = false
    }

    var lines: [Line] = []

    var visible: [String] {
      var hiddenBelow = Int.max
      return lines.compactMap { line in
        guard line.level <= hiddenBelow else { return nil }
        hiddenBelow = line.isExpanded ? .max : line.level
        return line.word
      }
    }

    func subtree(of word: String) -> Range<Int> {
      let start = lines.firstIndex { $0.word == word }!
      return start..<(lines[(start + 1)...].firstIndex { $0.level <= lines[start].level } ?? lines.count)
    }

    mutating func append(_ word: String, to parent: String?) {
      let below = parent.map(subtree)
      let level = below.map { lines[$0.lowerBound].level + 1 } ?? 0
      lines.insert(Line(word: word, level: level), at: below?.upperBound ?? lines.count)
    }

    mutating func move(_ word: String, before other: String?) {
      let moved = lines[subtree(of: word)]
      lines.removeSubrange(moved.indices)
      let index = other.map { subtree(of: $0).lowerBound }
      let change = (index.map { lines[$0].level } ?? 0) - moved.first!.level
      let shifted = moved.map { Line(word: $0.word, level: $0.level + change, isExpanded: $0.isExpanded) }
      lines.insert(contentsOf: shifted, at: index ?? lines.count)
    }
  }

  /// Returns a list of `a` over `b` and `c`, `c` over `d`, and `e` over `f`, in which `a` alone is expanded.
  func makeOutline(style: UICellAccessory.OutlineDisclosureOptions.Style = .cell) -> DiffableFixture {
    let list = DiffableFixture([""])
    list.accessories = [.outlineDisclosure(options: .init(style: style))]
    var tree = DiffableFixture.Tree()
    tree.append(["a", "e"])
    tree.append(["b", "c"], to: "a")
    tree.append(["d"], to: "c")
    tree.append(["f"], to: "e")
    tree.expand(["a"])
    list.apply(tree)
    return list
  }

  func listen(to list: DiffableFixture) {
    list.source.sectionSnapshotHandlers.shouldExpandItem = { [unowned list] word in
      list.log.append("should \(word)")
      return word != "c"
    }
    list.source.sectionSnapshotHandlers.willExpandItem = { [unowned list] in list.log.append("will \($0)") }
    list.source.sectionSnapshotHandlers.snapshotForExpandingParent = { [unowned list] word, children in
      list.log.append("children \(word)")
      var more = children
      more.append(["g"])
      return more
    }
  }

  @Test func `the visible items are the rows, indented by their levels`() {
    let list = makeOutline()
    #expect(list.shown == "abce")
    #expect(list.cells.map(\.indentationLevel) == [0, 1, 1, 0])
  }

  @Test func `inserting after an item skips its descendants, and deleting takes them`() {
    var tree = makeOutline().source.snapshot(for: 0)
    tree.insert(["x"], after: "c")
    #expect(tree.items.joined() == "abcdxef")
    #expect(tree.parent(of: "x") == "a")
    tree.delete(["a"])
    #expect(tree.items.joined() == "ef")
  }

  @Test func `the arrow toggles through the handlers, and the rest of the row selects`() {
    let list = makeOutline()
    listen(to: list)
    list.driver.click(at: list.point(3))
    #expect(list.list.indexPathsForSelectedItems == [path(3)])
    #expect(list.shown == "abce")

    list.driver.click(at: CGPoint(280, list.point(2).y))
    list.driver.click(at: CGPoint(280, list.point(3).y))
    #expect(list.log == ["should c", "should e", "will e", "children e"])
    #expect(list.shown == "abcefg")
  }

  @Test func `the whole of a header toggles, and is not selected`() {
    let list = makeOutline(style: .header)
    list.driver.click(at: list.point(0))
    #expect(list.shown == "ae")
    #expect(list.list.indexPathsForSelectedItems ?? [] == [])
  }

  @Test func `a dragged parent takes its rows out of the list, and a cancel brings them back`() throws {
    let list = makeOutline()
    let drag = try list.drag(0, to: 1)
    #expect(list.shown == "e")
    drag.cancel()
    #expect(list.shown == "abce")
  }

  @Test func `resting on a collapsed parent expands it`() async {
    let list = makeOutline()
    listen(to: list)
    list.list.isSpringLoaded = true
    let drag = await list.driver.drag(from: .text("visitor"))
    drag.move(to: list.point(3))
    list.driver.advance(by: 3)
    #expect(list.log == ["should e", "will e", "children e"])
    #expect(list.shown == "abcefg")
    drag.cancel()
  }

  @Test("edits, toggles and drags leave what they leave of a plain tree", arguments: 0..<30 as Range<UInt64>)
  func againstPlainTree(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let list = DiffableFixture([""])
    var plain = PlainTree()
    for step in 0..<50 {
      var tree = list.source.snapshot(for: 0)
      let word = plain.lines.randomElement(using: &random)?.word
      switch (random.below(8), word) {
      case (0...2, _) where plain.lines.count < 11, (_, nil):
        let parent = random.below(3) == 0 ? nil : word
        tree.append(["<\(step)>"], to: parent)
        plain.append("<\(step)>", to: parent)
        list.apply(tree)
      case (3, let word?) where plain.lines.count > 6:
        tree.delete([word])
        plain.lines.removeSubrange(plain.subtree(of: word))
        list.apply(tree)
      case (0...5, let word?):
        if tree.isExpanded(word) { tree.collapse([word]) } else { tree.expand([word]) }
        plain.lines[plain.subtree(of: word).lowerBound].isExpanded.toggle()
        list.apply(tree)
      default:
        try dragAtRandom(in: list, &plain, &random)
      }

      let result = list.source.snapshot(for: 0)
      let lines = result.items.map {
        PlainTree.Line(word: $0, level: result.level(of: $0), isExpanded: result.isExpanded($0))
      }
      try #require(lines == plain.lines, "step \(step)")
      try #require(list.cells.map(\.word) == plain.visible, "step \(step)")
      try #require(list.cells.map(\.indentationLevel) == plain.visible.map(result.level), "step \(step)")
    }
  }

  private func dragAtRandom(
    in list: DiffableFixture, _ plain: inout PlainTree, _ random: inout SeededGenerator
  )
    throws
  {
    let from = random.below(plain.visible.count)
    let word = plain.visible[from]
    let carried = plain.lines[plain.subtree(of: word)].map(\.word)
    let others = plain.visible.filter { !carried.contains($0) }
    let gap = random.below(others.count + 1)
    try list.drag(from, to: gap).drop()
    if gap != from { plain.move(word, before: others.dropFirst(gap).first) }
  }
}
