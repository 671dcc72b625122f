import SampleKit

/// A table of words. Its rows are copied to other tables and programs, and reordered within it.
final class WordList: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private var words: [String] { didSet { report("\(title ?? ""): \(words.joined(separator: ", "))") } }

  init(_ title: String, words: [String]) {
    self.words = words
    super.init(style: .plain)
    self.title = title
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Word")
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    tableView.allowsMultipleSelection = true
    tableView.layer.cornerRadius = 10
    tableView.layer.borderWidth = 1
    tableView.layer.borderColor = UIColor.separator.cgColor
  }

  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { title }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { words.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "Word", for: indexPath)
    cell.textLabel?.text = words[indexPath.row]
    return cell
  }

  override func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) {
    var moved = words
    moved.insert(moved.remove(at: sourceIndexPath.row), at: destinationIndexPath.row)
    words = moved
  }

  override func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {
    words.remove(at: indexPath.row)
    tableView.deleteRows(at: [indexPath], with: .automatic)
  }

  func tableView(
    _ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    let item = UIDragItem(itemProvider: NSItemProvider(object: words[indexPath.row] as NSString))
    item.localObject = words[indexPath.row]
    return [item]
  }

  func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: String.self)
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath _: IndexPath?
  )
    -> UITableViewDropProposal
  {
    UITableViewDropProposal(
      operation: tableView.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    let start = coordinator.destinationIndexPath?.row ?? words.count
    let items = coordinator.items.map(\.dragItem).filter {
      $0.itemProvider.canLoadObject(ofClass: String.self)
    }
    for (row, item) in zip(start..., items) {
      let path = IndexPath(row: row, section: 0)
      guard let word = item.localObject as? String else {
        load(item, into: coordinator.drop(item, to: UITableViewDropPlaceholder(insertionIndexPath: path)))
        continue
      }
      words.insert(word, at: row)
      tableView.insertRows(at: [path], with: .automatic)
      coordinator.drop(item, toRowAt: path)
    }
  }

  private func load(_ item: UIDragItem, into placeholder: any UITableViewDropPlaceholderContext) {
    Task {
      do {
        let text = try await item.itemProvider.loadObject(ofClass: String.self)
        placeholder.commitInsertion { words.insert(text, at: $0.row) }
      } catch {
        placeholder.deletePlaceholder()
        view.window?.showNotice(of: error)
      }
    }
  }
}

extension UITableViewDropPlaceholder {
  fileprivate convenience init(insertionIndexPath: IndexPath) {
    self.init(
      insertionIndexPath: insertionIndexPath, reuseIdentifier: "Word",
      rowHeight: UITableView.automaticDimension)
    cellUpdateHandler = { $0.textLabel?.text = "…" }
  }
}
