import DragKit

/// A DragKit table whose rows reorder, drag out as text, and take text from anywhere.
final class NoteList: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private var notes = ["Feed the cat", "Water the fern", "Post the letter"] {
    didSet { report("notes: \(notes.joined(separator: ", "))") }
  }

  override func viewDidLoad() {
    title = "Notes"
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Note")
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    tableView.layer.cornerRadius = 8
  }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { notes.count }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Note", for: path)
    cell.textLabel?.text = notes[path.row]
    return cell
  }

  override func tableView(_: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    notes.insert(notes.remove(at: source.row), at: destination.row)
  }

  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at path: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: notes[path.row] as NSString))]
  }

  func tableView(_: UITableView, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: String.self)
  }

  func tableView(
    _ table: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath _: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(
      operation: table.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ table: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    let row = coordinator.destinationIndexPath?.row ?? notes.count
    coordinator.session.loadObjects(ofClass: String.self) { [self] texts in
      notes.insert(contentsOf: texts, at: min(row, notes.count))
      table.reloadData()
    }
  }
}
