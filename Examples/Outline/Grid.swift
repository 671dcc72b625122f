import SampleKit

/// The open folder's pictures, in as many columns as fit.
@MainActor
final class Grid: NSObject, UICollectionViewDragDelegate {
  let list = UICollectionView(frame: .zero, collectionViewLayout: Grid.makeLayout())
  private let library: Library
  private lazy var source = makeSource()

  init(_ library: Library) {
    self.library = library
    super.init()
    list.allowsMultipleSelection = true
    list.dragDelegate = self
    source.reorderingHandlers.canReorderItem = { _ in true }
    source.reorderingHandlers.didReorder = { library.arrange($0.finalSnapshot.itemIdentifiers) }
  }

  func showPictures() {
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems(library.pictures(in: library.openFolder))
    source.apply(snapshot)
  }

  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    guard let picture = source.itemIdentifier(for: indexPath) else { return [] }
    let item = UIDragItem(itemProvider: NSItemProvider(object: Artwork.landscape(picture)))
    item.itemProvider.suggestedName = "Picture \(picture)"
    item.localObject = picture
    return [item]
  }

  private func makeSource() -> UICollectionViewDiffableDataSource<Int, Int> {
    let cells = UICollectionView.CellRegistration<PictureCell, Int> { cell, _, picture in
      cell.show(picture)
    }
    return UICollectionViewDiffableDataSource(collectionView: list) { list, path, picture in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: picture)
    }
  }

  private static func makeLayout() -> UICollectionViewLayout {
    UICollectionViewCompositionalLayout { _, environment in
      let columns = max(1, (environment.container.effectiveContentSize.width / 170).rounded(.down))
      let tile = NSCollectionLayoutSize(
        widthDimension: .fractionalWidth(1 / columns), heightDimension: .fractionalHeight(1))
      let item = NSCollectionLayoutItem(layoutSize: tile)
      item.contentInsets = NSDirectionalEdgeInsets(top: 6, leading: 6, bottom: 6, trailing: 6)

      let line = NSCollectionLayoutSize(
        widthDimension: .fractionalWidth(1), heightDimension: .fractionalWidth(0.7 / columns))
      let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: line, subitems: [item]))
      section.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: 10, bottom: 0, trailing: 10)
      return section
    }
  }
}

private final class PictureCell: UICollectionViewCell {
  private let photo = UIImageView(photo: nil)

  override var isSelected: Bool { didSet { photo.layer.borderWidth = isSelected ? 3 : 0 } }

  override init(frame: CGRect) {
    super.init(frame: frame)
    photo.layer.borderColor = tintColor.cgColor
    photo.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(photo)
    for format in ["H:|[photo]|", "V:|[photo]|"] {
      NSLayoutConstraint.activate(
        NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: ["photo": photo]))
    }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ picture: Int) {
    photo.image = Artwork.landscape(picture, size: CGSize(width: 300, height: 200))
    accessibilityLabel = "Picture \(picture)"
  }
}
