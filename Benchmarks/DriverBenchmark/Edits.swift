import DragKit
import DragKitTesting

/// Times the everyday changes to a list, each with its first frame, in one list and in another ten times as long.
@MainActor func timeEdits() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  // The first round pays for what a process does only once.
  for count in [1000, 10_000, 100_000] {
    var made = try await timeTableEdits(rowCount: count)
    made["moveItem in a compositional grid"] = try await timeGridMoves(itemCount: count)
    for (work, time) in made where count > 1000 { times["\(work), \(count) rows"] = time }
  }
  return times
}

@MainActor private func timeTableEdits(rowCount: Int) async throws -> [String: Double] {
  let controller = EditedTable(rowCount: rowCount)
  let driver = DragDriver(controller)
  let table: UITableView = controller.tableView
  var times: [String: Double] = [:]
  @MainActor func time(_ work: String, rounds: Int = 6, _ edit: @MainActor () throws -> Void) async throws {
    times[work] = try await timeEdit(rounds: rounds, in: driver) { try driver.run { try edit() } }
  }

  try await time("moveRow") { table.moveRow(at: [0, 2], to: [0, rowCount - 1]) }
  try await time("a batch that moves one row in twenty", rounds: 1) {
    table.performBatchUpdates {
      for row in stride(from: 0, to: rowCount, by: 20) { table.moveRow(at: [0, row], to: [0, row + 3]) }
    }
  }
  try await time("selecting one row in twenty", rounds: 1) {
    for row in stride(from: 0, to: rowCount, by: 20) {
      table.selectRow(at: [0, row], animated: false, scrollPosition: .none)
    }
  }
  precondition(table.indexPathsForSelectedRows?.count == rowCount / 20, "Some rows were not selected.")
  table.selectRow(at: nil, animated: false, scrollPosition: .none)

  try await time("a swipe that deletes") {
    let finger = driver.touch(at: CGPoint(x: 780, y: 100), in: table)
    for x in stride(from: 720, through: 0, by: -60) { _ = finger.move(to: CGPoint(x: x, y: 100), in: table) }
    finger.release()
  }
  precondition(controller.rowCount == rowCount - 6, "Some rows were not deleted.")

  driver.click(at: CGPoint(x: 100, y: 20), in: table)
  try await time("a row moved by the keys") {
    for key in [.keyboardSpacebar, .keyboardDownArrow, .keyboardSpacebar] as [UIKeyboardHIDUsage] {
      driver.press(key)
    }
  }
  precondition(controller.movedCount == 6, "Some rows did not move.")

  table.draggableRows { row in "Row \(row)" }.onMove { _, _ in controller.movedCount += 1 }
  table.onInsert(of: String.self) { _, values in controller.rowCount += values.count }
  try await time("onMove") {
    let drag = try driver.lift(at: CGPoint(x: 100, y: 100), in: table)
    drag.move(to: CGPoint(x: 100, y: 400), in: table)
    drag.drop()
  }
  precondition(controller.movedCount == 12, "Some rows did not move.")
  times["onInsert"] = try await timeEdit(rounds: 6, in: driver) {
    let drag = await driver.drag(from: OtherProgram(offering: ["text/plain": Data("New".utf8)]))
    drag.move(to: CGPoint(x: 100, y: 400), in: table)
    drag.drop()
  }
  precondition(controller.rowCount == rowCount, "Some rows were not inserted.")

  controller.hasVariedHeights = true
  table.reloadData()
  try await time("moveRow among many heights") { table.moveRow(at: [0, 2], to: [0, rowCount - 1]) }
  return times
}

@MainActor private func timeGridMoves(itemCount: Int) async throws -> Double {
  let item = NSCollectionLayoutItem(
    layoutSize: .init(widthDimension: .fractionalWidth(0.25), heightDimension: .estimated(60)))
  let line = NSCollectionLayoutGroup.horizontal(
    layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .estimated(60)), subitems: [item])
  let grid = NumberGrid(
    itemCount: itemCount, layout: UICollectionViewCompositionalLayout(section: .init(group: line)))
  let driver = DragDriver(grid)
  return try await timeEdit(rounds: 6, in: driver) {
    driver.run { grid.collectionView.moveItem(at: [0, 2], to: [0, itemCount - 1]) }
  }
}

@MainActor private func timeEdit(
  rounds: Int, in driver: DragDriver, _ edit: @MainActor () async throws -> Void
)
  async throws -> Double
{
  _ = driver.windows[0].renderFrame()
  return try await milliseconds(of: rounds) { _ in
    try await edit()
    _ = driver.windows[0].renderFrame()
    try await driver.settle()
  }
}

private final class EditedTable: NumberTable {
  var hasVariedHeights = false

  override func tableView(_: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
    hasVariedHeights ? CGFloat(30 + path.row % 40) : UITableView.automaticDimension
  }

  override func tableView(
    _ table: UITableView, commit _: UITableViewCell.EditingStyle, forRowAt path: IndexPath
  ) {
    rowCount -= 1
    table.deleteRows(at: [path], with: .automatic)
  }
}
