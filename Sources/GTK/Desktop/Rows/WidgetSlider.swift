internal import DragKitCGTK
import DragKitGeometry
import DragKitRows
import DragKitSystem
import DragKitViews
import Foundation

/// Draws a container's rows away from their places, or fainter, and leaves no trace afterwards.
///
/// In each frame the container lays its rows out as ever, and then those that have an offset are allocated again.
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

  /// Is called in each frame when the rows are in their own places.
  var onLayout: (() -> Void)? { didSet { watchFrames() } }
  private let widgets: any ListWidget
  private var slides: [Int: Slide] = [:]
  private var opacities: [Int: CGFloat] = [:]
  /// Each row that is out of its place, and where that has put it.
  private var displaced: [Widget: (offset: CGPoint, area: CGRect)] = [:]
  private var originalOpacities: [Widget: Double] = [:]
  private var frameHandlers: [SignalHandler] = []
  private var isInLayout = false

  init(for widgets: any ListWidget) { self.widgets = widgets }

  /// Returns how far a row is from where its container put it.
  func offset(of row: Widget) -> CGPoint {
    guard let (offset, area) = displaced[row], let parent = row.parent, row.bounds(in: parent) == area else {
      return .zero
    }
    return offset
  }

  func isFaded(_ row: Widget) -> Bool { originalOpacities[row] != nil }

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
    if !isInLayout, hasChanged || platform == nil { putBack() }
    watchFrames()
  }

  /// Has the container lay its rows out again.
  private func putBack() {
    if let parent = widgets.parent { gtk_widget_queue_allocate(parent.pointer) }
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
    displaced = [:]
    putBack()
  }

  private func frameDidLayOut() {
    isInLayout = true
    defer { isInLayout = false }
    onLayout?()
    fade()
    guard let parent = widgets.parent else { return }
    for (index, row) in widgets.laidOutRows {
      let wanted = slides[index]?.offset ?? .zero
      let present = offset(of: row)
      guard wanted != present else { continue }
      row.allocateAgain(movedBy: wanted.relative(to: present))
      displaced[row] = wanted == .zero ? nil : (wanted, row.bounds(in: parent))
    }
  }

  private func frameDidEnd() {
    let isUnsettled = slides.values.contains { $0.animation != nil }
    slides = slides.mapValues { $0.animation?.isFinished == false ? $0 : Slide(start: $0.end, end: $0.end) }
    if isUnsettled { putBack() }
    if !isUnsettled { watchFrames() }
  }

  private func fade() {
    var faded: [Widget: Double] = [:]
    for (index, row) in opacities.isEmpty ? [] : widgets.laidOutRows {
      guard let opacity = opacities[index] else { continue }
      let original = originalOpacities.removeValue(forKey: row) ?? gtk_widget_get_opacity(row.pointer)
      faded[row] = original
      gtk_widget_set_opacity(row.pointer, original * Double(opacity))
    }
    for (row, original) in exchange(&originalOpacities, with: faded) {
      gtk_widget_set_opacity(row.pointer, original)
    }
  }
}
