extension UIView {
  /// The window that the view is in, if any.
  public var window: UIWindow? { superview?.window ?? self as? UIWindow }

  /// Adds a view just behind one of this view's subviews.
  public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    insert(view, beside: sibling, offset: 0)
  }

  /// Adds a view just in front of one of this view's subviews.
  public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    insert(view, beside: sibling, offset: 1)
  }

  /// Puts a subview in front of the others.
  public func bringSubviewToFront(_ view: UIView) {
    if view.superview === self, subviews.last !== view { view.move(to: self, at: .max) }
  }

  /// Puts a subview behind the others.
  public func sendSubviewToBack(_ view: UIView) {
    if view.superview === self, subviews.first !== view { view.move(to: self, at: 0) }
  }

  /// Returns whether this view is `view` or is somewhere inside it.
  public func isDescendant(of view: UIView) -> Bool { ancestry.contains { $0 === view } }

  /// Returns this view or the first inside it that has the tag.
  public func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  /// This view and each that encloses it, from the inside out.
  package var ancestry: some Sequence<UIView> { sequence(first: self) { $0.superview } }

  /// Whether the view is in a window that is open.
  package var isInOpenWindow: Bool { window?.host != nil }

  package func forEachInSubtree(_ body: (UIView) -> Void) {
    body(self)
    for view in subviews { view.forEachInSubtree(body) }
  }

  private func insert(_ view: UIView, beside sibling: UIView, offset: Int) {
    insertSubview(
      view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling).map { $0 + offset } ?? .max)
  }

  /// Makes every change to the hierarchy, and tells those concerned.
  func move(to parent: UIView?, at index: Int) {
    precondition(
      parent?.isDescendant(of: self) != true, "A view cannot be added to itself or to a view inside it.")
    guard parent !== superview else { return relink(to: parent, at: index) }
    let oldWindow = window
    let newWindow = parent?.window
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
    parent.hasSubviewNeedingLayout = true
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
    didMoveToWindow()
    controller?.didChangeVisibility(to: new?.host != nil)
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
