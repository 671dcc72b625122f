import DragKitTesting
import Testing
import UIKit

@Suite @MainActor struct ReducedMotionTests {
  let screen = UIViewController()
  let driver: DragDriver

  init() {
    driver = DragDriver(screen)
    driver.reducesMotion = true
  }

  /// Blinks for a second at a time, and calls back after each, up to a hundred times.
  func blink(times: Int = 100, then didBlink: @escaping @MainActor () -> Void) {
    guard times > 0 else { return }
    UIView.animate(withDuration: 1) {
      screen.view.alpha = 1 - screen.view.alpha
    } completion: { _ in
      didBlink()
      blink(times: times - 1, then: didBlink)
    }
  }

  @Test("a few animations in a row take no time")
  func chain() {
    var count = 0
    driver.run { blink(times: 3) { count += 1 } }
    driver.advance(by: 0.1)
    #expect(count == 3)
  }

  @Test("an animation that starts itself again and again keeps its pace")
  func loop() {
    var count = 0
    driver.run { blink { count += 1 } }
    driver.advance(by: 0.5)
    count = 0
    driver.advance(by: 5)
    #expect(count == 5)
  }
}
