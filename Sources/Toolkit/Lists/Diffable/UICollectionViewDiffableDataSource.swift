import DragKitRows
import DragKitViews
import Foundation

/// A collection's data source that is given snapshots, and works out the changes itself.
///
///     dataSource.reorderingHandlers.canReorderItem = { _ in true }
///     dataSource.reorderingHandlers.didReorder = { words = $0.finalSnapshot.itemIdentifiers }
@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: NSObject, UICollectionViewDataSource, DiffableSource {
  /// Returns the cell for an item.
  public typealias CellProvider =
    @MainActor (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
  /// Returns the supplementary view of a kind.
  public typealias SupplementaryViewProvider =
    @MainActor (UICollectionView, String, IndexPath) -> UICollectionReusableView?

  /// What lets the user reorder items. It takes both `canReorderItem` and `didReorder`.
  public struct ReorderingHandlers {
    /// Returns whether an item may be moved.
    public var canReorderItem: ((ItemIdentifierType) -> Bool)?
    /// Is told of a reorder before the data source makes it.
    public var willReorder:
      ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    /// Is told of a reorder that the data source has made, to bring the app's model into line.
    public var didReorder:
      ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?

    /// Creates handlers that allow no reordering.
    public init() {}
  }

  /// What hears of the user expanding and collapsing an outline's items.
  public struct SectionSnapshotHandlers<Item: Hashable & Sendable> {
    /// Returns whether an item may be expanded.
    public var shouldExpandItem: ((Item) -> Bool)?
    /// Is told that it is about to be.
    public var willExpandItem: ((Item) -> Void)?
    /// Returns whether an item may be collapsed.
    public var shouldCollapseItem: ((Item) -> Bool)?
    /// Is told that it is about to be.
    public var willCollapseItem: ((Item) -> Void)?
    /// Is given an item that is being expanded and what is below it, and returns what should be.
    public var snapshotForExpandingParent:
      ((Item, NSDiffableDataSourceSectionSnapshot<Item>) -> NSDiffableDataSourceSectionSnapshot<Item>)?

    /// Creates handlers that allow everything.
    public init() {}
  }

  /// Supplies headers and footers.
  public var supplementaryViewProvider: SupplementaryViewProvider?
  /// Lets the user reorder items.
  public var reorderingHandlers = ReorderingHandlers()
  /// Hears of the user expanding and collapsing items.
  public var sectionSnapshotHandlers = SectionSnapshotHandlers<ItemIdentifierType>()
  let model: DiffableModel<SectionIdentifierType, ItemIdentifierType>
  private let cellProvider: CellProvider

  /// Creates a data source with no sections, and gives it to a collection, which holds it weakly.
  public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
    model = DiffableModel(of: collectionView)
    self.cellProvider = cellProvider
    super.init()
    model.source = self
    collectionView.dataSource = self
  }

  /// Shows a snapshot, from any queue. The collection has its counts and paths when this returns.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    model.apply(snapshot, isAnimated: animatingDifferences, completion: completion)
  }

  /// Shows a snapshot, and returns after any animation.
  public func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await model.wait { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
  }

  /// Shows a tree in a section, which is added at the end if it is new.
  open func apply(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    model.apply(snapshot, to: section, isAnimated: animatingDifferences, completion: completion)
  }

  /// Shows a tree in a section, and returns after any animation.
  public func apply(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
    animatingDifferences: Bool = true
  ) async {
    await model.wait {
      apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: $0)
    }
  }

  /// Shows a snapshot by reloading the collection.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    completion: (() -> Void)? = nil
  ) {
    model.reload(with: snapshot, completion: completion)
  }

  /// Shows a snapshot by reloading the collection.
  public func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) async {
    await model.wait { applySnapshotUsingReloadData(snapshot, completion: $0) }
  }

  /// Returns what the collection shows. An outline's hidden items are not in it.
  public func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
    model.contents.snapshot
  }
  /// Returns a section's tree.
  public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<
    ItemIdentifierType
  > { model.contents.outline(of: section) }
  /// Returns the item at a path, if there is one.
  public func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
    model.contents.item(at: indexPath)
  }
  /// Returns an item's path, if it is shown.
  public func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
    model.contents.path(of: itemIdentifier)
  }
  /// Returns a section's identifier, if there is such a section.
  public func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
    model.contents.section(at: index)
  }
  /// Returns a section's place, if it has one.
  public func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
    model.contents.index(of: sectionIdentifier)
  }

  open func numberOfSections(in collectionView: UICollectionView) -> Int { snapshot().numberOfSections }

  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    model.contents.count(inSection: section)
  }

  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    guard let item = itemIdentifier(for: indexPath), let cell = cellProvider(collectionView, indexPath, item)
    else {
      preconditionFailure("The cell provider gave no cell for \(indexPath.phrase).")
    }
    return cell
  }

  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView {
    supplementaryViewProvider?(collectionView, kind, indexPath) ?? UICollectionReusableView()
  }

  open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    reordersItself
      && itemIdentifier(for: indexPath).flatMap { reorderingHandlers.canReorderItem?($0) } == true
  }

  open func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {
    reorder(Reorder([sourceIndexPath], to: destinationIndexPath))
  }
}
