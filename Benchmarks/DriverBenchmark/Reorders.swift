import DragKit
import DragKitTesting

/// Times a whole drag that moves every other row of a table at once, through its delegates and by identifier.
@MainActor func timeReorders() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  // The first round pays for what a process does only once, and its time is replaced.
  for count in [100, 100, 1000, 10_000] {
    times["\(count) rows reordered"] = try await timeReorder(of: count, in: NumberTable(rowCount: 2 * count))

    let table = NumberTable(rowCount: 2 * count)
    table.tableView.reorderable { row in row }.reorderContainer(for: Int.self, itemID: \.self) {
      [unowned table] in table.movedCount = $0.sources.count
    }
    times["\(count) rows reordered by identifier"] = try await timeReorder(of: count, in: table)
  }
  return times
}

@MainActor private func timeReorder(of count: Int, in table: NumberTable) async throws -> Double {
  let driver = DragDriver(table)
  for row in stride(from: 0, to: 2 * count, by: 2) {
    table.tableView.selectRow(at: IndexPath(row: row, section: 0), animated: false, scrollPosition: .none)
  }
  let time = try await milliseconds(of: 1) { _ in
    let drag = try driver.lift(at: CGPoint(x: 100, y: 20))
    for y in stride(from: 40, through: 200, by: 20) { drag.move(to: CGPoint(x: 100, y: y)) }
    drag.drop()
    try await driver.settle()
  }
  precondition(table.movedCount == count, "Some rows did not move.")
  return time
}
