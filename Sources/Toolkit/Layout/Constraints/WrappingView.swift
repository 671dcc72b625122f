import DragKitControls
import DragKitViews
import Foundation

/// A view whose height can depend on its width, as `sizeThatFits` tells.
@MainActor
package protocol WrappingView {
  var isWrapping: Bool { get }
}

extension UIView {
  var wrapsText: Bool { (self as? any WrappingView)?.isWrapping ?? false }
}

extension UILabel: WrappingView {
  package var isWrapping: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }
}
