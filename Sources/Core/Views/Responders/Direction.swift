import Foundation

/// The way that an arrow key points.
package struct Direction {
  /// 1 for down or right, and -1 for up or left.
  package private(set) var step: Int
  package let isVertical: Bool

  package init?(_ key: UIKeyboardHIDUsage) {
    switch key {
    case .keyboardUpArrow:
      step = -1
      isVertical = true
    case .keyboardDownArrow:
      step = 1
      isVertical = true
    case .keyboardLeftArrow:
      step = -1
      isVertical = false
    case .keyboardRightArrow:
      step = 1
      isVertical = false
    default: return nil
    }
  }

  package var reversed: Direction {
    var direction = self
    direction.step = -step
    return direction
  }

  /// A distance of one point that way.
  package var unit: CGPoint { isVertical ? CGPoint(x: 0, y: step) : CGPoint(x: step, y: 0) }
}
