import DragKitViews
import Foundation

extension UITableView {
  /// How rows come and go. Each but `none` fades them while their neighbours slide.
  public enum RowAnimation: Int, Sendable {
    case fade, right, left, top, bottom, none, middle
    case automatic = 100
  }

  // MARK: Cells

  /// Says which class of cell to make for an identifier.
  public func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    let key = ReusePool.Key(identifier: identifier)
    guard let cellClass else { return engine.pool.register(key, maker: nil) }
    guard let type = cellClass as? UITableViewCell.Type else {
      preconditionFailure("\(cellClass) is not a UITableViewCell.")
    }
    engine.pool.register(key) { type.init(dequeuedAs: identifier) }
  }

  /// Has the cells for an identifier made by a closure, or no longer made for `nil`.
  package func register(_ identifier: String, maker: (() -> UITableViewCell)?) {
    guard let maker else { return engine.pool.register(ReusePool.Key(identifier: identifier), maker: nil) }
    engine.pool.register(ReusePool.Key(identifier: identifier)) {
      let cell = maker()
      cell.reuseIdentifier = identifier
      return cell
    }
  }

  /// Returns a cell to fill in, or `nil` if there is no spare and no class is registered.
  public func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    engine.pool.dequeue(ReusePool.Key(identifier: identifier)) as? UITableViewCell
  }

  /// Returns a cell to fill in. A class must be registered for the identifier.
  public func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
    -> UITableViewCell
  {
    guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
      preconditionFailure(
        "No cell is registered as \"\(identifier)\": call register(UITableViewCell.self, forCellReuseIdentifier: \"\(identifier)\")."
      )
    }
    cell.isGrouped = style != .plain
    if let frame = engine.shownLayout.frame(of: .row(indexPath)) { cell.frame = frame }
    return cell
  }

  /// How many sections the data source last gave.
  public var numberOfSections: Int { engine.counts.count }

  /// Returns the number of rows in a section. Placeholders are not counted here or in any index path.
  public func numberOfRows(inSection section: Int) -> Int { engine.rowCount(inSection: section) }

  /// Returns the cell of a row that is in sight.
  public func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
    engine.cell(at: indexPath) as? UITableViewCell
  }

  /// Returns the path of a cell that is in sight.
  public func indexPath(for cell: UITableViewCell) -> IndexPath? {
    engine.views.first { $0.value === cell }?.key.row
  }

  /// Returns the row at a point in the table's coordinates.
  public func indexPathForRow(at point: CGPoint) -> IndexPath? { engine.layout.row(at: point) }

  /// Returns where a row is, in the table's coordinates.
  public func rectForRow(at indexPath: IndexPath) -> CGRect {
    engine.layout.frame(of: .row(indexPath)) ?? .zero
  }

  /// Returns where a section is, with its header and footer.
  public func rect(forSection section: Int) -> CGRect {
    engine.counts.indices.contains(section) ? engine.layout.uprightFrame(ofSection: section) : .zero
  }

  /// Returns where a section's header is when it is not pinned.
  public func rectForHeader(inSection section: Int) -> CGRect {
    engine.layout.frame(of: .header(section)) ?? .zero
  }

  /// Returns where a section's footer is when it is not pinned.
  public func rectForFooter(inSection section: Int) -> CGRect {
    engine.layout.frame(of: .footer(section)) ?? .zero
  }

  /// Returns the rows in an area of the table, in order.
  public func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
    engine.layout.elements(in: rect).compactMap(\.element.row)
  }

  /// The cells in sight, in order.
  public var visibleCells: [UITableViewCell] { engine.visibleRows.compactMap { $0.cell as? UITableViewCell } }

  /// The rows in sight, in order.
  public var indexPathsForVisibleRows: [IndexPath]? { engine.visibleRows.map(\.path) }

  /// Scrolls a row into sight.
  public func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    engine.scroll(toRowAt: indexPath, alignment: scrollPosition.alignment, animated: animated)
  }

  /// Scrolls to a position whichever selected row is nearest to that.
  public func scrollToNearestSelectedRow(at scrollPosition: ScrollPosition, animated: Bool) {
    let target = bounds.minY + bounds.height * (scrollPosition.alignment ?? 0.5)
    let nearest = indexPathsForSelectedRows?.min {
      abs(rectForRow(at: $0).midY - target) < abs(rectForRow(at: $1).midY - target)
    }
    if let nearest { scrollToRow(at: nearest, at: scrollPosition, animated: animated) }
  }

  // MARK: Selection

  /// The first selected row.
  public var indexPathForSelectedRow: IndexPath? { engine.selection.rows.first }

  /// The selected rows, in order.
  public var indexPathsForSelectedRows: [IndexPath]? { engine.selection.sortedRows }

  /// Selects a row, or none for `nil`, without telling the delegate.
  public func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    engine.selection.select(indexPath)
    if let indexPath, scrollPosition != .none {
      scrollToRow(at: indexPath, at: scrollPosition, animated: animated)
    }
  }

  /// Deselects a row, without telling the delegate.
  public func deselectRow(at indexPath: IndexPath, animated: Bool) { engine.selection.deselect(indexPath) }

  // MARK: Updates
  // Change the model first. The program stops, giving the numbers, if the two disagree.

  /// Makes several changes as one. Deletions name rows as they were, and insertions as they will be.
  public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    engine.performBatch(updates ?? {}, completion: completion)
  }

  /// Does the same with a block that does not escape, in which `self` can be left out.
  public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
    engine.performBatch(updates, completion: completion)
  }

  /// Starts collecting changes, to be made together at ``endUpdates()``.
  public func beginUpdates() { engine.beginUpdates() }

  /// Makes the changes that have been collected since ``beginUpdates()``.
  public func endUpdates() { engine.endUpdates() }

  /// Shows rows that the data source has gained.
  public func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.rows.inserted.formUnion(indexPaths) }
  }

  /// Takes out rows that the data source has lost.
  public func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.rows.deleted.formUnion(indexPaths) }
  }

  /// Asks the data source for these rows' cells again.
  public func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.rows.reloaded.formUnion(indexPaths) }
  }

  /// Has the data source fill in again the cells that these rows have.
  public func reconfigureRows(at indexPaths: [IndexPath]) { engine.reconfigure(indexPaths) }

  /// Moves a row as the data source has.
  public func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    engine.change { $0.rows.moved[indexPath] = newIndexPath }
  }

  /// Shows sections that the data source has gained.
  public func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.sections.inserted.formUnion(sections) }
  }

  /// Takes out sections that the data source has lost.
  public func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.sections.deleted.formUnion(sections) }
  }

  /// Asks the data source for all of these sections again.
  public func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.change(isAnimated: animation != .none) { $0.sections.reloaded.formUnion(sections) }
  }

  /// Moves a section as the data source has.
  public func moveSection(_ section: Int, toSection newSection: Int) {
    engine.change { $0.sections.moved[section] = newSection }
  }
}
