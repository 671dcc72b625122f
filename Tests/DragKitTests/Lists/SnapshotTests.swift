import DragKitSystem

@Suite @MainActor struct SnapshotTests {
  private func words(_ snapshot: DiffableFixture.Snapshot) -> String {
    snapshot.sectionIdentifiers.map { snapshot.itemIdentifiers(inSection: $0).joined() }.joined(
      separator: "|")
  }

  /// Returns the tree a(b(c) d) e, in which b is expanded.
  private func tree() -> DiffableFixture.Tree {
    var tree = DiffableFixture.Tree()
    tree.append(["a", "e"])
    tree.append(["b", "d"], to: "a")
    tree.append(["c"], to: "b")
    tree.expand(["b"])
    return tree
  }

  private func levels(_ tree: DiffableFixture.Tree) -> String {
    tree.items.map { "\($0)\(tree.level(of: $0))" }.joined(separator: " ")
  }

  @Test("an item that is added again moves")
  func movingItems() {
    var snapshot = DiffableFixture.snapshot(["abc", "de"])
    snapshot.insertItems(["d"], beforeItem: "a")
    #expect(words(snapshot) == "dabc|e")
    snapshot.insertItems(["x", "d", "c"], afterItem: "a")
    #expect(words(snapshot) == "axdcb|e")
    snapshot.appendItems(["a", "e"], toSection: 0)
    #expect(words(snapshot) == "xdcbae|")
    snapshot.insertItems(["b", "c"], afterItem: "c")
    #expect(words(snapshot) == "xdbcae|")
    #expect(snapshot.numberOfItems == 6)
    #expect(snapshot.sectionIdentifier(containingItem: "e") == 0)
  }

  @Test("a section that is added again keeps its place and its items")
  func repeatedSection() {
    var snapshot = DiffableFixture.snapshot(["ab", "c"])
    snapshot.insertSections([0, 2], afterSection: 1)
    #expect(snapshot.sectionIdentifiers == [0, 1, 2])
    #expect(words(snapshot) == "ab|c|")
  }

  @Test("an item that is added to a tree again moves with all that is below it")
  func movingInTree() {
    var tree = tree()
    tree.append(["b"], to: "e")
    #expect(levels(tree) == "a0 d1 e0 b1 c2")
    #expect(tree.isExpanded("b"))
    tree.insert(["a"], after: "e")
    #expect(levels(tree) == "e0 b1 c2 a0 d1")
    tree.insert(tree.snapshot(of: "b", includingParent: true), before: "d")
    #expect(levels(tree) == "e0 a0 b1 c2 d1")
  }

  @Test func `moving an item below itself stops the program`() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      var tree = await SnapshotTests().tree()
      tree.append(["a"], to: "c")
    }
    let message = Data(result?.standardErrorContent ?? []).text
    #expect(message.contains("a cannot go below itself"))
  }

  @Test("an item that is shown in another section leaves its old tree")
  func movingBetweenTrees() {
    let list = DiffableFixture([""])
    list.apply(tree())
    var other = DiffableFixture.Tree()
    other.append(["e"])
    list.source.apply(other, to: 1)
    #expect(list.words == "a|e")
    #expect(levels(list.source.snapshot(for: 0)) == "a0 b1 c2 d1")
  }

  @Test(
    "a parent or a hidden item that goes to another section takes nothing else away", arguments: ["b", "d"])
  func movingOutOfTree(item: String) {
    let list = DiffableFixture([""])
    var whole = tree()
    whole.collapse(["a"])
    list.apply(whole)
    var other = DiffableFixture.Tree()
    other.append([item])
    list.source.apply(other, to: 1)
    #expect(list.source.snapshot(for: 0).items == whole.items.filter { $0 != item })
    #expect(list.source.snapshot(for: 1).items == [item])
  }

  /// Runs code on a background queue, as an app may that the compiler does not hold to the main actor.
  private func inBackground(_ body: @escaping @MainActor () -> Void) async {
    let unchecked = Unchecked(unsafeBitCast(body, to: (() -> Void).self))
    await withCheckedContinuation { continuation in
      DispatchQueue.global().async {
        unchecked.value()
        continuation.resume()
      }
    }
  }

  @Test("a collection takes each kind of snapshot from a background queue, in order")
  func backgroundCollection() async throws {
    let list = DiffableFixture(["a"])
    let source: UICollectionViewDiffableDataSource = list.source
    let (first, outline) = (DiffableFixture.snapshot(["", "x"]), tree())
    let completions = Shared<[Bool]>([])
    let done: @Sendable () -> Void = { completions.update { $0.append(DispatchQueue.isMain) } }
    await inBackground {
      source.applySnapshotUsingReloadData(first, completion: done)
      source.apply(outline, to: 0, animatingDifferences: false, completion: done)
      for letter in "yz" {
        var next = source.snapshot()
        next.appendItems([String(letter)])
        source.apply(next, animatingDifferences: false, completion: done)
      }
    }
    #expect(list.shown == "aexyz")
    try await list.driver.wait { completions.value.count == 4 }
    #expect(!completions.value.contains(false))
  }

  @Test("a table takes snapshots from a background queue, and makes its cells on the main one")
  func backgroundTable() async {
    let driver = DragDriver(UIViewController())
    let table = UITableView(frame: CGRect(0, 0, 300, 400))
    let source = UITableViewDiffableDataSource<Int, String>(tableView: table) { _, _, word in
      let cell = UITableViewCell()
      cell.textLabel?.text = DispatchQueue.isMain ? word : "off the main queue"
      return cell
    }
    driver.windows[0].addSubview(table)
    let (first, second) = (DiffableFixture.snapshot(["ab"]), DiffableFixture.snapshot(["bca"]))
    await inBackground {
      source.applySnapshotUsingReloadData(first)
      source.apply(second)
    }
    driver.advance(by: 1)
    table.layoutIfNeeded()
    let words = table.visibleCells.compactMap { $0.textLabel?.text }
    #expect(words == ["b", "c", "a"])
  }
}
