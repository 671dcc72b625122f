import UIKit

extension WordList: UITableViewDragDelegate {
  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    let word = words[indexPath.row]
    let activity = NSUserActivity(activityType: "org.example.TwoTables.word")
    activity.title = word
    let provider = NSItemProvider(object: word as NSString)
    provider.registerObject(activity, visibility: .all)
    return [UIDragItem(itemProvider: provider)]
  }
}

extension WordList: UITableViewDropDelegate {
  func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: String.self)
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession,
    withDestinationIndexPath _: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(
      operation: tableView.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    let row = coordinator.destinationIndexPath?.row ?? words.count
    _ = coordinator.session.loadObjects(ofClass: String.self) { dropped in
      self.words.insert(contentsOf: dropped, at: min(row, self.words.count))
      tableView.reloadData()
    }
  }
}
