import DragKitControls
import Foundation

extension UITableView: ContextMenuProviding {
  package func contextMenu(at point: CGPoint) -> UIContextMenuConfiguration? {
    guard let path = indexPathForRow(at: point) else { return nil }
    return tableDelegate?.tableView(self, contextMenuConfigurationForRowAt: path, point: point)
  }
}

extension UICollectionView: ContextMenuProviding {
  package func contextMenu(at point: CGPoint) -> UIContextMenuConfiguration? {
    guard let path = indexPathForItem(at: point), let delegate = delegate as? any UICollectionViewDelegate
    else {
      return nil
    }
    return delegate.collectionView(self, contextMenuConfigurationForItemAt: path, point: point)
  }
}
