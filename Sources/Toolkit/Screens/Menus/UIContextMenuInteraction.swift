import DragKitControls
import DragKitViews
import Foundation

/// What gives a view its context menu.
@preconcurrency @MainActor
public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {
  /// Returns the menu for a point of the view, or `nil` for none.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  ) -> UIContextMenuConfiguration?
}

/// Gives a view a menu that the right button opens.
@preconcurrency @MainActor
public final class UIContextMenuInteraction: NSObject, UIInteraction {
  /// What gives the menu.
  public private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?
  public private(set) weak var view: UIView?

  /// Creates an interaction.
  public init(delegate: any UIContextMenuInteractionDelegate) { self.delegate = delegate }

  public func willMove(to view: UIView?) {}
  public func didMove(to view: UIView?) { self.view = view }
}

extension UIWindow: ContextMenuShowing {
  /// Opens the menu of the innermost view at a point that has one.
  package func showContextMenu(at point: CGPoint) {
    (subviews.last as? MenuCover)?.cancel()
    guard let clicked = view(at: point) else { return }
    let configurations = clicked.ancestry.lazy.compactMap {
      $0.menuConfiguration(at: $0.convert(point, from: nil))
    }
    guard let menu = configurations.first(where: { _ in true })?.makeMenu() else { return }
    MenuCover.show(menu, below: CGRect(origin: point, size: .zero), in: self)
  }
}

extension UIView {
  fileprivate func menuConfiguration(at point: CGPoint) -> UIContextMenuConfiguration? {
    if let own = interaction(UIContextMenuInteraction.self) {
      return own.delegate?.contextMenuInteraction(own, configurationForMenuAtLocation: point)
    }
    return (self as? any ContextMenuProviding)?.contextMenu(at: point)
  }
}
