import DragKitViews

/// The view that a drop was made on, which the user may leave before the drop has loaded.
@MainActor
struct DropSite {
  private weak var view: UIView?
  private weak var controller: UIViewController?
  private let hadController: Bool
  /// Whether the app took the view away as its answer to the drop, and so still expects the items.
  private var wasDismissedByDrop = false

  init(_ view: UIView?) {
    self.view = view
    // An adopted widget's controller is ours, and says nothing of the app.
    let isAdopted = view is any ForeignView
    controller = isAdopted ? nil : view?.chain.first { $0 is UIViewController } as? UIViewController
    hadController = controller != nil
  }

  var isShown: Bool { wasDismissedByDrop || view?.isInOpenWindow == true }

  /// Whether the screen around the view is still shown, even if the view has been taken off it.
  var isScreenShown: Bool { isShown || controller?.viewIfLoaded?.isInOpenWindow == true }

  /// Whether the view's controller has been freed, so that the closures which it gave have nobody to serve.
  var isGone: Bool { hadController && controller == nil && view?.isInOpenWindow != true }

  mutating func dropWasPerformed() { wasDismissedByDrop = !isShown }
}
