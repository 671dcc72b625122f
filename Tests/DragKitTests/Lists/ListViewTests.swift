/// A table that reorders through its data source, with a header on each section.
private final class Mover: UITableViewController, UITableViewDragDelegate {
  var sections = [["a", "b", "c"], ["d", "e"]]
  var heights: [String: CGFloat] = [:]
  var pinned: String?
  var reloads = false

  var words: String { sections.map { $0.joined() }.joined(separator: "|") }
  var shown: String { tableView.visibleCells.compactMap { $0.textLabel?.text }.joined() }

  override func viewDidLoad() {
    tableView.dragDelegate = self
    tableView.allowsMultipleSelection = true
  }
  override func numberOfSections(in _: UITableView) -> Int { sections.count }
  override func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int {
    sections[section].count
  }
  override func tableView(_: UITableView, titleForHeaderInSection section: Int) -> String? {
    "Section \(section)"
  }
  override func tableView(_: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
    heights[sections[path.section][path.row]] ?? -1
  }
  override func tableView(_: UITableView, canMoveRowAt path: IndexPath) -> Bool {
    sections[path.section][path.row] != pinned
  }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell =
      table.dequeueReusableCell(withIdentifier: "Row")
      ?? UITableViewCell(style: .subtitle, reuseIdentifier: "Row")
    cell.textLabel?.text = sections[path.section][path.row]
    return cell
  }

  override func tableView(_ table: UITableView, moveRowAt from: IndexPath, to: IndexPath) {
    let word = sections[from.section].remove(at: from.row)
    sections[to.section].insert(word, at: to.row)
    if reloads { table.reloadData() }
  }

  override func tableView(
    _: UITableView, targetIndexPathForMoveFromRowAt _: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath {
    pinned != nil && proposed == path(0) ? path(1) : proposed
  }

  override func tableView(
    _ table: UITableView, commit _: UITableViewCell.EditingStyle, forRowAt path: IndexPath
  ) {
    sections[path.section].remove(at: path.row)
    table.deleteRows(at: [path], with: .automatic)
  }

  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at _: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider())]
  }

  func point(_ row: Int, _ section: Int = 0) -> CGPoint {
    tableView.rectForRow(at: path(row, section)).center
  }
}

@Suite @MainActor struct ListViewTests {
  private let mover = Mover()
  private let driver: DragDriver

  init() { driver = DragDriver(mover) }

  private func drag(from start: CGPoint, to end: CGPoint) async throws {
    let drag = try driver.lift(at: start)
    drag.move(to: end)
    drag.drop()
    try await driver.settle()
  }

  @Test(
    "the data source moves a row, given its path after the move, and the table follows",
    arguments: [true, false])
  func moveRow(reloads: Bool) async throws {
    mover.reloads = reloads
    try await drag(from: mover.point(0), to: mover.point(1, 1))
    #expect(mover.words == "bc|dea" && mover.shown == "bcdea")
  }

  @Test("moveRowAt takes the place of performDropWith")
  func insteadOfPerformDrop() async throws {
    let delegate = ListFixture(.table)
    mover.tableView.dropDelegate = delegate
    delegate.operation = .move
    try await drag(from: mover.point(2), to: mover.point(0))
    #expect(mover.words == "cab|de" && delegate.log == ["enter", "dropEnd"])
  }

  @Test("a row that cannot move stays, and the delegate can steer one that can")
  func pinning() async throws {
    mover.pinned = "a"
    try await drag(from: mover.point(0), to: mover.point(2))
    try await drag(from: mover.point(2), to: mover.point(0))
    #expect(mover.words == "acb|de")
  }

  @Test("every selection moves to every place through moveRowAt as it would in one step")
  func steps() {
    let start = [[0, 1, 2], [3, 4, 5]]
    let paths = (0..<6).map { path($0 % 3, $0 / 3) }
    for (mask, place) in (1..<64).flatMap({ mask in (paths + [path(3, 0), path(3, 1)]).map { (mask, $0) } }) {
      let moving = (0..<6).filter { mask >> $0 & 1 == 1 }
      let reorder = Reorder(moving.map { paths[$0] }, before: place)
      var stepped = start
      var expected = start.map { $0.filter { !moving.contains($0) } }
      for (from, to) in reorder.steps {
        let row = stepped[from.section].remove(at: from.row)
        stepped[to.section].insert(row, at: to.row)
      }
      expected[place.section].insert(
        contentsOf: moving, at: start[place.section].prefix(place.row).count { !moving.contains($0) })
      #expect(stepped == expected && expected[place.section][reorder.destination.row] == moving[0])
    }
  }

  @Test("the gap stays put while the pointer rests on a row that is taller than it")
  func tallRows() throws {
    mover.heights["b"] = 200
    mover.tableView.reloadData()
    let drag = try driver.lift(at: mover.point(0))
    let cell = try #require(mover.tableView.cellForRow(at: path(1)))
    for (y, top): (CGFloat, CGFloat) in [(100, 76), (100, 76), (200, 32), (200, 32), (170, 32), (100, 76)] {
      drag.move(to: CGPoint(50, y))
      #expect(cell.frame.minY == top)
    }
  }

