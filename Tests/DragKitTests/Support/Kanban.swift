/// Columns of letters side by side, which are moved by their identifiers. Every change rebuilds all their rows.
///
/// A column is 200 points wide and its rows are 44 high. A letter's identifier is itself.
@MainActor
final class Kanban {
  struct Letter: Identifiable {
    let id: Character
  }

  typealias Difference = ReorderDifference<Character, Int>

  private final class Row: UIView {
    override var intrinsicContentSize: CGSize { CGSize(width: 200, height: 44) }
  }

  private final class Source: NSObject, UITableViewDataSource, UICollectionViewDataSource {
    var count = { 0 }

    func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count() }

    func tableView(_: UITableView, cellForRowAt _: IndexPath) -> UITableViewCell {
      UITableViewCell(style: .default, reuseIdentifier: nil)
    }

    func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { count() }

    func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell
    {
      collection.dequeueReusableCell(withReuseIdentifier: "Letter", for: path)
    }
  }

  let driver: DragDriver
  let board = UIView(frame: CGRect(0, 0, 800, 600))
  private(set) var lists: [UIView] = []
  var columns: [[Character]] { didSet { rebuild() } }
  /// Each difference, as its sources, its column and what they go before.
  private(set) var moves: [String] = []
  private var sources: [Source] = []

  init(_ kinds: [WordRows.Kind], _ letters: [String], driver: DragDriver = DragDriver()) {
    self.driver = driver
    columns = letters.map(Array.init)
    driver.show(UIViewController()).addSubview(board)
    for (column, kind) in kinds.enumerated() {
      let list = makeList(kind, showing: column)
      list.accessibilityLabel = "Column \(column)"
      list.reorderable(collectionID: column) { [unowned self] in columns[column][$0] }
      board.addSubview(list)
      lists.append(list)
    }
    board.reorderContainer(for: Letter.self, in: Int.self) { [unowned self] in apply($0) }
    rebuild()
  }

  convenience init(_ kind: WordRows.Kind, _ letters: String...) {
    self.init(letters.map { _ in kind }, letters)
  }

  var text: String { columns.map { String($0) }.joined(separator: "|") }

  func point(_ column: Int, _ slot: CGFloat) -> CGPoint {
    CGPoint(CGFloat(column) * 210 + 100, slot * 44 + 22)
  }

  func list(of letter: Character) throws -> UIView {
    lists[try #require(columns.firstIndex { $0.contains(letter) })]
  }

  func lift(_ letter: Character) throws -> DragDriver.Drag {
    try driver.lift(.id(letter), in: list(of: letter))
  }

  func aim(_ drag: DragDriver.Drag, before letter: Character) throws {
    try drag.move(before: .id(letter), in: list(of: letter))
  }

  func drop(_ drag: DragDriver.Drag) async throws {
    drag.drop()
    try await driver.settle()
  }

  func move(_ letter: Character, before other: Character) async throws {
    let drag = try lift(letter)
    try aim(drag, before: other)
    try await drop(drag)
  }

  func insert(_ letters: [Character], at place: Difference.Destination) {
    let index = columns[place.collectionID].firstIndex { place.position == .before($0) }
    columns[place.collectionID].insert(contentsOf: letters, at: index ?? columns[place.collectionID].endIndex)
  }

  func apply(_ difference: Difference) {
    moves.append("\(String(difference.sources)) to \(difference.destination.phrase)")
    columns = columns.map { $0.filter { !difference.sources.contains($0) } }
    insert(difference.sources, at: difference.destination)
  }

  private func makeList(_ kind: WordRows.Kind, showing column: Int) -> UIView {
    let frame = CGRect(CGFloat(column) * 210, 0, 200, 440)
    let source = Source()
    source.count = { [unowned self] in columns[column].count }
    sources.append(source)
    switch kind {
    case .table:
      let table = UITableView(frame: frame)
      table.dataSource = source
      table.allowsMultipleSelection = true
      return table
    case .collection:
      let layout = UICollectionViewFlowLayout()
      layout.itemSize = CGSize(width: 200, height: 44)
      layout.minimumLineSpacing = 0
      let collection = UICollectionView(frame: frame, collectionViewLayout: layout)
      collection.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Letter")
      collection.dataSource = source
      return collection
    case .stack:
      let stack = UIStackView(frame: frame)
      stack.axis = .vertical
      return stack
    }
  }

  private func rebuild() {
    for (list, letters) in zip(lists, columns) {
      (list as? UITableView)?.reloadData()
      (list as? UICollectionView)?.reloadData()
      guard let stack = list as? UIStackView else { continue }
      for row in stack.arrangedSubviews { row.removeFromSuperview() }
      for _ in letters { stack.addArrangedSubview(Row()) }
      stack.frame.size.height = CGFloat(max(letters.count, 1)) * 44
    }
  }
}

extension ReorderDifference.Destination {
  var phrase: String {
    let place = if case .before(let id) = position { "before \(id)" } else { "end" }
    return ["\(collectionID)", parentID.map { "under \($0)" }, place].compactMap(\.self).joined(
      separator: " ")
  }
}

extension DropSession {
  var placeInKanban: Kanban.Difference.Destination? {
    reorderDestination(for: Kanban.Letter.self, in: Int.self)
  }
}
