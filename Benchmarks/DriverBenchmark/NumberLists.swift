import DragKit

/// A table of numbered rows. It only counts their moves, so that the time is not that of shifting an array.
class NumberTable: UITableViewController, UITableViewDragDelegate {
  var movedCount = 0
  var rowCount: Int

  init(rowCount: Int) {
    self.rowCount = rowCount
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    tableView.dragDelegate = self
    tableView.allowsMultipleSelection = true
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Row")
  }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rowCount }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Row", for: path)
    cell.textLabel?.text = "Row \(path.row)"
    return cell
  }

  override func tableView(_: UITableView, moveRowAt _: IndexPath, to _: IndexPath) { movedCount += 1 }

  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at _: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: "Row" as NSString))]
  }
}

/// The same as a grid.
class NumberGrid: UICollectionViewController, UICollectionViewDragDelegate {
  var movedCount = 0
  var itemCount: Int

  init(itemCount: Int, layout: UICollectionViewLayout = UICollectionViewFlowLayout()) {
    self.itemCount = itemCount
    super.init(collectionViewLayout: layout)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    collectionView.dragDelegate = self
    collectionView.allowsMultipleSelection = true
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Item")
  }

  override func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { itemCount }

  override func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath)
    -> UICollectionViewCell
  {
    let cell = collection.dequeueReusableCell(withReuseIdentifier: "Item", for: path)
    cell.backgroundColor = .systemBlue
    return cell
  }

  override func collectionView(_: UICollectionView, moveItemAt _: IndexPath, to _: IndexPath) {
    movedCount += 1
  }

  func collectionView(_: UICollectionView, itemsForBeginning _: any UIDragSession, at _: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider(object: "Item" as NSString))]
  }
}