  @Test("rows are 44 points high under their headers, and a long table finds rows of other heights")
  func geometry() {
    #expect(
      mover.tableView.rectForRow(at: path(0, 1)) == CGRect(0, 196, 800, 44)
        && mover.tableView.contentSize.height == 284)
    mover.sections = [(0..<2000).map(String.init)]
    mover.heights = ["1500": 100]
    mover.tableView.reloadData()
    mover.tableView.scrollToRow(at: path(1500), at: .top, animated: false)
    #expect(
      mover.tableView.cellForRow(at: path(1500))?.frame.height == 100
        && mover.tableView.contentSize.height == 32 + 2000 * 44 + 56)
  }

  @Test("the Delete key and the delete button each have the data source remove rows")
  func deleting() {
    driver.click(at: mover.point(0))
    driver.click(at: mover.point(0, 1), modifiers: .control)
    driver.press(.keyboardDeleteForward)
    mover.tableView.isEditing = true
    driver.advance(by: 1)
    driver.click(at: CGPoint(26, mover.point(1).y))
    #expect(mover.words == "b|e" && mover.shown == "be")
  }

  @Test("a batch deletes by old paths and inserts by new ones, and the selection follows")
  func batches() {
    var hasFinished = false
    mover.tableView.selectRow(at: path(1, 1), animated: false, scrollPosition: .none)
    mover.tableView.performBatchUpdates {
      self.mover.sections = [["n"], ["e", "a", "x"]]
      self.mover.tableView.deleteSections([0], with: .fade)
      self.mover.tableView.insertSections([0], with: .fade)
      self.mover.tableView.deleteRows(at: [path(0, 1)], with: .fade)
      self.mover.tableView.moveRow(at: path(0), to: path(1, 1))
      self.mover.tableView.insertRows(at: [path(2, 1)], with: .fade)
    } completion: {
      hasFinished = $0
    }
    driver.advance(by: 1)
    #expect(mover.shown == "neax" && mover.tableView.indexPathForSelectedRow == path(0, 1) && hasFinished)
  }

  @Test("click, Ctrl, Shift and the arrow keys select", arguments: ListFixture.Kind.allCases)
  func selecting(kind: ListFixture.Kind) {
    let list = ListFixture(kind, [(0..<30).map(String.init)])
    list.click(1)
    list.click(3, .shift)
    #expect(list.selected == [3])
    list.allowMultipleSelection()
    let steps: [(() -> Void, [Int])] = [
      ({ list.click(1, .shift) }, [1, 2, 3]), ({ list.click(2, .control) }, [1, 3]),
      ({ list.click(5, .control) }, [1, 3, 5]),
      ({ list.driver.press(.keyboardDownArrow) }, [6]),
      ({ list.driver.press(.keyboardDownArrow, modifiers: .shift) }, [6, 7]),
      ({ list.driver.press(.keyboardEnd) }, [29]), ({ list.driver.press(.keyboardUpArrow) }, [28]),
    ]
    for (step, selected) in steps {
      step()
      #expect(list.selected == selected)
    }
    #expect(list.list.contentOffset.y == 880)
  }

  @Test(
    "a flow layout fills lines in either direction, and the gap and the arrows follow them",
    arguments: [false, true])
  func flow(isHorizontal: Bool) async throws {
    let list = ListFixture(.collection, [(0..<40).map(String.init)])
    let collection = try #require(list.collection)
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 80, height: 80)
    layout.scrollDirection = isHorizontal ? .horizontal : .vertical
    collection.frame = CGRect(0, 0, 300, 300)
    collection.collectionViewLayout = layout
    func at(_ along: CGFloat, _ down: CGFloat) -> CGPoint {
      isHorizontal ? CGPoint(down, along) : CGPoint(along, down)
    }
    #expect(
      collection.cellForItem(at: path(4))?.frame.origin == at(110, 90) && collection.visibleCells.count == 12)
    list.driver.click(at: at(150, 40))
    list.driver.press(isHorizontal ? .keyboardRightArrow : .keyboardDownArrow)
    #expect(list.selected == [4])
    await list.driver.drag(from: .text("x")).move(to: at(235, 130))
    #expect(list.offered == [path(5)] && collection.cellForItem(at: path(5))?.frame.origin == at(0, 180))
  }

  @Test("items of different sizes share lines under their header")
  func variedFlow() {
    final class Tags: UICollectionViewController, UICollectionViewDelegateFlowLayout {
      override func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { 3 }
      override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath)
        -> UICollectionViewCell
      {
        view.dequeueReusableCell(withReuseIdentifier: "Tag", for: path)
      }
      override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Tag")
      }
      func collectionView(
        _: UICollectionView, layout _: UICollectionViewLayout, sizeForItemAt path: IndexPath
      ) -> CGSize {
        CGSize(width: [100, 150, 90][path.item], height: [20, 40, 30][path.item])
      }
      func collectionView(
        _: UICollectionView, layout _: UICollectionViewLayout, referenceSizeForHeaderInSection _: Int
      ) -> CGSize {
        CGSize(width: 0, height: 25)
      }
    }
    let tags = Tags(collectionViewLayout: UICollectionViewFlowLayout())
    driver.show(tags, size: CGSize(width: 300, height: 300))
    #expect(
      tags.collectionView.visibleCells.map(\.frame) == [
        CGRect(0, 35, 100, 20), CGRect(150, 25, 150, 40), CGRect(0, 75, 90, 30),
      ])
  }

  @Test("an update that disagrees with the data source stops with the numbers")
  func badUpdate() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      await MainActor.run { ListFixture(.table).update(inserting: [path(0)]) }
    }
    let message = Data(result?.standardErrorContent ?? []).text
    #expect(
      message.contains(
        "section 0 had 5 rows; with 1 inserted and 0 deleted it should have 6, but the data source says 5"))
  }

  @Test("an identifier that was never registered stops with the call to make")
  func unregistered() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      await MainActor.run { _ = UITableView().dequeueReusableCell(withIdentifier: "Cell", for: path(0)) }
    }
    let message = Data(result?.standardErrorContent ?? []).text
    #expect(message.contains(#"register(UITableViewCell.self, forCellReuseIdentifier: "Cell")"#))
  }
}
