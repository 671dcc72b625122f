internal import DragKitCGTK
import DragKitGeometry
import DragKitRows
import DragKitSystem
import DragKitViews
import Foundation

/// Draws a container's rows away from their places, or fainter, and leaves no trace afterwards.
///
/// Each frame begins with the rows back in their places. The container lays them out if it has a reason of its own,
/// and then those that have an offset are allocated again.
@MainActor
final class WidgetSlider {
  private struct Slide {
    var start: CGPoint
    var end: CGPoint
    var animation: Animation?

    @MainActor var offset: CGPoint {
      let point = start.blended(with: end, by: animation?.progress ?? 1)
      return CGPoint(x: point.x.rounded(), y: point.y.rounded())
    }
  }

  /// A box of fewer rows is quick enough to draw whole.
  private static let cullingThreshold = 200

  /// Is called in each frame when the rows are in their own places.
  var onLayout: (() -> Void)? { didSet { watchFrames() } }
  /// Whether a drag is over the container. Only then are rows culled, so that a drop's closures find them as they were.
  var isHovered = false { didSet { if !isHovered { fader.stopCulling() } } }
  private let widgets: any ListWidget
  private let rowsInSight: () -> [AdoptedRows.ShownRow]
  private var slides: [Int: Slide] = [:]
  private var opacities: [Int: CGFloat] = [:]
  /// Each row that is out of its place, and where that has put it.
  private var displaced: [Widget: (offset: CGPoint, area: CGRect)] = [:]
  private let fader = RowFader()
  private var frameHandlers: [SignalHandler] = []
  private var isInLayout = false

  init(for widgets: any ListWidget, rowsInSight: @escaping () -> [AdoptedRows.ShownRow]) {
    self.widgets = widgets
    self.rowsInSight = rowsInSight
  }

  /// Returns how far a row is from where its container put it.
  func offset(of row: Widget) -> CGPoint {
    guard let (offset, area) = displaced[row], let parent = row.parent, row.bounds(in: parent) == area else {
      return .zero
    }
    return offset
  }

  func isFaded(_ row: Widget) -> Bool { fader.isFaded(row) }

  func show(_ poses: [Int: RowPose], animatedOn platform: (any Platform)?) {
    let animation = platform == nil ? nil : Animation(RowPose.timing)
    let old = exchange(&slides, with: [:])
    for (row, pose) in poses {
      // A row that has just come into sight starts where it belongs.
      let known = platform == nil ? nil : old[row]
      let turned = Slide(
        start: known?.offset ?? pose.offset, end: pose.offset, animation: known == nil ? nil : animation)
      slides[row] = known?.end == pose.offset ? known : turned
    }
    if slides.values.contains(where: { $0.animation === animation }) { animation?.run(on: platform) }
    opacities = poses.mapValues(\.opacity).filter { $0.value != 1 }
    fade()
    let hasChanged = slides.contains { $0.value.end != (old[$0.key]?.end ?? .zero) }
    if !isInLayout, hasChanged || platform == nil { requestLayoutPhase() }
    watchFrames()
  }

  /// Asking the container for a layout would have it visit all its rows.
  private func requestLayoutPhase() {
    guard let clock = widgets.parent?.frameClock else { return }
    gdk_frame_clock_request_phase(clock.gdkFrameClock, GDK_FRAME_CLOCK_PHASE_LAYOUT)
  }

  private var isSliding: Bool { slides.values.contains { $0.animation?.isFinished == false } }

  private func watchFrames() {
    guard onLayout != nil || isSliding || !displaced.isEmpty else {
      frameHandlers = []
      return
    }
    guard frameHandlers.isEmpty, let clock = widgets.parent?.frameClock else { return }
    frameHandlers = [
      clock.observe("before-paint") { [weak self] _ in self?.frameWillBegin() },
      // GTK connected first, so its own layout has been done by then.
      clock.observe("layout") { [weak self] _ in self?.frameDidLayOut() },
      clock.observe("after-paint") { [weak self] _ in self?.frameDidEnd() },
    ]
  }

  private func frameWillBegin() {
    guard !displaced.isEmpty else { return }
    // Otherwise a row that the container moves to just where it had slid would be taken to be out of its place.
    for row in displaced.keys { move(row, to: .zero) }
    displaced = [:]
    requestLayoutPhase()
  }

  private func frameDidLayOut() {
    isInLayout = true
    defer { isInLayout = false }
    onLayout?()
    fade()
    for (place, row) in rowsInSight() { move(row, to: slides[place.index]?.offset ?? .zero) }
    if !displaced.isEmpty { cullIfLong() }
  }

  private func cullIfLong() {
    guard !fader.isCulling, isHovered, widgets is BoxListWidget, widgets.count > Self.cullingThreshold,
      let box = widgets.parent
    else { return }
    fader.startCulling(widgets.rows.map(\.widget), of: box, keeping: rowsInSight().map(\.widget))
  }

  private func move(_ row: Widget, to wanted: CGPoint) {
    let present = offset(of: row)
    guard wanted != present, let parent = row.parent else { return }
    row.allocateAgain(movedBy: wanted.relative(to: present))
    displaced[row] = wanted == .zero ? nil : (wanted, row.bounds(in: parent))
  }

  private func frameDidEnd() {
    let isUnsettled = slides.values.contains { $0.animation != nil }
    slides = slides.mapValues { $0.animation?.isFinished == false ? $0 : Slide(start: $0.end, end: $0.end) }
    if isUnsettled { requestLayoutPhase() } else { watchFrames() }
  }

  private func fade() {
    guard !opacities.isEmpty || !fader.isIdle else { return }
    fader.show(
      Dictionary(uniqueKeysWithValues: rowsInSight().map { ($0.widget, opacities[$0.place.index] ?? 1) }))
  }
}
