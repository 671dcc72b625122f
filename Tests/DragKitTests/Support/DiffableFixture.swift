/// A diffable collection of letters at the top left of its window, whose rows are 44 points high unless it has another layout.
@MainActor
final class DiffableFixture {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Int, String>
  typealias Tree = NSDiffableDataSourceSectionSnapshot<String>

  final class Cell: UICollectionViewListCell {
    var word = ""
  }

  let driver = DragDriver(UIViewController())
  let list: UICollectionView
  private(set) var source: UICollectionViewDiffableDataSource<Int, String>!
  var accessories: [UICellAccessory] = []
  var configured: [String] = []
  var log: [String] = []
  var transactions: [NSDiffableDataSourceTransaction<Int, String>] = []

  init(_ sections: [String] = ["abcde"], layout: UICollectionViewLayout = DiffableFixture.grid(columns: 1)) {
    list = UICollectionView(frame: CGRect(0, 0, 300, 572), collectionViewLayout: layout)
    let cells = UICollectionView.CellRegistration<Cell, String> { [unowned self] cell, _, word in
      cell.word = word
      cell.accessories = accessories
      configured.append(word)
    }
    source = UICollectionViewDiffableDataSource(collectionView: list) { list, path, word in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: word)
    }
    source.reorderingHandlers.canReorderItem = { _ in true }
    source.reorderingHandlers.willReorder = { [unowned self] _ in log.append("will \(words)") }
    source.reorderingHandlers.didReorder = { [unowned self] transaction in
      log.append("did \(words)")
      transactions.append(transaction)
    }
    driver.windows[0].addSubview(list)
    apply(sections)
  }

  static func grid(columns: CGFloat) -> UICollectionViewLayout {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(1 / columns), heightDimension: .fractionalHeight(1)))
    let line = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(44))
    return UICollectionViewCompositionalLayout(
      section: NSCollectionLayoutSection(group: .horizontal(layoutSize: line, subitems: [item])))
  }

  static func snapshot(_ sections: [String]) -> Snapshot {
    var snapshot = Snapshot()
    for (section, letters) in sections.enumerated() {
      snapshot.appendSections([section])
      snapshot.appendItems(letters.map(String.init))
    }
    return snapshot
  }

  /// The data source's rows, with `|` between sections.
  var words: String {
    let snapshot = source.snapshot()
    return snapshot.sectionIdentifiers.map { snapshot.itemIdentifiers(inSection: $0).joined() }.joined(
      separator: "|")
  }

  /// The cells on screen in reading order, once they have come to rest.
  var cells: [Cell] {
    driver.advance(by: 1)
    list.layoutIfNeeded()
    return list.subviews.compactMap { $0 as? Cell }.filter { !$0.isHidden }.sorted {
      ($0.frame.minY, $0.frame.minX) < ($1.frame.minY, $1.frame.minX)
    }
  }

  var shown: String { cells.map(\.word).joined() }

  func cell(_ word: String) throws -> Cell { try #require(cells.first { $0.word == word }) }

  func apply(_ sections: [String]) {
    driver.run { source.apply(Self.snapshot(sections)) }
    list.layoutIfNeeded()
  }

  func apply(_ tree: Tree) {
    driver.run { source.apply(tree, to: 0) }
    list.layoutIfNeeded()
  }

  func point(_ slot: Int) -> CGPoint { CGPoint(100, CGFloat(slot) * 44 + 22) }

  func drag(_ from: Int, to slot: Int) throws -> DragDriver.Drag {
    let drag = try driver.lift(at: point(from))
    drag.move(to: point(slot))
    return drag
  }
}
