import Foundation

/// A view of the toolkit that takes no point outside its bounds.
@MainActor
package protocol PlainHitTesting: UIView {
  /// The very classes for which that holds. An app's subclass may override the hit test.
  static var plainClasses: [AnyClass] { get }
}

extension UIView {
  /// With fewer subviews than this, asking each is as fast as keeping their areas.
  private static let leastCountToCache = 32
  private static var plainnessByClass: [ObjectIdentifier: Bool] = [:]

  /// Returns what the frontmost subview at a point says is there.
  func hitTestSubviews(at point: CGPoint, with event: UIEvent?) -> UIView? {
    let views = subviews
    if hitAreas == nil, views.count >= Self.leastCountToCache { hitAreas = HitAreas(views.map(\.hitArea)) }
    for index in hitAreas?.indices(holding: point) ?? views.indices.reversed() {
      let view = views[index]
      if let inner = view.pointInside(fromSuperview: point), let hit = view.hitTest(inner, with: event) {
        return hit
      }
    }
    return nil
  }

  /// Whether the view is known to take no point outside its bounds.
  private var hasPlainHitTest: Bool {
    let own = type(of: self)
    if let known = Self.plainnessByClass[ObjectIdentifier(own)] { return known }
    let plainClasses = (own as? any PlainHitTesting.Type)?.plainClasses ?? [UIView.self, UIImageView.self]
    let isPlain = plainClasses.contains { $0 == own }
    Self.plainnessByClass[ObjectIdentifier(own)] = isPlain
    return isPlain
  }

  private var hitArea: HitArea {
    guard hasPlainHitTest else { return .everywhere }
    // The margin leaves the last word, at an edge, to the view's own arithmetic.
    let area = layer.frame.insetBy(dx: -1, dy: -1)
    return HitArea(left: area.minX, top: area.minY, right: area.maxX, bottom: area.maxY)
  }
}

/// Where each of many subviews takes points. Neighbours in their order tend to lie together, so runs of them
/// are ruled out at once.
struct HitAreas {
  private static let runLength = 64

  private let areas: [HitArea]
  private let runs: [(indices: Range<Int>, whole: HitArea)]

  init(_ areas: [HitArea]) {
    self.areas = areas
    runs = stride(from: 0, to: areas.count, by: Self.runLength).map { start in
      let run = areas[start...].prefix(Self.runLength)
      return (run.indices, run.reduce(areas[start]) { $0.union($1) })
    }
  }

  /// Returns which subviews may take a point, from front to back.
  func indices(holding point: CGPoint) -> [Int] {
    var found: [Int] = []
    for run in runs.reversed() where run.whole.holds(point) {
      for index in run.indices.reversed() where areas[index].holds(point) { found.append(index) }
    }
    return found
  }
}

/// The part of its superview outside which a view takes no point. Unlike a `CGRect`, it is tested without a call.
struct HitArea {
  static let everywhere = HitArea(left: -.infinity, top: -.infinity, right: .infinity, bottom: .infinity)

  let left, top, right, bottom: CGFloat

  func union(_ other: HitArea) -> HitArea {
    HitArea(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }

  func holds(_ point: CGPoint) -> Bool {
    point.y >= top && point.y <= bottom && point.x >= left && point.x <= right
  }
}
