import DragKit
import DragKitTesting

/// Times the lift, a move and the drop of a large selection, through delegates and through the row calls.
@MainActor func timeSelections() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  @MainActor func time(
    _ name: String, of count: Int, in controller: UIViewController, moved: @MainActor () -> Int
  ) async throws {
    for (step, time) in try await timeDrag(in: controller) { times["\(step) of \(count), \(name)"] = time }
    precondition(moved() == count, "Some rows did not move.")
  }
  // The first round pays for what a process does only once, and its time is replaced.
  for count in [100, 100, 100_000] {
    let table = NumberTable(rowCount: count + 50)
    try await time("table", of: count, in: table) { table.movedCount }

    let grid = NumberGrid(itemCount: count + 50)
    try await time("collection", of: count, in: grid) { grid.movedCount }

    let byOffsets = NumberTable(rowCount: count + 50)
    byOffsets.tableView.onMove { [unowned byOffsets] rows, _ in byOffsets.movedCount = rows.count }
    try await time("onMove", of: count, in: byOffsets) { byOffsets.movedCount }

    let named = NumberTable(rowCount: count + 50)
    named.tableView.reorderable { row in row }.reorderContainer(for: Int.self, itemID: \.self) {
      [unowned named] in named.movedCount = $0.sources.count
    }
    try await time("reorderable", of: count, in: named) { named.movedCount }

    let items = table.tableView.indexPathsForSelectedRows ?? []
    times["making the items of \(count)"] = await milliseconds(of: 1) { _ in
      let made = items.map { _ in UIDragItem(itemProvider: NSItemProvider(object: "Row" as NSString)) }
      precondition(made.count == count, "The selection has changed.")
    }
  }
  return times
}

/// Selects the first row and all from the fifty-second on, and drags them a little way down.
@MainActor private func timeDrag(in controller: UIViewController) async throws -> [String: Double] {
  let driver = DragDriver(controller)
  let start = CGPoint(x: 20, y: 20)
  selectRows(in: controller)
  _ = controller.view.window?.renderFrame()

  var times: [String: Double] = [:]
  var drag: DragDriver.Drag?
  times["a lift"] = try await milliseconds(of: 1) { _ in
    drag = try driver.lift(at: start)
    _ = controller.view.window?.renderFrame()
  }
  times["a move"] = await milliseconds(of: 20) { round in
    drag?.move(to: CGPoint(x: 100 + 20 * round, y: 60 + 5 * round))
    driver.advance(by: 1 / 60)
    _ = controller.view.window?.renderFrame()
  }
  times["a drop"] = try await milliseconds(of: 1) { _ in
    drag.take()?.drop()
    try await driver.settle()
  }
  return times
}

@MainActor private func selectRows(in controller: UIViewController) {
  if let table = controller as? NumberTable {
    for row in [0] + (51..<table.rowCount) {
      table.tableView.selectRow(at: [0, row], animated: false, scrollPosition: .none)
    }
  } else if let grid = controller as? NumberGrid {
    for item in [0] + (51..<grid.itemCount) {
      grid.collectionView.selectItem(at: [0, item], animated: false, scrollPosition: [])
    }
  }
}
