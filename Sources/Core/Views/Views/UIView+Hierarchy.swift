extension UIView {
  /// Is called for each view that comes into a window, before the view is told.
  package static var onEnteringWindow: ((UIView) -> Void)?

  /// The window that the view is in, if any.
  public var window: UIWindow? { superview?.window ?? self as? UIWindow }

  /// Returns whether this view is `view` or is somewhere inside it.
  public func isDescendant(of view: UIView) -> Bool { ancestry.contains { $0 === view } }

  /// This view and each that encloses it, from the inside out.
  package var ancestry: Ancestry { Ancestry(upcoming: self) }

  /// Whether the view is in a window that is open.
  package var isInOpenWindow: Bool { window?.host != nil }

  package func forEachInSubtree(_ body: (UIView) -> Void) {
    body(self)
    for view in subviews { view.forEachInSubtree(body) }
  }

  /// Makes every change to the hierarchy, and tells those concerned.
  package func move(to parent: UIView?, at index: Int) {
    precondition(
      parent?.isDescendant(of: self) != true, "A view cannot be added to itself or to a view inside it.")
    guard parent !== superview else { return relink(to: parent, at: index) }
    let oldWindow = window
    let newWindow = parent?.window
    let oldTraits = newWindow == nil ? nil : traitCollection
    layoutState?.viewWillLeaveSuperview()
    superview?.willRemoveSubview(self)
    willMove(toSuperview: parent)
    if oldWindow !== newWindow { forEachInSubtree { $0.prepareToMove(from: oldWindow, to: newWindow) } }
    relink(to: parent, at: index)
    if oldWindow !== newWindow {
      forEachInSubtree { $0.finishMove(from: oldWindow, to: newWindow) }
      oldWindow?.platform?.viewsDidLeave()
    }
    layoutState?.viewDidChange(.superview)
    if let oldTraits { reportTraits(changedFrom: oldTraits) }
    didMoveToSuperview()
    parent?.didAddSubview(self)
  }

  private func relink(to parent: UIView?, at index: Int) {
    if let superview, let index = superview.subviews.indexNearEitherEnd(of: self) {
      superview.subviews.remove(at: index)
      superview.setNeedsLayout()
    }
    layer.removeFromSuperlayer()
    superview = parent
    guard let parent else { return }
    let index = min(max(index, 0), parent.subviews.count)
    let inFront = parent.subviews.dropFirst(index).first?.layer
    parent.layer.insertSublayer(
      layer, at: inFront.flatMap(parent.layer.children.firstIndex).map(UInt32.init) ?? .max)
    parent.subviews.insert(self, at: index)
    parent.markSubviewNeedsLayout()
    parent.setNeedsLayout()
  }

  private func prepareToMove(from old: UIWindow?, to new: UIWindow?) {
    if old?.firstResponder === self { resignFirstResponder() }
    willMove(toWindow: new)
    controller?.willChangeVisibility(to: new?.host != nil)
  }

  private func finishMove(from old: UIWindow?, to new: UIWindow?) {
    // The tint colour is inherited, and may be another here.
    setNeedsDisplay()
    if new != nil { Self.onEnteringWindow?(self) }
    didMoveToWindow()
    controller?.didChangeVisibility(to: new?.host != nil)
  }
}

/// A climb through superviews. As a type of its own, it lets other modules' loops be compiled for it.
@MainActor
package struct Ancestry: @MainActor Sequence, @MainActor IteratorProtocol {
  fileprivate var upcoming: UIView?

  package mutating func next() -> UIView? {
    defer { upcoming = upcoming?.superview }
    return upcoming
  }
}

extension Array where Element: AnyObject {
  /// Finds an object at once if it is among the first or the last, as it is when all are removed in either order.
  package func indexNearEitherEnd(of object: Element) -> Int? {
    for distance in 0..<(count + 1) / 2 {
      if self[distance] === object { return distance }
      if self[count - 1 - distance] === object { return count - 1 - distance }
    }
    return nil
  }
}
