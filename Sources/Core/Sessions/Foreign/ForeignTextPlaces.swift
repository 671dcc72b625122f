import DragKitViews
import Foundation

/// The places in another toolkit's text view, by points of the view that stands for it.
@MainActor
package protocol ForeignTextPlaces {
  var accentColor: UIColor { get }

  /// Returns the nearest caret, which has no width, or `nil` if nothing can be inserted there.
  func caretRect(near point: CGPoint) -> CGRect?
  /// Returns a closure that says where the nearest place is by then, or `nil` if its text has gone.
  func follow(placeNear point: CGPoint) -> () -> Int?
}
