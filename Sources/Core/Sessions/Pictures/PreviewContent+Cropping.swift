import DragKitGeometry
import DragKitViews
import Foundation

extension PreviewContent {
  /// How far a crop begins ahead of the first thing that is drawn.
  private static let lead: CGFloat = 14
  /// Borders and round corners lie within this much of the edge, and do not count as something drawn.
  private static let rim = 4

  /// Returns a row that is too long to carry, cut down to the part where its contents begin. Shrunk, it could not
  /// be read. Anything else is returned as it is.
  func croppedIfLong(isSeen: Bool, traits: UITraitCollection) -> PreviewContent {
    let width = StackLayout.sizeLimit.width
    guard StackLayout.isRow(size), !parameters.hasSeveralLines, size.width * StackLayout.leastRowScale > width
    else { return self }
    let isRightToLeft = parameters.isRightToLeft
    let blank = isSeen ? blankLength(fromRight: isRightToLeft, traits: traits) : 0
    let start = max(0, min(blank - Self.lead, size.width - width))
    let left = isRightToLeft ? extent.maxX - start - width : extent.minX + start
    return cropped(to: CGRect(x: left, y: extent.minY, width: width, height: extent.height))
  }

  /// Returns how far from one end the first thing is drawn, or zero if nothing is.
  private func blankLength(fromRight: Bool, traits: UITraitCollection) -> CGFloat {
    let scale: CGFloat = 0.5
    var pass = RenderPass(traits: traits)
    guard let image = renderBody(in: &pass)?.image(of: extent, scale: scale),
      min(image.width, image.height) > 2 * Self.rim + 1
    else { return 0 }
    let rows = Self.rim..<image.height - Self.rim
    let columns = Array(Self.rim..<image.width - Self.rim - 1)
    let blankCount = (fromRight ? columns.reversed() : columns).firstIndex { x in
      rows.contains { y in
        abs(image.pixel(x: x, y: y).lightness - image.pixel(x: x + 1, y: y).lightness) > 0.05
      }
    }
    return blankCount.map { CGFloat($0 + Self.rim) / scale } ?? 0
  }
}

extension RGBA {
  fileprivate var lightness: CGFloat { (red + green + blue) / 3 }
}
