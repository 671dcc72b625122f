/// Scrolls the views under a drag that is held near their edges, faster the nearer it is.
@MainActor
final class Autoscroll {
  /// How deep the sensitive band along an edge is, unless the view is small.
  private static let band: CGFloat = 56
  /// Points a second, at the very edge.
  private static let topSpeed: CGFloat = 1400
  /// A drag that is only passing through the band is gone before this.
  private static let delay: TimeInterval = 0.15
  /// How long the speed takes to build up.
  private static let rampDuration: TimeInterval = 0.4

  private var position: WindowPosition?
  private var timer: Timeout?
  private var startTime: TimeInterval?

  /// Notes where the pointer is. After each step `didScroll` is called, and should call this again.
  func follow(
    _ position: WindowPosition?, over views: [UIView], on clock: (any PlatformClock)?,
    didScroll: @escaping () -> Void
  ) {
    self.position = position
    guard let position, let clock, !Self.velocities(at: position, over: views).isEmpty else { return stop() }
    guard timer == nil else { return }
    let lastTime = startTime == nil ? clock.now + Self.delay : clock.now
    startTime = startTime ?? lastTime
    timer = clock.schedule(after: lastTime - clock.now + 1 / 60) { [weak self] in
      guard let self, let position = self.position, let startTime else { return }
      timer = nil
      let ramp = min(1, (clock.now - startTime) / Self.rampDuration)
      let seconds = CGFloat(min(clock.now - lastTime, 0.1) * ramp)
      for (view, velocity) in Self.velocities(at: position, over: position.views) {
        let step = velocity.scaled(by: seconds)
        view.scroll(by: CGPoint(x: step.x.rounded(.awayFromZero), y: step.y.rounded(.awayFromZero)))
      }
      didScroll()
    }
  }

  func stop() {
    timer.take()?.cancel()
    position = nil
    startTime = nil
  }

  /// For each axis, returns the innermost scroll view that has somewhere to go, and its speed.
  private static func velocities(at position: WindowPosition, over views: [UIView]) -> [(
    UIScrollView, CGPoint
  )] {
    let scrollViews = views.compactMap { $0 as? UIScrollView }.filter(\.isScrollEnabled)
    guard !scrollViews.isEmpty else { return [] }
    let all = scrollViews.map { ($0, velocity(of: $0, at: position.point)) }
    return [
      all.first { $1.x != 0 }.map { ($0, CGPoint(x: $1.x, y: 0)) },
      all.first { $1.y != 0 }.map { ($0, CGPoint(x: 0, y: $1.y)) },
    ].compactMap(\.self)
  }

  private static func velocity(of view: UIScrollView, at point: CGPoint) -> CGPoint {
    // The edges that count are those of the part that can be seen.
    let area = view.unclippedAreaOfWindow
    let range = view.offsetRange
    let offset = view.contentOffset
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
