import DragKit

/// Squares of red, green, blue and black that go down to the right, and reorder through `moveItemAt` alone.
final class StairsController: UICollectionViewController {
  private static let colors: [String: UIColor] = ["r": .red, "g": .green, "b": .blue, "k": .black]
  private var names = ["r", "g", "b", "k"]

  init() { super.init(collectionViewLayout: StairsLayout()) }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    collectionView.backgroundColor = .white
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Step")
  }

  override func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { names.count }

  override func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath)
    -> UICollectionViewCell
  {
    let cell = list.dequeueReusableCell(withReuseIdentifier: "Step", for: path)
    cell.backgroundColor = Self.colors[names[path.item]]
    return cell
  }

  override func collectionView(_: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    let name = names.remove(at: source.item)
    names.insert(name, at: destination.item)
    emit("order", ["names": names.joined()])
  }
}

private final class StairsLayout: UICollectionViewLayout {
  override var collectionViewContentSize: CGSize { CGSize(width: 400, height: 400) }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let count = collectionView?.numberOfItems(inSection: 0) ?? 0
    return (0..<count).compactMap { layoutAttributesForItem(at: IndexPath(item: $0, section: 0)) }
  }

  override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    let offset = 100 * CGFloat(indexPath.item)
    attributes.frame = CGRect(x: offset, y: offset, width: 100, height: 100)
    return attributes
  }
}
