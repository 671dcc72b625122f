import DragKitViews
import Foundation

/// The button of a progress sheet. `UIButton` is in the toolkit.
final class SheetButton: UIView, ControlView {
  private static let padding: CGFloat = 14

  private let action: () -> Void

  /// Creates a button that is as wide as its title needs.
  init(_ title: String, action: @escaping () -> Void) {
    self.action = action
    let caption = CaptionView(title, font: .scalingSystemFont(ofSize: 15), color: nil)
    caption.frame.origin.x = Self.padding
    caption.autoresizingMask = .flexibleHeight
    super.init(frame: caption.frame.insetBy(dx: -Self.padding, dy: 0))
    accessibilityLabel = title
    addSubview(caption)
  }

  required init?(coder: NSCoder) { nil }

  var isEnabled: Bool { true }

  func activate() { action() }

  override func touchesBegan(_ touches: Set<UITouch>, with _: UIEvent?) { showPress(isUnder(touches)) }

  override func touchesMoved(_ touches: Set<UITouch>, with _: UIEvent?) { showPress(isUnder(touches)) }

  override func touchesEnded(_ touches: Set<UITouch>, with _: UIEvent?) {
    showPress(false)
    if isUnder(touches) { activate() }
  }

  override func touchesCancelled(_: Set<UITouch>, with _: UIEvent?) { showPress(false) }

  private func isUnder(_ touches: Set<UITouch>) -> Bool {
    touches.contains { bounds.contains($0.location(in: self)) }
  }

  private func showPress(_ isPressed: Bool) { alpha = isPressed ? 0.5 : 1 }
}
