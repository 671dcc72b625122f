import DragKit

/// The window of `dragkit drag`: a row for each file, under one that stands for them all.
final class CargoList: UITableViewController, UITableViewDragDelegate {
  private static let rowHeight: CGFloat = 64

  private let cargo: [Cargo]
  private let onTransfer: (_ succeeded: Bool) -> Void
  private let thumbnails = Thumbnails()

  init(_ cargo: [Cargo], onTransfer: @escaping (_ succeeded: Bool) -> Void) {
    self.cargo = cargo
    self.onTransfer = onTransfer
    super.init(style: .plain)
    title = "dragkit drag"
    initialBounds.size = CGSize(width: 340, height: Self.rowHeight * min(CGFloat(rowCount), 6.5))
  }

  required init?(coder: NSCoder) { nil }

  private var rowCount: Int { cargo.count == 1 ? 1 : cargo.count + 1 }

  /// Returns which of the cargo a row shows, or `nil` for the row that stands for all of it.
  private func index(at path: IndexPath) -> Int? { cargo.count == 1 ? 0 : path.row == 0 ? nil : path.row - 1 }

  override func viewDidLoad() {
    tableView.register(CargoCell.self, forCellReuseIdentifier: "Cargo")
    tableView.rowHeight = Self.rowHeight
    tableView.allowsMultipleSelection = true
    tableView.dragDelegate = self
    for case let interaction as UIDragInteraction in tableView.interactions {
      interaction.onTransferEnd = { [onTransfer] in onTransfer(true) }
    }
    thumbnails.onLoad = { [weak self] in
      guard let self else { return }
      for path in tableView.indexPathsForVisibleRows ?? [] {
        (tableView.cellForRow(at: path) as? CargoCell).map { fill($0, at: path) }
      }
    }
  }

  override func viewDidAppear(_ animated: Bool) { tableView.becomeFirstResponder() }

  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rowCount }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Cargo", for: path)
    if let cell = cell as? CargoCell { fill(cell, at: path) }
    return cell
  }

  func tableView(_: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    // A selection that has the top row would otherwise carry some files twice.
    let taken = session.localContext as? IndexSet ?? []
    let wanted = (index(at: path).map { [$0] } ?? IndexSet(cargo.indices)).subtracting(taken)
    session.localContext = taken.union(wanted)
    return wanted.map { UIDragItem(itemProvider: cargo[$0].provider) }
  }

  private func fill(_ cell: CargoCell, at path: IndexPath) {
    guard let index = index(at: path) else {
      return cell.show(
        name: "All \(cargo.count) items", detail: "Drag them together, or pick some with Ctrl",
        tag: "\(cargo.count)", picture: nil)
    }
    let item = cargo[index]
    cell.show(
      name: item.name, detail: item.detail,
      tag: FileName(item.provider.suggestedName ?? "").filenameExtension,
      picture: thumbnails.picture(of: item.provider))
  }
}
