/// A table or a collection of words behind one face, so that each rule is tested on both.
///
/// Every row is 44 points high and as wide as the list, which is at the top left of its window.
@MainActor
final class ListFixture: NSObject {
  enum Kind: CaseIterable { case table, collection }

  /// What a coordinator said, and its calls.
  struct Drop {
    let items: [(item: UIDragItem, source: IndexPath?, previewSize: CGSize)]
    let destination: IndexPath?
    let intent: Int
    let land: (UIDragItem, IndexPath) -> any UIDragAnimating
    let landInside: (UIDragItem, IndexPath, CGRect) -> Void
    let placeholder: (UIDragItem, IndexPath) -> Placeholder
  }

  struct Placeholder {
    let commit: ((IndexPath) -> Void) -> Bool
    let delete: () -> Bool
  }

  let list: UIScrollView
  let driver: DragDriver
  var sections: [[String]]
  var operation: UIDropOperation?
  var intent = 1
  var isWilling = true
  var onDrop: ((Drop) -> Void)?
  var lastDrop: (destination: IndexPath?, intent: Int, sources: [IndexPath?])?
  var offered: [IndexPath?] = []
  var log: [String] = []

  var table: UITableView? { list as? UITableView }
  var collection: UICollectionView? { list as? UICollectionView }

  init(_ kind: Kind, _ sections: [[String]] = [["a", "b", "c", "d", "e"]], beside other: ListFixture? = nil) {
    self.sections = sections
    let frame = CGRect(other == nil ? 0 : 400, 0, 300, 440)
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 300, height: 44)
    layout.minimumLineSpacing = 0
    list =
      kind == .table
      ? UITableView(frame: frame) : UICollectionView(frame: frame, collectionViewLayout: layout)
    driver = other?.driver ?? DragDriver(UIViewController())
    super.init()
    table?.register(WordTableCell.self, forCellReuseIdentifier: "Word")
    collection?.register(WordCollectionCell.self, forCellWithReuseIdentifier: "Word")
    if let table {
      table.dataSource = self
      table.delegate = self
      table.dragDelegate = self
      table.dropDelegate = self
    }
    if let collection {
      collection.dataSource = self
      collection.delegate = self
      collection.dragDelegate = self
      collection.dropDelegate = self
    }
    driver.windows[0].addSubview(list)
    list.layoutIfNeeded()
  }

  var cells: [any WordCell] {
    list.layoutIfNeeded()
    return list.subviews.compactMap { $0 as? any WordCell }.filter {
      !$0.isHidden && $0.isUserInteractionEnabled
    }.sorted { $0.frame.minY < $1.frame.minY }
  }

  /// The words on screen from the top, with `_` for each empty slot between them and `?` for a placeholder.
  var shown: String {
    var slot = 0
    return cells.map { cell in
      let own = Int(cell.frame.minY / 44)
      defer { slot = own + 1 }
      return String(repeating: "_", count: max(0, own - slot)) + cell.word
    }.joined()
  }

  var words: String { sections.map { $0.joined() }.joined(separator: "|") }
  var selected: [Int] {
    (table?.indexPathsForSelectedRows ?? collection?.indexPathsForSelectedItems ?? []).map(\.row)
  }
  var flags: [Bool] {
    table.map { [$0.hasActiveDrag, $0.hasActiveDrop, $0.hasUncommittedUpdates] }
      ?? collection.map { [$0.hasActiveDrag, $0.hasActiveDrop, $0.hasUncommittedUpdates] } ?? []
  }

  func point(_ slot: CGFloat) -> CGPoint { CGPoint(list.frame.minX + 100, slot * 44 + 22) }

  func click(_ slot: CGFloat, _ modifiers: UIKeyModifierFlags = []) {
    driver.click(at: point(slot), modifiers: modifiers)
  }

  func allowMultipleSelection() {
    table?.allowsMultipleSelection = true
    collection?.allowsMultipleSelection = true
  }

  func select(_ slots: CGFloat...) {
    allowMultipleSelection()
    for slot in slots { click(slot, .control) }
  }

  func drag(_ from: CGFloat, to slots: CGFloat...) throws -> DragDriver.Drag {
    let drag = try driver.lift(at: point(from))
    for slot in slots { drag.move(to: point(slot)) }
    return drag
  }

  func visit(_ words: String..., at slot: CGFloat) async -> DragDriver.Drag {
    let drag = await driver.drag(from: .dragKit(words.map { NSItemProvider($0, named: $0) }))
    drag.move(to: point(slot))
    return drag
  }

  func reload() {
    table?.reloadData()
    collection?.reloadData()
  }

  func update(deleting: [IndexPath] = [], inserting: [IndexPath] = []) {
    table?.performBatchUpdates { [table] in
      table?.deleteRows(at: deleting, with: .fade)
      table?.insertRows(at: inserting, with: .fade)
    }
    collection?.performBatchUpdates { [collection] in
      collection?.deleteItems(at: deleting)
      collection?.insertItems(at: inserting)
    }
  }

  func insert(_ word: String, at path: IndexPath) { sections[path.section].insert(word, at: path.row) }

  /// Does what apps do: deletes at the sources, and inserts at the destination.
  private func perform(_ drop: Drop) {
    log.append("drop")
    lastDrop = (drop.destination, drop.intent, drop.items.map(\.source))
    if let onDrop { return onDrop(drop) }
    let sources = operation == .copy ? [] : drop.items.compactMap(\.source)
    for source in sources.sorted().reversed() { sections[source.section].remove(at: source.row) }
    let start =
      drop.destination ?? IndexPath(row: sections[sections.count - 1].count, section: sections.count - 1)
    let paths = drop.items.indices.map { IndexPath(row: start.row + $0, section: start.section) }
    for (entry, path) in zip(drop.items, paths) {
      insert(entry.item.itemProvider.suggestedName ?? "", at: path)
    }
    update(deleting: sources, inserting: paths)
    for (entry, path) in zip(drop.items, paths) { _ = drop.land(entry.item, path) }
  }

  private func items(at path: IndexPath) -> [UIDragItem] {
    log.append("items \(path.row)")
    return [UIDragItem(itemProvider: NSItemProvider("", named: sections[path.section][path.row]))]
  }

  private func propose(_ path: IndexPath?) -> UIDropOperation {
    offered.append(path)
    return operation ?? (flags[0] ? .move : .copy)
  }
}

