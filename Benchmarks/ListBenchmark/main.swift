// Times a pointer move that shifts the gap, in lists of 100 and of 100,000 rows, with no display.
import DragKitTesting

final class Numbers: UIViewController, UITableViewDataSource, UITableViewDelegate, UITableViewDragDelegate,
  UITableViewDropDelegate
{
  let table = UITableView()
  var count = 0
  var isVaried = false

  override func loadView() {
    (table.dataSource, table.delegate, table.dragDelegate, table.dropDelegate) = (self, self, self, self)
    table.register(UITableViewCell.self, forCellReuseIdentifier: "Row")
    view = table
  }

  func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count }
  func tableView(_: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
    isVaried ? CGFloat(40 + path.row % 5 * 2) : 44
  }

  func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Row", for: path)
    cell.textLabel?.text = "Row \(path.row % 10)"
    return cell
  }

  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at _: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider())]
  }

  func tableView(
    _: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath _: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_: UITableView, performDropWith _: any UITableViewDropCoordinator) {}
}

/// Returns the microseconds that a move takes in the middle of a list, and how many cells the list holds.
@MainActor func measure(rows: Int, isVaried: Bool) throws -> (time: Double, cells: Int) {
  let list = Numbers()
  (list.count, list.isVaried) = (rows, isVaried)
  let driver = DragDriver(list)
  list.table.scrollToRow(at: IndexPath(row: rows / 2, section: 0), at: .top, animated: false)
  let drag = try driver.lift(at: CGPoint(x: 200, y: 300))
  let moves = 2000
  let time = ContinuousClock().measure {
    for move in 0..<moves {
      drag.move(to: CGPoint(x: 200, y: 110 + move % 9 * 44))
      driver.advance(by: 1 / 60)
    }
  }
  return (time / .microseconds(moves), list.table.subviews.count)
}

print("Row heights  Rows     Cells held  Microseconds a move: median (least to most) of 9 runs")
for isVaried in [false, true] {
  // The sizes take turns, so that a change in the machine's load falls on both.
  let runs = try (1...9).map { _ in try [100, 100_000].map { try measure(rows: $0, isVaried: isVaried) } }
  let medians = [100, 100_000].enumerated().map { index, rows in
    let times = runs.map { $0[index].time }.sorted()
    print(
      (isVaried ? "varied " : "uniform")
        + String(
          format: "      %-7d  %-10d  %.1f (%.1f to %.1f)", rows, runs[0][index].cells, times[4], times[0],
          times[8]))
    return times[4]
  }
  print(String(format: "             ratio %.2f", medians[1] / medians[0]))
}
