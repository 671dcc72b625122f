import DragKitGeometry
import DragKitViews
import Foundation

/// Finds the views and the points that a drag by keyboard can go to.
@MainActor
enum Stops {
  /// Returns every destination and spring-loaded view, in the order in which Tab comes to them from a view.
  static func inTurn(after start: UIView?, in windows: [UIWindow], backwards: Bool) -> [UIView] {
    let all = windows.flatMap(reachableViews).filter { isStop($0) || $0 === start }
    let ordered = backwards ? all.reversed() : all
    let first = start.flatMap(ordered.firstIndex).map { $0 + 1 } ?? 0
    return (ordered[first...] + ordered[..<first]).filter(isStop)
  }

  /// Returns those that lie one way from a place, the nearest first. Straight ahead counts as nearer.
  static func lying(_ direction: Direction, from position: WindowPosition, in windows: [UIWindow]) -> [UIView]
  {
    let scored = windows.flatMap { window -> [(UIView, CGFloat)] in
      guard let point = position.window.point(position.point, in: window) else { return [] }
      return reachableViews(in: window).filter(isStop).compactMap { view in
        let gap = point.clamped(to: view.convert(view.bounds, to: nil)).relative(to: point)
        let (ahead, aside) = direction.isVertical ? (gap.y, gap.x) : (gap.x, gap.y)
        return ahead * CGFloat(direction.step) > 0 ? (view, abs(ahead) + 3 * abs(aside)) : nil
      }
    }
    return scored.sorted { $0.1 < $1.1 }.map(\.0)
  }

  /// Returns the places in a view that are worth trying, the best first.
  ///
  /// A list is entered at the row level with `start`, or else at its top.
  static func positions(in view: UIView, near start: WindowPosition?) -> [WindowPosition] {
    let area = view.visibleFrame
    guard let window = view.window, !area.isEmpty else { return [] }
    if let places = view.places(in: \.accessibilityDropPointDescriptors) {
      return places.map { WindowPosition(view.convert($0.point, to: nil), in: window) }
    }
    var rows = (view.rowNavigator?.shownRows ?? []).map(\.cell.visibleFrame).filter { !$0.isEmpty }.map(
      \.center)
    if let start, let origin = start.window.point(start.point, in: window) {
      rows.sort { hypot($0.x - origin.x, $0.y - origin.y) < hypot($1.x - origin.x, $1.y - origin.y) }
    }
    let fractions: [CGFloat] = [0.5, 0.2, 0.8]
    let grid = fractions.flatMap { y in
      fractions.map { x in CGPoint(x: area.minX + area.width * x, y: area.minY + area.height * y) }
    }
    return (rows + grid).map { WindowPosition($0, in: window) }.filter { $0.views.contains(view) }
  }

  private static func isStop(_ view: UIView) -> Bool { view.isDestination || view.isSpringTarget }

  private static func reachableViews(in window: UIWindow) -> [UIView] {
    window.layoutIfNeeded()
    return window.reachableViews
  }
}
