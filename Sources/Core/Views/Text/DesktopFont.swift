import DragKitGeometry
import Foundation
import Synchronization

/// The desktop's interface font, which the text and measures that DragKit chooses follow.
package struct DesktopFont: Equatable, Sendable {
  /// The size in pixels at which nothing is scaled: 11 points at 96 dots an inch.
  private static let usualPixelSize: CGFloat = 11 * 96 / 72
  private static let shared = Mutex(DesktopFont(family: "Sans", pixelSize: usualPixelSize))

  /// After a change, tell each window with `desktopFontDidChange()`.
  package static var current: DesktopFont {
    get { shared.withLock { $0 } }
    set { shared.withLock { $0 = newValue } }
  }

  package let family: String
  /// How many times larger than usual the font is.
  package let scale: CGFloat

  package init(family: String, pixelSize: CGFloat) {
    self.family = family
    scale = (pixelSize / Self.usualPixelSize).bounded(to: 0.5...8)
  }

  /// Returns a length that was chosen for the usual font, in whole points for the present one.
  package static func scaled(_ length: CGFloat) -> CGFloat { (length * current.scale).rounded() }
}

extension UIWindow {
  package func desktopFontDidChange() {
    forEachInSubtree { view in
      view.setNeedsLayout()
      guard view is any TextShowing || view.textClient != nil else { return }
      view.setNeedsDisplay()
      view.invalidateIntrinsicContentSize()
    }
  }
}
