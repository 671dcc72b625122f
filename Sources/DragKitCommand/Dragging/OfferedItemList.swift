import DragKit

/// The window of `dragkit drag`: a row for each file, under one that stands for them all.
final class OfferedItemList: UITableViewController, UITableViewDragDelegate {
  private static var rowHeight: CGFloat { DesktopFont.scaled(64) }

  private let items: [OfferedItem]
  private let onTransfer: (_ succeeded: Bool) -> Void
  private let thumbnails = Thumbnails()

  init(_ items: [OfferedItem], onTransfer: @escaping (_ succeeded: Bool) -> Void) {
    self.items = items
    self.onTransfer = onTransfer
    super.init(style: .plain)
    title = "dragkit drag"
    initialBounds.size = CGSize(
      width: DesktopFont.scaled(340), height: Self.rowHeight * min(CGFloat(rowCount), 6.5))
  }

  required init?(coder: NSCoder) { nil }

  private var rowCount: Int { items.count == 1 ? 1 : items.count + 1 }

  /// Returns which item a row shows, or `nil` for the row that stands for them all.
  private func index(at path: IndexPath) -> Int? { items.count == 1 ? 0 : path.row == 0 ? nil : path.row - 1 }

  override func viewDidLoad() {
    tableView.register(OfferedItemCell.self, forCellReuseIdentifier: "OfferedItem")
    tableView.allowsMultipleSelection = true
    tableView.dragDelegate = self
    for case let interaction as UIDragInteraction in tableView.interactions {
      interaction.onTransferEnd = { [onTransfer] in onTransfer(true) }
    }
    thumbnails.onLoad = { [weak self] in
      guard let self else { return }
      for path in tableView.indexPathsForVisibleRows ?? [] {
        if let cell = tableView.cellForRow(at: path) as? OfferedItemCell { fill(cell, at: path) }
      }
    }
  }

  override func viewDidAppear(_ animated: Bool) { tableView.becomeFirstResponder() }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rowCount }

  override func tableView(_: UITableView, heightForRowAt _: IndexPath) -> CGFloat { Self.rowHeight }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "OfferedItem", for: path)
    if let cell = cell as? OfferedItemCell { fill(cell, at: path) }
    return cell
  }

  func tableView(_: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    // A selection that has the top row would otherwise carry some files twice.
    let taken = session.localContext as? IndexSet ?? []
    let wanted = (index(at: path).map { [$0] } ?? IndexSet(items.indices)).subtracting(taken)
    session.localContext = taken.union(wanted)
    return wanted.map { UIDragItem(itemProvider: items[$0].provider) }
  }

  private func fill(_ cell: OfferedItemCell, at path: IndexPath) {
    guard let index = index(at: path) else {
      return cell.show(
        name: "All \(items.count) items", detail: "Drag them together, or pick some with Ctrl",
        tag: "\(items.count)", picture: nil)
    }
    let item = items[index]
    cell.show(
      name: item.name, detail: item.detail,
      tag: FileName(item.provider.suggestedName ?? "").filenameExtension,
      picture: thumbnails.picture(of: item.provider))
  }
}
