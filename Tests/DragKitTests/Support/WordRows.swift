/// A table, a collection or a stack of words that is driven by `onMove` and its fellows, and by no delegate.
///
/// Rows are 44 points high.
@MainActor
final class WordRows: NSObject, UITableViewDataSource, UICollectionViewDataSource {
  enum Kind: CaseIterable { case table, collection, stack }

  private final class Row: UIView {
    override var intrinsicContentSize: CGSize { CGSize(width: 300, height: 44) }
  }

  let view: UIView
  let driver: DragDriver
  var words: [String] { didSet { arrangeStack() } }
  private var stackRows: [String: Row] = [:]

  init(_ kind: Kind, _ letters: String = "abcde", beside other: WordRows? = nil) {
    let frame = CGRect(other == nil ? 0 : 400, 0, 300, 440)
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 300, height: 44)
    layout.minimumLineSpacing = 0
    view =
      switch kind {
      case .table: UITableView(frame: frame)
      case .collection: UICollectionView(frame: frame, collectionViewLayout: layout)
      case .stack: UIStackView(frame: frame)
      }
    words = letters.map(String.init)
    driver = other?.driver ?? DragDriver(UIViewController())
    super.init()
    (view as? UITableView)?.dataSource = self
    (view as? UICollectionView)?.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Word")
    (view as? UICollectionView)?.dataSource = self
    (view as? UIStackView)?.axis = .vertical
    driver.windows[0].addSubview(view)
    arrangeStack()
    view.onMove { [unowned self] in words.move(fromOffsets: $0, toOffset: $1) }
    view.onInsert(of: String.self) { [unowned self] in words.insert(contentsOf: $1, at: $0) }
    view.layoutIfNeeded()
  }

  var text: String { words.joined() }

  func point(_ slot: CGFloat) -> CGPoint { CGPoint(view.frame.minX + 100, slot * 44 + 22) }

  func lift(_ row: CGFloat) throws -> DragDriver.Drag { try driver.lift(at: point(row)) }

  func drop(_ drag: DragDriver.Drag, at slot: CGFloat) async throws {
    drag.move(to: point(slot))
    drag.drop()
    try await driver.settle()
  }

  /// Changes the words from outside any drop, and tells the list as an app would.
  func remove(at row: Int) {
    words.remove(at: row)
    (view as? UITableView)?.deleteRows(at: [path(row)], with: .none)
    (view as? UICollectionView)?.deleteItems(at: [path(row)])
  }

  private func arrangeStack() {
    guard let stack = view as? UIStackView else { return }
    for row in stack.arrangedSubviews { row.removeFromSuperview() }
    for word in words {
      let row = stackRows[word] ?? Row()
      row.accessibilityLabel = word
      stackRows[word] = row
      stack.addArrangedSubview(row)
    }
    stack.frame.size.height = CGFloat(words.count) * 44
  }

  func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { words.count }

  func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
    cell.textLabel?.text = words[path.row]
    return cell
  }

  func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { words.count }

  func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    collection.dequeueReusableCell(withReuseIdentifier: "Word", for: path)
  }
}
