import DragKitGeometry
import Foundation

extension UIView {
  /// Which of a view's margins and sides stretch when its superview changes size.
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The room to the left stretches.
    public static let flexibleLeftMargin = Self(rawValue: 1 << 0)
    /// The width stretches.
    public static let flexibleWidth = Self(rawValue: 1 << 1)
    /// The room to the right stretches.
    public static let flexibleRightMargin = Self(rawValue: 1 << 2)
    /// The room above stretches.
    public static let flexibleTopMargin = Self(rawValue: 1 << 3)
    /// The height stretches.
    public static let flexibleHeight = Self(rawValue: 1 << 4)
    /// The room below stretches.
    public static let flexibleBottomMargin = Self(rawValue: 1 << 5)
  }

  /// Stands for a width or height that the contents do not decide.
  public static let noIntrinsicMetric: CGFloat = -1

  /// Layout that asks for more layout is given this many rounds a frame, so that it cannot hang the app.
  private static let layoutRoundLimit = 16

  /// Rises whenever layout may have taken a view's mark away. Until then, a view that has been marked knows that those
  /// around it are too, so that a thousand changes need not each climb to the window.
  private static var layoutProgress = 1

  /// Does now whatever layout is waiting in this view and those inside it.
  public func layoutIfNeeded() {
    layoutState?.unsolvedAncestor?.layOutSubtree()
    layOutSubtree()
    Self.layoutProgress += 1
  }

  private var needsOwnLayout: Bool {
    (needsLayout || layoutState?.needsSolving == true) && !isLayingOut
  }

  private func layOutSubtree() {
    updateSafeArea()
    for _ in 0..<Self.layoutRoundLimit where needsOwnLayout || hasSubviewNeedingLayout {
      // A view that asks from inside its own layout means its subviews.
      if needsOwnLayout {
        isLayingOut = true
        defer { isLayingOut = false }
        updateOwnConstraintsIfNeeded()
        controller?.viewWillLayoutSubviews()
        layoutState?.solveIfNeeded()
        layoutSubviews()
        needsLayout = false
        controller?.viewDidLayoutSubviews()
      }
      if hasSubviewNeedingLayout {
        hasSubviewNeedingLayout = false
        Self.layoutProgress += 1
        for view in subviews { view.layOutSubtree() }
      }
    }
  }

  /// Tells the view's constraints, or a stack view around it, that ``intrinsicContentSize`` has changed.
  public func invalidateIntrinsicContentSize() {
    sizeObserver?.subviewDidChangeSizeNeeds()
    layoutState?.viewDidChange(.intrinsicSize)
  }

  /// Calls ``updateConstraints()`` now wherever that is waiting, in the views inside this one and then in this one.
  public func updateConstraintsIfNeeded() {
    for view in subviews { view.updateConstraintsIfNeeded() }
    updateOwnConstraintsIfNeeded()
  }

  private func updateOwnConstraintsIfNeeded() {
    guard needsConstraintUpdate else { return }
    needsConstraintUpdate = false
    controller?.updateViewConstraints()
    updateConstraints()
  }

  package func markNeedsLayout() {
    needsLayout = true
    if let superview { superview.markSubviewNeedsLayout() } else { window?.setNeedsFrame() }
  }

  func markSubviewNeedsLayout() {
    guard exchange(&lastMarkedAt, with: Self.layoutProgress) != Self.layoutProgress else { return }
    hasSubviewNeedingLayout = true
    if let superview { superview.markSubviewNeedsLayout() } else { window?.setNeedsFrame() }
  }

  func autoresize(from old: CGSize, to new: CGSize) {
    guard !autoresizingMask.isEmpty, layoutState?.isPlacedByConstraints != true else { return }
    place(in: autoresizedFrame(from: old, to: new))
  }

  /// Returns the frame that the view's mask gives it when its superview changes size.
  package func autoresizedFrame(from old: CGSize, to new: CGSize) -> CGRect {
    let plain = CGRect(center: center, size: bounds.size)
    let across = stretch(
      [plain.minX, plain.width, old.width - plain.maxX], by: new.width - old.width,
      flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin])
    let down = stretch(
      [plain.minY, plain.height, old.height - plain.maxY], by: new.height - old.height,
      flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin])
    return CGRect(x: across[0], y: down[0], width: max(0, across[1]), height: max(0, down[1]))
  }

  /// Gives the view the frame that it would have with no transform, which it keeps.
  package func place(in rect: CGRect) {
    if transform.isIdentity {
      frame = rect
    } else {
      center = rect.center
      bounds.size = rect.size
    }
  }

  /// Shares a change among the flexible lengths in proportion, or equally if they are all zero.
  private func stretch(_ lengths: [CGFloat], by change: CGFloat, flexible: [AutoresizingMask]) -> [CGFloat] {
    let weights = zip(lengths, flexible).map { autoresizingMask.contains($1) ? max($0, .ulpOfOne) : 0 }
    let total = weights.reduce(0, +)
    return total == 0 ? lengths : zip(lengths, weights).map { $0 + change * ($1 / total) }
  }
}
