import DragKitSystem
import DragKitViews
import Foundation

/// Recognises a click, or several in quick succession.
open class UITapGestureRecognizer: UIGestureRecognizer {
  /// How long a click waits to see whether it becomes a double one that it must give way to.
  private static let nextClickDelay: TimeInterval = 0.3

  /// Two for a double click.
  open var numberOfTapsRequired = 1
  /// How many fingers tap. A pointer is one, so with any other number nothing is recognised.
  open var numberOfTouchesRequired = 1
  private var wait: Timeout?

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { wait.take()?.cancel() }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let press, !press.hasStrayed, isSatisfied(by: press.touch) else { return }
    let rivals = mustFail.compactMap { $0.object as? UITapGestureRecognizer }.filter(\.isEnabled)
    guard !rivals.contains(where: { $0.isSatisfied(by: press.touch) }) else { return }
    guard !rivals.isEmpty else {
      state = .recognized
      return
    }
    wait = clock?.schedule(after: Self.nextClickDelay) { [weak self] in
      self?.state = .recognized
      self?.finish()
    }
  }

  private func isSatisfied(by touch: UITouch) -> Bool {
    numberOfTouchesRequired == 1 && touch.tapCount.isMultiple(of: max(1, numberOfTapsRequired))
  }
}

extension UITapGestureRecognizer: TapRecognizing {}
