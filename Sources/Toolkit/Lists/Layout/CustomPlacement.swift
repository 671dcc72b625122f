import DragKitGeometry
import DragKitSystem
import Foundation

/// Where an app's own layout has put everything, at one moment.
struct CustomPlacement {
  let contentSize: CGSize
  let attributes: [ListElement: UICollectionViewLayoutAttributes]
  let frames: [ListElement: CGRect]
  private let isHorizontal: Bool
  /// Every element by where it starts along the scrolling, with the furthest that it or any before it reaches.
  private var order: [(element: ListElement, frame: CGRect, reach: CGFloat)] = []

  @MainActor init(_ attributes: [ListElement: UICollectionViewLayoutAttributes], contentSize: CGSize) {
    self.contentSize = contentSize.bounded
    self.attributes = attributes
    frames = attributes.filter { !$0.value.isHidden }.mapValues(\.frame.bounded)
    isHorizontal = contentSize.width > contentSize.height
    for (element, frame) in frames.sorted(by: {
      span(of: $0.value).lowerBound < span(of: $1.value).lowerBound
    }) {
      order.append((element, frame, max(order.last?.reach ?? -.infinity, span(of: frame).upperBound)))
    }
  }

  func elements(in area: CGRect) -> [(element: ListElement, frame: CGRect)] {
    let band = span(of: area)
    let first = order.indices.firstNumber { order[$0].reach > band.lowerBound }
    let candidates = order[first...].prefix { span(of: $0.frame).lowerBound < band.upperBound }
    return candidates.filter { $0.frame.intersects(area) }.map { ($0.element, $0.frame) }
  }

  private func span(of rect: CGRect) -> ClosedRange<CGFloat> {
    isHorizontal ? rect.minX...rect.maxX : rect.minY...rect.maxY
  }
}
