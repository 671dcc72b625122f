import DragKitGeometry
import DragKitViews
import Foundation

/// Shows where a drop would go when the rows cannot make way: a bar between two of them, or a ring around one.
final class DropMark: UIView {
  /// A bar has an edge of the window's colour, which sets it off from selected rows.
  private static let edge: CGFloat = 1
  private static let thickness = 3 + 2 * edge

  /// Shows the mark for a line of no thickness or for a row's frame, if that is in sight.
  func show(at place: CGRect, in list: UIView, color: UIColor) {
    let area = list.convert(list.visibleFrame, from: nil)
    guard area.insetBy(dx: -Self.thickness, dy: -Self.thickness).intersects(widened(place)) else {
      return removeFromSuperview()
    }
    if superview !== list { list.addSubview(self) }
    let isLine = place.width == 0 || place.height == 0
    // A bar at the very end of the list moves in, so that all of it shows.
    let inner = area.insetBy(dx: Self.thickness / 2, dy: Self.thickness / 2)
    let corners = [place.origin, CGPoint(x: place.maxX, y: place.maxY)].map { $0.clamped(to: inner) }
    let wanted = widened(CGRect(enclosing: corners))
    guard wanted != frame || isLine != (layer.borderWidth == Self.edge) else { return }
    UIView.performWithoutAnimation {
      isUserInteractionEnabled = false
      frame = wanted
      backgroundColor = color.withAlphaComponent(isLine ? 1 : 0.15)
      layer.borderColor = (isLine ? .systemBackground : color).cgColor
      layer.borderWidth = isLine ? Self.edge : 2
      layer.cornerRadius = isLine ? Self.thickness / 2 : 6
    }
  }

  private func widened(_ rect: CGRect) -> CGRect {
    rect.insetBy(dx: -Self.thickness / 2, dy: -Self.thickness / 2)
  }
}
