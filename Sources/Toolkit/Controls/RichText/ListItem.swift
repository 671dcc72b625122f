import DragKitViews
import Foundation

/// The item of a list that some text is in.
///
/// Its lines begin with its ``indent``, and the first goes on with its ``label``. Those are text like any other, so
/// a list can be edited, and reads rightly as plain text.
package struct ListItem: Hashable, Sendable {
  /// The attribute under which an app's attributed string keeps it.
  static let key = NSAttributedString.Key("DragKitListItem")

  /// How many lists lie around its own.
  package let depth: Int
  package let marker: ListMarker
  package let number: Int

  package init(depth: Int, marker: ListMarker, number: Int) {
    self.depth = min(max(depth, 0), 99)
    self.marker = marker
    self.number = Int(Int32(clamping: number))
  }

  package var indent: String { String(repeating: "\t", count: depth) }

  /// Its bullet or number, with the space after that.
  package var label: String { marker.label(for: number) }
}

/// A list's item as an object, which Foundation can compare.
final class ListItemAttribute: NSObject, Sendable {
  private let workaround = CFEqualWorkaround()
  let item: ListItem

  init(_ item: ListItem) { self.item = item }

  override func isEqual(_ object: Any?) -> Bool { (object as? ListItemAttribute)?.item == item }
  override var hash: Int { item.hashValue }
}