func path(_ row: Int, _ section: Int = 0) -> IndexPath { IndexPath(row: row, section: section) }

@MainActor
protocol WordCell: UIView {
  var word: String { get set }
  var states: [Int] { get }
  var isHighlighted: Bool { get }
}

final class WordTableCell: UITableViewCell, WordCell {
  var word = ""
  var states: [Int] = []

  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    contentView.backgroundColor = .green
  }

  required init?(coder: NSCoder) { fatalError() }

  override func dragStateDidChange(_ dragState: DragState) {
    super.dragStateDidChange(dragState)
    states.append(dragState.rawValue)
  }
}

final class WordCollectionCell: UICollectionViewCell, WordCell {
  var word = ""
  var states: [Int] = []

  override init(frame: CGRect) {
    super.init(frame: frame)
    contentView.backgroundColor = .green
  }

  required init?(coder: NSCoder) { fatalError() }

  override func dragStateDidChange(_ dragState: DragState) {
    super.dragStateDidChange(dragState)
    states.append(dragState.rawValue)
  }
}

extension ListFixture: UITableViewDataSource, UITableViewDelegate, UITableViewDragDelegate,
  UITableViewDropDelegate
{
  func numberOfSections(in _: UITableView) -> Int { sections.count }
  func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int { sections[section].count }

  func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Word", for: path) as! WordTableCell
    cell.word = sections[path.section][path.row]
    return cell
  }

  func tableView(_: UITableView, didSelectRowAt path: IndexPath) { log.append("select \(path.row)") }
  func tableView(_: UITableView, itemsForBeginning _: any UIDragSession, at path: IndexPath) -> [UIDragItem] {
    items(at: path)
  }
  func tableView(_: UITableView, dragSessionWillBegin _: any UIDragSession) { log.append("begin") }
  func tableView(_: UITableView, dragSessionDidEnd _: any UIDragSession) { log.append("dragEnd") }
  func tableView(_: UITableView, canHandle _: any UIDropSession) -> Bool { isWilling }
  func tableView(_: UITableView, dropSessionDidEnter _: any UIDropSession) { log.append("enter") }
  func tableView(_: UITableView, dropSessionDidEnd _: any UIDropSession) { log.append("dropEnd") }

  func tableView(
    _: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: propose(path), intent: .init(rawValue: intent)!)
  }

  func tableView(_: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    perform(
      Drop(
        items: coordinator.items.map { ($0.dragItem, $0.sourceIndexPath, $0.previewSize) },
        destination: coordinator.destinationIndexPath,
        intent: coordinator.proposal.intent.rawValue, land: coordinator.drop(_:toRowAt:),
        landInside: { coordinator.drop($0, intoRowAt: $1, rect: $2) },
        placeholder: { item, path in
          let placeholder = UITableViewDropPlaceholder(
            insertionIndexPath: path, reuseIdentifier: "Word", rowHeight: 44)
          placeholder.cellUpdateHandler = { ($0 as! WordTableCell).word = "?" }
          let context = coordinator.drop(item, to: placeholder)
          return Placeholder(
            commit: { context.commitInsertion(dataSourceUpdates: $0) }, delete: context.deletePlaceholder)
        }))
  }
}

