import DragKitRows
import Foundation

/// A table's data source that is given snapshots, and works out the changes itself.
///
/// For the user to reorder rows, override `canMoveRowAt`, and `moveRowAt` to apply a snapshot with the row moved.
@preconcurrency @MainActor
open class UITableViewDiffableDataSource<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: NSObject, UITableViewDataSource, DiffableSource {
  /// Returns the cell for an item.
  public typealias CellProvider = @MainActor (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

  /// How rows come and go.
  public var defaultRowAnimation = UITableView.RowAnimation.automatic
  private let model: DiffableModel<SectionIdentifierType, ItemIdentifierType>
  private let cellProvider: CellProvider

  /// Creates a data source with no sections, and gives it to a table, which holds it weakly.
  public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
    model = DiffableModel(of: tableView)
    self.cellProvider = cellProvider
    super.init()
    model.source = self
    tableView.dataSource = self
  }

  /// Shows a snapshot, from any queue. The table has its counts and paths when this returns.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    model.apply(
      snapshot, isAnimated: animatingDifferences && defaultRowAnimation != .none, completion: completion)
  }

  /// Shows a snapshot, and returns after any animation.
  public func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await model.wait { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
  }

  /// Shows a snapshot by reloading the table.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    completion: (() -> Void)? = nil
  ) {
    model.reload(with: snapshot, completion: completion)
  }

  /// Returns what the table shows.
  public func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
    model.contents.snapshot
  }
  /// Returns a row's item, if there is such a row.
  public func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
    model.contents.item(at: indexPath)
  }
  /// Returns an item's row, if it has one.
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

  open func numberOfSections(in tableView: UITableView) -> Int { snapshot().numberOfSections }

  open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    model.contents.count(inSection: section)
  }

  open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    guard let item = itemIdentifier(for: indexPath), let cell = cellProvider(tableView, indexPath, item)
    else {
      preconditionFailure("The cell provider gave no cell for \(indexPath.phrase).")
    }
    return cell
  }

  open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }

  open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }

  open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { false }

  open func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {}

  open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { false }

  open func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) {
    guard let moved = model.contents.reordered(Reorder([sourceIndexPath], to: destinationIndexPath)) else {
      return
    }
    model.show(moved.contents, isAnimated: true)
  }

  open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }

  open func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int)
    -> Int
  { index }
}
