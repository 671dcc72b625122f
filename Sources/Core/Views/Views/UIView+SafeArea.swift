import DragKitGeometry
import Foundation

/// What a view keeps of its safe area, once that has been less than its bounds.
private final class SafeArea: Companion {
  var inherited = UIEdgeInsets.zero
  var reported = UIEdgeInsets.zero
}

extension UIView {
  /// How far the view reaches out of its superview's safe area, as of the last layout, plus what its controller adds.
  /// Nothing covers a desktop window's contents, so a window's are zero.
  public var safeAreaInsets: UIEdgeInsets {
    (existingCompanion(SafeArea.self)?.inherited ?? .zero).adding(
      controller?.additionalSafeAreaInsets ?? .zero)
  }

  func updateSafeArea() {
    // What scrolls would have other insets at each frame.
    let outer = superview.flatMap { $0.safeAreaInsets == .zero || $0 is any ScrollingView ? nil : $0 }
    guard outer != nil || safeAreaInsets != .zero || existingCompanion(SafeArea.self) != nil else { return }
    let state = companion(SafeArea.self)
    state.inherited = outer.map { part(ofSuperviewInsets: $0.safeAreaInsets) } ?? .zero
    guard state.reported != safeAreaInsets else { return }
    state.reported = safeAreaInsets
    markSubviewNeedsLayout()
    setNeedsLayout()
    layoutState?.viewDidChange(.safeArea)
    layoutMarginsDidChange()
    safeAreaInsetsDidChange()
  }

  /// Returns how much of each strip along the superview's edges lies over this view.
  package func part(ofSuperviewInsets insets: UIEdgeInsets) -> UIEdgeInsets {
    guard let room = superview?.bounds else { return .zero }
    let frame = CGRect(center: center, size: bounds.size)
    func part(_ inset: CGFloat, beyond gap: CGFloat) -> CGFloat { max(0, inset - max(0, gap)) }
    return UIEdgeInsets(
      top: part(insets.top, beyond: frame.minY - room.minY),
      left: part(insets.left, beyond: frame.minX - room.minX),
      bottom: part(insets.bottom, beyond: room.maxY - frame.maxY),
      right: part(insets.right, beyond: room.maxX - frame.maxX))
  }
}

extension UIEdgeInsets {
  package func adding(_ other: Self) -> Self {
    Self(
      top: top + other.top, left: left + other.left, bottom: bottom + other.bottom,
      right: right + other.right)
  }
}
