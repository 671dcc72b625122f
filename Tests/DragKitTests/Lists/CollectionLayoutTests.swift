@Suite @MainActor struct CollectionLayoutTests {
  /// Puts the items on steps that go down to the right.
  final class Stairs: UICollectionViewLayout {
    private var attributes: [UICollectionViewLayoutAttributes] = []

    override func prepare() {
      attributes = (0..<(collectionView?.numberOfItems(inSection: 0) ?? 0)).map { item in
        let step = UICollectionViewLayoutAttributes(forCellWith: path(item))
        step.frame = CGRect(CGFloat(item % 5) * 50, CGFloat(item) * 50, 50, 50)
        return step
      }
    }

    override var collectionViewContentSize: CGSize {
      CGSize(width: 300, height: attributes.last?.frame.maxY ?? 0)
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      attributes.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
      attributes[indexPath.item]
    }
  }

  enum Kind: CaseIterable { case grid, stairs }

  func makeList(_ kind: Kind, _ letters: String = "abcde") -> DiffableFixture {
    DiffableFixture([letters], layout: kind == .grid ? DiffableFixture.grid(columns: 3) : Stairs())
  }

  @Test func `nested groups share their room`() {
    func size(_ width: CGFloat, _ height: CGFloat) -> NSCollectionLayoutSize {
      .init(widthDimension: .fractionalWidth(width), heightDimension: .fractionalHeight(height))
    }
    let pair = NSCollectionLayoutGroup.vertical(
      layoutSize: size(0.4, 1), subitems: [.init(layoutSize: size(1, 0.5))])
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .absolute(100)),
      subitems: [.init(layoutSize: size(0.6, 1)), pair])
    let section = NSCollectionLayoutSection(group: group)
    section.interGroupSpacing = 10
    let list = DiffableFixture(["abcd"], layout: UICollectionViewCompositionalLayout(section: section))
    #expect(
      list.cells.map(\.frame) == [
        CGRect(0, 0, 180, 100), CGRect(180, 0, 120, 50), CGRect(180, 50, 120, 50), CGRect(0, 110, 180, 100),
      ])
  }

  @Test func `items with heights of their own keep them in an estimated group`() {
    let square = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(0.5), heightDimension: .fractionalWidth(0.5))
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44)),
      subitems: [.init(layoutSize: square)])
    let list = DiffableFixture(
      ["abc"], layout: UICollectionViewCompositionalLayout(section: .init(group: group)))
    #expect(list.cells.last?.frame == CGRect(0, 150, 150, 150))
  }

  @Test("the gap shows the layout as it will be after the drop", arguments: Kind.allCases)
  func gap(kind: Kind) throws {
    let list = makeList(kind)
    let places = list.cells.map(\.frame)
    let drag = try list.driver.lift(list.cell("a"))
    drag.move(to: CGPoint(places[3].midX, places[3].midY))
    #expect(list.cells.map(\.frame) == [0, 1, 2, 4].map { places[$0] })
    drag.drop()
    #expect(list.shown == "bcdae")
    #expect(list.cells.map(\.frame) == places)
  }

  @Test("the keyboard moves an item", arguments: Kind.allCases)
  func keyboard(kind: Kind) throws {
    let list = makeList(kind)
    try list.driver.click(list.cell("a"))
    list.driver.press(.keyboardSpacebar)
    list.driver.press(.keyboardDownArrow)
    list.driver.press(.keyboardSpacebar)
    #expect(list.words == (kind == .grid ? "bcdae" : "bacde"))
  }

  @Test("a drag at the edge scrolls to the end", arguments: Kind.allCases)
  func autoscroll(kind: Kind) throws {
    let letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY"
    let list = makeList(kind, letters)
    let drag = try list.driver.lift(list.cell("a"))
    drag.move(to: CGPoint(kind == .grid ? 250 : 25, 565))
    list.driver.advance(by: 20)
    drag.drop()
    #expect(list.words == letters.dropFirst() + "a")
  }

  @Test("an app moves an item by hand", arguments: Kind.allCases, [true, false])
  func interactiveMovement(kind: Kind, isKept: Bool) throws {
    let list = makeList(kind)
    let target = try list.cell("d").center
    list.driver.run {
      #expect(list.list.beginInteractiveMovementForItem(at: path(0)))
      list.list.updateInteractiveMovementTargetPosition(target)
      if isKept { list.list.endInteractiveMovement() } else { list.list.cancelInteractiveMovement() }
    }
    #expect(list.shown == (isKept ? "bcdae" : "abcde"))
    #expect(list.words == list.shown)
  }

  @Test func `a long list that sizes itself makes only the cells in sight`() {
    let driver = DragDriver(UIViewController())
    let layout = UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain))
    let list = UICollectionView(frame: CGRect(0, 0, 300, 440), collectionViewLayout: layout)
    var madeCount = 0
    let cells = UICollectionView.CellRegistration<UICollectionViewListCell, Int> { cell, _, number in
      var content = cell.defaultContentConfiguration()
      content.text = String(repeating: "many words ", count: number % 2 == 0 ? 1 : 12)
      cell.contentConfiguration = content
      madeCount += 1
    }
    let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: list) { list, path, number in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: number)
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems(Array(0..<100_000))
    driver.windows[0].addSubview(list)
    driver.run { source.apply(snapshot) }
    list.layoutIfNeeded()

    let frames = list.visibleCells.map(\.frame)
    #expect((3...20).contains(madeCount))
    #expect(frames[1].height > frames[0].height + 20)
    #expect(frames.dropFirst().map(\.minY) == frames.dropLast().map(\.maxY))
  }
}
