import DragKitGeometry
import DragKitViews
import Foundation

/// Scrolls what is under a drag that is held near its edges, faster the nearer it is.
@MainActor
package final class Autoscroll {
  /// How deep the sensitive band along an edge is, unless the view is small.
  private static let band: CGFloat = 56
  /// Points a second, at the very edge.
  private static let topSpeed: CGFloat = 1400
  /// A drag that is only passing through the band is gone before this.
  private static let delay: TimeInterval = 0.15
  /// How long the speed takes to build up.
  private static let rampDuration: TimeInterval = 0.4

  private var target: (point: CGPoint, scrollers: () -> [any Scroller], didScroll: () -> Void)?
  private var timer: Timeout?
  private var startTime: TimeInterval?

  package init() {}

  /// Notes where the pointer is. `scrollers` returns what is under it, from the inside out.
  ///
  /// After each step `didScroll` is called, and should call this again.
  package func follow(
    _ point: CGPoint, over scrollers: @escaping () -> [any Scroller], on clock: any PlatformClock,
    didScroll: @escaping () -> Void
  ) {
    guard !Self.velocities(at: point, over: scrollers()).isEmpty else { return stop() }
    target = (point, scrollers, didScroll)
    guard timer == nil else { return }
    let lastTime = startTime == nil ? clock.now + Self.delay : clock.now
    startTime = startTime ?? lastTime
    timer = clock.schedule(after: lastTime - clock.now + 1 / 60) { [weak self] in
      guard let self, let target, let startTime else { return }
      timer = nil
      let ramp = min(1, (clock.now - startTime) / Self.rampDuration)
      let seconds = CGFloat(min(clock.now - lastTime, 0.1) * ramp)
      for (scroller, velocity) in Self.velocities(at: target.point, over: target.scrollers()) {
        let step = velocity.scaled(by: seconds)
        scroller.scroll(by: CGPoint(x: step.x.rounded(.awayFromZero), y: step.y.rounded(.awayFromZero)))
      }
      target.didScroll()
    }
  }

  package func stop() {
    timer.take()?.cancel()
    target = nil
    startTime = nil
  }

  /// For each axis, returns the innermost scroller that has somewhere to go, and its speed.
  private static func velocities(at point: CGPoint, over scrollers: [any Scroller]) -> [(
    any Scroller, CGPoint
  )] {
    guard !scrollers.isEmpty else { return [] }
    let all = scrollers.map { ($0, velocity(of: $0, at: point)) }
    return [
      all.first { $1.x != 0 }.map { ($0, CGPoint(x: $1.x, y: 0)) },
      all.first { $1.y != 0 }.map { ($0, CGPoint(x: 0, y: $1.y)) },
    ].compactMap(\.self)
  }

  private static func velocity(of scroller: any Scroller, at point: CGPoint) -> CGPoint {
    let area = scroller.scrollingArea
    let range = scroller.offsetRange
    let offset = scroller.contentOffset
    func pull(_ distance: CGFloat, across length: CGFloat, room: CGFloat) -> CGFloat {
      let depth = 1 - distance / min(band, length / 4)
      return depth > 0 && room > 0 ? topSpeed * min(depth, 1) * min(depth, 1) : 0
    }
    return CGPoint(
      x: pull(area.maxX - point.x, across: area.width, room: range.maxX - offset.x)
        - pull(point.x - area.minX, across: area.width, room: offset.x - range.minX),
      y: pull(area.maxY - point.y, across: area.height, room: range.maxY - offset.y)
        - pull(point.y - area.minY, across: area.height, room: offset.y - range.minY))
  }
}
