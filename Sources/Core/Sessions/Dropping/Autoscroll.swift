import DragKitGeometry
import DragKitViews
import Foundation

/// Scrolls what is under a drag that is held near its edges, faster the nearer it is and the longer it stays.
@MainActor
package final class Autoscroll {
  /// How deep the sensitive band along an edge is, unless the view is small.
  private static let band: CGFloat = 56
  /// Points a second at the very edge, until the drag has insisted.
  private static let steadySpeed: CGFloat = 1400
  /// How long a drag is held at the very edge before the speed begins to grow. Further in, it takes longer.
  private static let steadyDuration: TimeInterval = 1
  /// How long the speed then takes to double.
  private static let doublingTime: TimeInterval = 0.35
  /// It grows until it would cross all the contents in this time.
  private static let shortestCrossing: TimeInterval = 2
  /// A drag that is only passing through the band is gone before this.
  private static let delay: TimeInterval = 0.15
  /// How long the speed takes to build up.
  private static let rampDuration: TimeInterval = 0.4

  private var target: (point: CGPoint, scrollers: () -> [any Scroller], didScroll: () -> Void)?
  private var timer: Timeout?
  private var startTime: TimeInterval?
  /// The time that the drag has spent in the band, each moment weighted by how deep it was.
  private var insistence: TimeInterval = 0

  package init() {}

  /// Notes where the pointer is. `scrollers` returns what is under it, from the inside out.
  ///
  /// After each step `didScroll` is called, and should call this again.
  package func follow(
    _ point: CGPoint, over scrollers: @escaping () -> [any Scroller], on clock: any PlatformClock,
    didScroll: @escaping () -> Void
  ) {
    guard !Self.pulls(at: point, over: scrollers()).isEmpty else { return stop() }
    target = (point, scrollers, didScroll)
    guard timer == nil else { return }
    let lastTime = startTime == nil ? clock.now + Self.delay : clock.now
    startTime = startTime ?? lastTime
    timer = clock.schedule(after: lastTime - clock.now + 1 / 60) { [weak self] in
      guard let self, let target, let startTime else { return }
      timer = nil
      let ramp = min(1, (clock.now - startTime) / Self.rampDuration)
      scroll(
        Self.pulls(at: target.point, over: target.scrollers()), for: min(clock.now - lastTime, 0.1) * ramp)
      target.didScroll()
    }
  }

  package func stop() {
    timer.take()?.cancel()
    target = nil
    startTime = nil
    insistence = 0
  }

  private func scroll(_ pulls: [(scroller: any Scroller, pull: CGPoint)], for seconds: TimeInterval) {
    insistence += seconds * (pulls.map { Self.strength(of: $0.pull) }.max() ?? 0)
    for (scroller, pull) in pulls {
      let length = pull.x == 0 ? scroller.offsetRange.height : scroller.offsetRange.width
      // A drag that backs off from the edge slows down at once, so that it can find its row.
      let doublings = max(insistence - Self.steadyDuration, 0) / Self.doublingTime * Self.strength(of: pull)
      let speed = min(
        Self.steadySpeed * exp2(doublings), max(Self.steadySpeed, length / Self.shortestCrossing))
      let step = pull.scaled(by: speed * seconds)
      scroller.scroll(by: CGPoint(x: step.x.rounded(.awayFromZero), y: step.y.rounded(.awayFromZero)))
    }
  }

  private static func strength(of pull: CGPoint) -> Double { abs(pull.x + pull.y) }

  /// For each axis, returns the innermost scroller that has somewhere to go, and how hard it is pulled there.
  private static func pulls(at point: CGPoint, over scrollers: [any Scroller]) -> [(
    scroller: any Scroller, pull: CGPoint
  )] {
    guard !scrollers.isEmpty else { return [] }
    let all = scrollers.map { ($0, pull(on: $0, at: point)) }
    return [
      all.first { $1.x != 0 }.map { ($0, CGPoint(x: $1.x, y: 0)) },
      all.first { $1.y != 0 }.map { ($0, CGPoint(x: 0, y: $1.y)) },
    ].compactMap(\.self)
  }

  /// Returns a number from -1 to 1 for each axis.
  private static func pull(on scroller: any Scroller, at point: CGPoint) -> CGPoint {
    let area = scroller.scrollingArea
    let range = scroller.offsetRange
    let offset = scroller.contentOffset
    func pull(_ distance: CGFloat, across length: CGFloat, room: CGFloat) -> CGFloat {
      let depth = min(1 - distance / min(band, length / 4), 1)
      return depth > 0 && room > 0 ? depth * depth : 0
    }
    return CGPoint(
      x: pull(area.maxX - point.x, across: area.width, room: range.maxX - offset.x)
        - pull(point.x - area.minX, across: area.width, room: offset.x - range.minX),
      y: pull(area.maxY - point.y, across: area.height, room: range.maxY - offset.y)
        - pull(point.y - area.minY, across: area.height, room: offset.y - range.minY))
  }
}
