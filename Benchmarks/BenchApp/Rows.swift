import DragKit
import DragKitBenchKit

/// A table whose rows reorder. Each drag starts from the top.
final class Rows: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private let count: Int

  init(count: Int) {
    self.count = count
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Row")
  }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Row", for: path)
    cell.textLabel?.text = "Row \(path.row)"
    return cell
  }

  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at _: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: "Row" as NSString))]
  }

  func tableView(_: UITableView, dragSessionWillBegin _: any UIDragSession) { bench_emit("offering", "y", 0) }

  func tableView(_ table: UITableView, dragSessionDidEnd _: any UIDragSession) {
    bench_emit("ended", "y", table.contentOffset.y)
    table.contentOffset = .zero
  }

  func tableView(
    _: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath _: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_: UITableView, performDropWith _: any UITableViewDropCoordinator) {}
}