extension ListFixture: UICollectionViewDataSource, UICollectionViewDelegate, UICollectionViewDragDelegate,
  UICollectionViewDropDelegate
{
  func numberOfSections(in _: UICollectionView) -> Int { sections.count }
  func collectionView(_: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    sections[section].count
  }

  func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    let cell = collection.dequeueReusableCell(withReuseIdentifier: "Word", for: path) as! WordCollectionCell
    cell.word = sections[path.section][path.item]
    return cell
  }

  func collectionView(_: UICollectionView, didSelectItemAt path: IndexPath) {
    log.append("select \(path.item)")
  }
  func collectionView(_: UICollectionView, itemsForBeginning _: any UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  { items(at: path) }
  func collectionView(_: UICollectionView, dragSessionWillBegin _: any UIDragSession) { log.append("begin") }
  func collectionView(_: UICollectionView, dragSessionDidEnd _: any UIDragSession) { log.append("dragEnd") }
  func collectionView(_: UICollectionView, canHandle _: any UIDropSession) -> Bool { isWilling }
  func collectionView(_: UICollectionView, dropSessionDidEnter _: any UIDropSession) { log.append("enter") }
  func collectionView(_: UICollectionView, dropSessionDidEnd _: any UIDropSession) { log.append("dropEnd") }

  func collectionView(
    _: UICollectionView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath path: IndexPath?
  )
    -> UICollectionViewDropProposal
  { UICollectionViewDropProposal(operation: propose(path), intent: .init(rawValue: intent)!) }

  func collectionView(_: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator) {
    perform(
      Drop(
        items: coordinator.items.map { ($0.dragItem, $0.sourceIndexPath, $0.previewSize) },
        destination: coordinator.destinationIndexPath,
        intent: coordinator.proposal.intent.rawValue, land: coordinator.drop(_:toItemAt:),
        landInside: { coordinator.drop($0, intoItemAt: $1, rect: $2) },
        placeholder: { item, path in
          let placeholder = UICollectionViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "Word")
          placeholder.cellUpdateHandler = { ($0 as! WordCollectionCell).word = "?" }
          let context = coordinator.drop(item, to: placeholder)
          return Placeholder(
            commit: { context.commitInsertion(dataSourceUpdates: $0) }, delete: context.deletePlaceholder)
        }))
  }
}
