import SampleKit

/// The tree of folders. The data source moves the folders, and the drop delegate puts pictures into them.
@MainActor
final class Sidebar: NSObject, UICollectionViewDelegate {
  private typealias Tree = NSDiffableDataSourceSectionSnapshot<String>

  let list = UICollectionView(
    frame: .zero,
    collectionViewLayout: UICollectionViewCompositionalLayout.list(using: .init(appearance: .sidebar)))
  private let library: Library
  private lazy var source = makeSource()
  private var tree: Tree { source.snapshot(for: 0) }

  init(_ library: Library) {
    self.library = library
    super.init()
    list.delegate = self
    list.dropDelegate = self
    list.isSpringLoaded = true
    source.reorderingHandlers.canReorderItem = { _ in true }
    source.reorderingHandlers.didReorder = { [unowned self] _ in treeDidChange() }

    var tree = Tree()
    tree.append(["Trips", "Garden", "Archive"])
    tree.append(["Coast", "Hills"], to: "Trips")
    tree.append(["Last year"], to: "Archive")
    tree.expand(["Trips"])
    source.apply(tree, to: 0, animatingDifferences: false)
    list.selectItem(at: source.indexPath(for: library.openFolder), animated: false, scrollPosition: [])
  }

  func showCounts() {
    var snapshot = source.snapshot()
    snapshot.reconfigureItems(snapshot.itemIdentifiers)
    source.apply(snapshot)
  }

  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
    // A drag that rests on a folder selects it, which would take away the pictures that it came from.
    guard !list.hasActiveDrop, let folder = source.itemIdentifier(for: indexPath) else { return }
    library.openFolder = folder
  }

  private func makeSource() -> UICollectionViewDiffableDataSource<Int, String> {
    let cells = UICollectionView.CellRegistration<UICollectionViewListCell, String> {
      [unowned self] cell, _, folder in
      var content = UIListContentConfiguration.sidebarCell()
      content.image = UIImage(systemName: "folder")
      content.text = folder
      content.secondaryText = "\(library.pictures(in: folder).count)"
      content.prefersSideBySideTextAndSecondaryText = true
      cell.contentConfiguration = content

      let isParent = !tree.snapshot(of: folder).items.isEmpty
      cell.accessories = isParent ? [.outlineDisclosure(options: .init(style: .cell))] : []
    }
    return UICollectionViewDiffableDataSource(collectionView: list) { list, path, folder in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: folder)
    }
  }

  private func treeDidChange() {
    showCounts()
    let paths = tree.items.map { folder in
      sequence(first: folder, next: tree.parent(of:)).reversed().joined(separator: "/")
    }
    report(paths.joined(separator: ", "))
  }
}

extension Sidebar: UICollectionViewDropDelegate {
  func collectionView(
    _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destinationIndexPath: IndexPath?
  ) -> UICollectionViewDropProposal {
    if list.hasActiveDrag {
      return UICollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }
    let arePictures = session.items.allSatisfy { $0.localObject is Int }
    return UICollectionViewDropProposal(
      operation: arePictures && destinationIndexPath != nil ? .move : .cancel,
      intent: .insertIntoDestinationIndexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
  ) {
    guard let path = coordinator.destinationIndexPath, let target = source.itemIdentifier(for: path) else {
      return
    }
    let pictures = coordinator.items.compactMap { $0.dragItem.localObject as? Int }
    for item in coordinator.items {
      coordinator.drop(item.dragItem, intoItemAt: path, rect: CGRect(x: 16, y: 8, width: 20, height: 20))
    }
    library.move(pictures, to: target)
  }
}
