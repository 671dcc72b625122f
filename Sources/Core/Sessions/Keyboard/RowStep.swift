import DragKitViews

/// How far a key takes a drop through a list.
package enum RowStep {
  case arrow(Direction)
  /// A screenful on for 1, or back for -1.
  case page(Int)
  case start, end

  package init?(_ key: UIKeyboardHIDUsage) {
    switch key {
    case .keyboardPageUp: self = .page(-1)
    case .keyboardPageDown: self = .page(1)
    case .keyboardHome: self = .start
    case .keyboardEnd: self = .end
    default:
      guard let direction = Direction(key) else { return nil }
      self = .arrow(direction)
    }
  }
}
