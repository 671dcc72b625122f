import DragKitViews
import Foundation

/// The menu that a right click opens. It is shown only in a program that uses the `UIKit` product.
@preconcurrency @MainActor
public final class UIContextMenuConfiguration: NSObject {
  private let actionProvider: (([UIMenuElement]) -> UIMenu?)?

  /// Creates a configuration. A desktop's menus have no preview, so `previewProvider` is never called.
  public init(
    identifier: Any? = nil, previewProvider: (() -> UIViewController?)? = nil,
    actionProvider: (([UIMenuElement]) -> UIMenu?)? = nil
  ) {
    self.actionProvider = actionProvider
  }

  package func makeMenu() -> UIMenu? { actionProvider?([]) }
}

/// A view whose delegate may have a menu for a right click.
@MainActor
package protocol ContextMenuProviding: UIView {
  func contextMenu(at point: CGPoint) -> UIContextMenuConfiguration?
}
