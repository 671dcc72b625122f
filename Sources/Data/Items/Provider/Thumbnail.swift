import Foundation

/// How an item looks under the pointer, for the program that it is dragged to.
package struct Thumbnail: Sendable, Equatable {
  /// The item's place in the drag.
  package var itemIndex: Int
  /// Where the picture is, in points, with the pointer at the origin.
  package var frame: CGRect
  package var png: Data

  package init(itemIndex: Int, frame: CGRect, png: Data) {
    self.itemIndex = itemIndex
    self.frame = frame
    self.png = png
  }
}
