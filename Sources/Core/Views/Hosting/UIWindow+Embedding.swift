import DragKitGeometry
import Foundation

/// Where one of our windows lies in a window of another toolkit.
package struct WindowPlacement {
  /// Stands for that window.
  let toplevel: AnyHashable
  /// That window's area, in the coordinates of ours.
  let area: CGRect

  package init(in toplevel: some Hashable, whoseAreaIs area: CGRect) {
    self.toplevel = toplevel
    self.area = area
  }
}

extension UIWindow {
  /// The area of the desktop's window that this one is, or is a widget in.
  package var toplevelArea: CGRect { host?.placement?.area ?? bounds }

  /// Returns where a point is in another window, or `nil` unless the two lie in one window of the desktop.
  package func point(_ point: CGPoint, in other: UIWindow) -> CGPoint? {
    guard other !== self else { return point }
    guard let here = host?.placement, let there = other.host?.placement, here.toplevel == there.toplevel
    else {
      return nil
    }
    return point.relative(to: here.area.origin).offset(by: there.area.origin)
  }
}

extension UIView {
  /// This view and each around it, from the inside out. Unlike `ancestry`, it goes on through adopted widgets.
  package var enclosingViews: some Sequence<UIView> {
    sequence(first: self) { $0.superview ?? ($0 as? UIWindow)?.host?.enclosingView }
  }
}
