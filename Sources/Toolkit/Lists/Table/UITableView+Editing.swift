import DragKitGeometry
import DragKitViews
import Foundation

extension UITableView {
  /// Gives a cell the separator, the button and the handle that its row calls for.
  func decorate(_ cell: UITableViewCell, at path: IndexPath) {
    cell.hasSeparator = separatorStyle != .none
    cell.tableSeparatorInset = separatorInset.bounded
    if style != .plain, cell.backgroundColor == .systemBackground {
      cell.backgroundColor = .secondarySystemGroupedBackground
    }
    let editingStyle = isEditing ? editingStyle(at: path) : .none
    cell.setEditing(isEditing, style: editingStyle, showsHandle: isEditing && showsHandle(of: cell, at: path))
    cell.onEdit = { [weak self, weak cell] in
      guard let self, let path = cell.flatMap(indexPath) else { return }
      dataSource?.tableView(self, commit: editingStyle, forRowAt: path)
    }
    cell.onAccessoryButton = { [weak self, weak cell] in
      guard let self, let path = cell.flatMap(indexPath) else { return }
      tableDelegate?.tableView(self, accessoryButtonTappedForRowWith: path)
    }
  }

  /// Rounds the ends of each section, wherever a gap has put them.
  func didPlaceViews() {
    guard style == .insetGrouped else { return }
    for (element, view) in engine.views {
      (view as? UITableViewCell)?.roundedEnds = engine.shownLayout.sectionEnds(at: element)
    }
  }

  func decorateVisibleCells() {
    for (element, view) in engine.views {
      if let cell = view as? UITableViewCell, let path = element.row { decorate(cell, at: path) }
    }
    engine.fittedElements = []
    setNeedsLayout()
  }

  /// Goes from the last row to the first, so that each deletion leaves the remaining paths true.
  func deleteSelectedRows() -> Bool {
    let rows = (indexPathsForSelectedRows ?? []).filter { editingStyle(at: $0) == .delete }
    for path in rows.reversed() {
      let isImplemented =
        engine.ifImplemented { dataSource?.tableView(self, commit: .delete, forRowAt: path) } != nil
      if !isImplemented { return false }
    }
    return !rows.isEmpty
  }

  private func editingStyle(at path: IndexPath) -> UITableViewCell.EditingStyle {
    guard dataSource?.tableView(self, canEditRowAt: path) == true else { return .none }
    return tableDelegate?.tableView(self, editingStyleForRowAt: path) ?? .delete
  }

  /// A row has a handle only if something says that it moves, so that a table that only deletes shows none.
  private func showsHandle(of cell: UITableViewCell, at path: IndexPath) -> Bool {
    guard engine.mayMoveRows else { return false }
    return engine.ifImplemented { askCanMove(path) }
      ?? (cell.showsReorderControl || dataSource is UITableViewController)
  }
}
