import DragKitViews
import Foundation

/// The bar that shows where text would go.
final class CaretView: UIView {
  private static let width: CGFloat = 2
  /// A caret that nobody moves stops blinking, as GTK's does, so that an idle app draws nothing.
  private static let blinkingTime: TimeInterval = 10

  private var timer: Timeout?

  override func tintColorDidChange() { backgroundColor = tintColor }

  /// Shows the bar at a place that has no width, or hides it for `nil`.
  func show(at place: CGRect?, blinking: Bool) {
    let wanted = place.map {
      CGRect(x: $0.minX.rounded() - Self.width / 2, y: $0.minY, width: Self.width, height: $0.height)
    }
    guard wanted != (isHidden ? nil : frame) else { return }
    timer.take()?.cancel()
    isHidden = wanted == nil
    guard let wanted else { return }
    frame = wanted
    alpha = 1
    backgroundColor = tintColor
    if blinking { blink(for: Self.blinkingTime) }
  }

  private func blink(for remaining: TimeInterval) {
    guard let platform = window?.platform, let period = platform.caretBlinkPeriod, remaining > 0 || alpha == 0
    else {
      return
    }
    let duration = period * (alpha == 0 ? 1 : 2) / 3
    timer = platform.clock.schedule(after: duration) { [weak self] in
      guard let self else { return }
      alpha = 1 - alpha
      blink(for: remaining - duration)
    }
  }
}
