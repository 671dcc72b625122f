@Suite @MainActor struct TableStyleTests {
  private final class Groups: UITableViewController {
    var counts = [3, 1]

    override func numberOfSections(in _: UITableView) -> Int { counts.count }
    override func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int { counts[section] }
    override func tableView(_: UITableView, titleForHeaderInSection _: Int) -> String? { "Fruit" }

    override func tableView(_: UITableView, cellForRowAt _: IndexPath) -> UITableViewCell {
      let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
      cell.backgroundColor = .red
      return cell
    }
  }

  private let groups = Groups(style: .insetGrouped)
  private let driver: DragDriver

  init() { driver = DragDriver(groups) }

  /// Returns whether a row's top and bottom corners are cut off.
  func roundedEnds(ofRow row: Int, section: Int = 0) -> [Bool] {
    let frame = groups.tableView.rectForRow(at: IndexPath(row: row, section: section))
    return [frame.minY, frame.maxY - 2].map {
      !driver.color(at: CGPoint(frame.minX, $0), in: groups.tableView).resembles(.red)
    }
  }

  private func plainHeaderColor(after change: (UITableView) -> Void) -> UIColor? {
    let plain = Groups(style: .plain)
    let driver = DragDriver(plain)
    change(plain.tableView)
    return driver.color(at: CGPoint(400, 10), in: plain.tableView)
  }

  @Test("a plain table's header takes the table's colour", arguments: [false, true])
  func headerColor(isReloaded: Bool) {
    let color = plainHeaderColor { table in
      table.layoutIfNeeded()
      table.backgroundColor = .green
      if isReloaded { table.reloadData() }
    }
    #expect(color?.resembles(.green) == true)
  }

  @Test func `a header keeps a colour of its own`() {
    let color = plainHeaderColor { table in
      table.headerView(forSection: 0)?.backgroundColor = .blue
      table.backgroundColor = .green
    }
    #expect(color?.resembles(.blue) == true)
  }

  @Test func `a header stays opaque over a clear table, since rows scroll under it`() {
    let usual = plainHeaderColor { _ in }
    #expect(plainHeaderColor { $0.backgroundColor = .clear } == usual)
  }

  @Test func `an inset group keeps its rows and its header away from the sides`() {
    let table: UITableView = groups.tableView
    let row = table.rectForRow(at: path(0))
    #expect(row.minX == 16)
    #expect(row.maxX == table.bounds.width - 16)
    #expect(table.headerView(forSection: 0)?.frame.minX == 16)
  }

  @Test func `an inset group is rounded only at its ends`() {
    #expect(roundedEnds(ofRow: 0) == [true, false])
    #expect(roundedEnds(ofRow: 1) == [false, false])
    #expect(roundedEnds(ofRow: 2) == [false, true])
    #expect(roundedEnds(ofRow: 0, section: 1) == [true, true])
  }

  @Test func `a row that becomes the first is rounded`() {
    driver.advance(by: 0.1)
    groups.counts[0] = 2
    groups.tableView.deleteRows(at: [path(0)], with: .automatic)
    driver.advance(by: 1)
    #expect(roundedEnds(ofRow: 0) == [true, false])
  }

  @Test func `a value2 cell has a tinted caption that ends where its detail begins`() throws {
    let cell = UITableViewCell(style: .value2, reuseIdentifier: nil)
    let table = UITableView()
    table.tintColor = .red
    table.addSubview(cell)
    cell.layoutIfNeeded()
    let caption = try #require(cell.textLabel)
    let detail = try #require(cell.detailTextLabel)
    #expect(caption.textAlignment == .right)
    #expect(caption.textColor == .red)
    #expect(detail.frame.minX == caption.frame.maxX + 8)
    #expect(detail.frame.maxX == cell.bounds.width - 16)
  }
}
