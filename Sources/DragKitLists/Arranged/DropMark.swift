/// Shows where a drop would go when the rows cannot make way: a bar between two of them, or a ring around one.
final class DropMark: UIView {
  private static let thickness: CGFloat = 3

  /// Shows the mark for a line of no thickness or for a row's frame, or takes it away for `nil`.
  func show(at place: CGRect?, in list: UIView, color: UIColor) {
    let area = list.convert(list.visibleFrame, from: nil)
    guard let place, area.insetBy(dx: -Self.thickness, dy: -Self.thickness).intersects(widened(place)) else {
      return removeFromSuperview()
    }
    if superview !== list { list.addSubview(self) }
    let isLine = place.width == 0 || place.height == 0
    // A bar at the very end of the list moves in, so that all of it shows.
    let inner = area.insetBy(dx: Self.thickness / 2, dy: Self.thickness / 2)
    let corners = [place.origin, CGPoint(x: place.maxX, y: place.maxY)].map { $0.clamped(to: inner) }
    let wanted = widened(CGRect(enclosing: corners))
    guard wanted != frame || isLine != (layer.borderWidth == 0) else { return }
    UIView.performWithoutAnimation {
      isUserInteractionEnabled = false
      frame = wanted
      backgroundColor = color.withAlphaComponent(isLine ? 1 : 0.15)
      layer.borderColor = color.cgColor
      layer.borderWidth = isLine ? 0 : 2
      layer.cornerRadius = isLine ? Self.thickness / 2 : 6
    }
  }

  private func widened(_ rect: CGRect) -> CGRect {
    rect.insetBy(dx: -Self.thickness / 2, dy: -Self.thickness / 2)
  }
}
