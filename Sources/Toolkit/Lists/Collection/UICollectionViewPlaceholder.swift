import DragKitSessions
import Foundation

/// A cell that stands in a collection for an item that is still loading. The data source is never asked about it.
@preconcurrency @MainActor
open class UICollectionViewPlaceholder: NSObject {
  let insertionIndexPath: IndexPath
  let reuseIdentifier: String

  /// Fills in the cell, each time that it comes into sight.
  open var cellUpdateHandler: ((UICollectionViewCell) -> Void)?

  /// Creates a placeholder whose cell is dequeued under an identifier.
  public init(insertionIndexPath: IndexPath, reuseIdentifier: String) {
    self.insertionIndexPath = insertionIndexPath
    self.reuseIdentifier = reuseIdentifier
  }
}

/// A placeholder for a dropped item to land on.
open class UICollectionViewDropPlaceholder: UICollectionViewPlaceholder {
  /// Returns the part of the cell that the item lands as. With `nil` that is all of it.
  open var previewParametersProvider: ((UICollectionViewCell) -> UIDragPreviewParameters?)?
}

/// The hold on one placeholder. If it is let go unused, the placeholder is removed.
@preconcurrency @MainActor
public protocol UICollectionViewDropPlaceholderContext: UIDragAnimating {
  /// The item that the placeholder stands for.
  var dragItem: UIDragItem { get }

  /// Turns the placeholder into a real item. The closure inserts that in the model, and nowhere else,
  /// at the path that the placeholder has now. Returns false, without calling it, if the placeholder is gone.
  @discardableResult
  func commitInsertion(dataSourceUpdates: (IndexPath) -> Void) -> Bool

  /// Removes the placeholder. Returns false if it was gone.
  @discardableResult
  func deletePlaceholder() -> Bool

  /// Has the placeholder's cell filled in again.
  func setNeedsCellUpdate()
}
