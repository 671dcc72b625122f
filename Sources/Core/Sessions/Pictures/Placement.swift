import DragKitGeometry
import Foundation

/// Where and how a card is drawn.
struct Placement: Blendable {
  /// Maps a card, centred on the origin, to where it is shown.
  var transform: CGAffineTransform
  var opacity: CGFloat = 1
  /// 0 for a card that lies flat, and 1 for one held up, with a full shadow.
  var elevation: CGFloat = 0

  var center: CGPoint { CGPoint(x: transform.tx, y: transform.ty) }

  func offset(by distance: CGPoint) -> Placement {
    var placement = self
    placement.transform = transform.concatenating(CGAffineTransform(translation: distance))
    return placement
  }

  /// Returns the placement scaled about the card's centre and made invisible.
  func vanished(scale: CGFloat) -> Placement {
    Placement(transform: transform.scaledBy(x: scale, y: scale), opacity: 0, elevation: elevation)
  }

  func blended(with other: Placement, by fraction: CGFloat) -> Placement {
    Placement(
      transform: transform.blended(with: other.transform, by: fraction),
      opacity: opacity.blended(with: other.opacity, by: fraction),
      elevation: elevation.blended(with: other.elevation, by: fraction))
  }
}
