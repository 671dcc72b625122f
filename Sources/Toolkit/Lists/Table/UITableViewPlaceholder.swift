import DragKitSessions
import Foundation

/// A cell that stands in a table for an item that is still loading. The data source is never asked about it.
@preconcurrency @MainActor
open class UITableViewPlaceholder: NSObject {
  let insertionIndexPath: IndexPath
  let reuseIdentifier: String
  let rowHeight: CGFloat

  /// Fills in the cell, each time that it comes into sight.
  open var cellUpdateHandler: ((UITableViewCell) -> Void)?

  /// Creates a placeholder whose cell is dequeued under an identifier.
  public init(insertionIndexPath: IndexPath, reuseIdentifier: String, rowHeight: CGFloat) {
    self.insertionIndexPath = insertionIndexPath
    self.reuseIdentifier = reuseIdentifier
    self.rowHeight = rowHeight
  }
}

/// A placeholder for a dropped item to land on.
open class UITableViewDropPlaceholder: UITableViewPlaceholder {
  /// Returns the part of the cell that the item lands as. With `nil` that is all of it.
  open var previewParametersProvider: ((UITableViewCell) -> UIDragPreviewParameters?)?
}

/// The hold on one placeholder. If it is let go unused, the placeholder is removed.
@preconcurrency @MainActor
public protocol UITableViewDropPlaceholderContext: UIDragAnimating {
  /// The item that the placeholder stands for.
  var dragItem: UIDragItem { get }

  /// Turns the placeholder into a real row. The closure inserts that in the model, and nowhere else,
  /// at the path that the placeholder has now. Returns false, without calling it, if the placeholder is gone.
  @discardableResult
  func commitInsertion(dataSourceUpdates: (IndexPath) -> Void) -> Bool

  /// Removes the placeholder. Returns false if it was gone.
  @discardableResult
  func deletePlaceholder() -> Bool
}
