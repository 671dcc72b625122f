import DragKit
import DragKitTesting

/// Times a drop that gives each of its items a placeholder in a table, until all have been committed and drawn.
@MainActor func timePlaceholders() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  // The first round pays for what a process does only once, and its time is replaced.
  for count in [100, 100, 1000, 10_000] {
    let table = LoadingTable(style: .plain)
    let driver = DragDriver(table)
    let providers = (0..<count).map { NSItemProvider(object: "Item \($0)" as NSString) }
    let drag = await driver.drag(from: .dragKit(providers))
    drag.move(to: CGPoint(x: 100, y: 10))
    times["\(count) placeholders"] = try await milliseconds(of: 1) { _ in
      drag.drop()
      _ = table.view.window?.renderFrame()
      table.commitAll()
      _ = table.view.window?.renderFrame()
      try await driver.settle()
    }
    precondition(table.rows == Array(0..<count) + [-1], "The rows are not in the order of the items.")
  }
  return times
}

private final class LoadingTable: UITableViewController, UITableViewDropDelegate {
  private(set) var rows = [-1]
  private var contexts: [any UITableViewDropPlaceholderContext] = []

  override func viewDidLoad() {
    tableView.dropDelegate = self
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Row")
  }

  func commitAll() {
    for (number, context) in contexts.enumerated() {
      context.commitInsertion { rows.insert(number, at: $0.row) }
    }
  }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rows.count }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Row", for: path)
    cell.textLabel?.text = "Row \(rows[path.row])"
    return cell
  }

  func tableView(
    _: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath _: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    contexts = coordinator.items.map { item in
      let placeholder = UITableViewDropPlaceholder(
        insertionIndexPath: IndexPath(row: 0, section: 0), reuseIdentifier: "Row", rowHeight: 44)
      return coordinator.drop(item.dragItem, to: placeholder)
    }
  }
}
