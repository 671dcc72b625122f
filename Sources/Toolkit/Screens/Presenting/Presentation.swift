import DragKitViews
import Foundation

/// One controller in front of a window's others.
final class Presentation: Cover {
  private static let sheetSize = CGSize(width: 640, height: 560)

  let presented: UIViewController
  private weak var earlierFocus: UIView?
  /// Puts back the presenter's view, which a full screen takes out so that its controller hears of that.
  private var uncover: (() -> Void)?

  init(of presented: UIViewController) {
    self.presented = presented
    super.init()
  }

  required init?(coder: NSCoder) { nil }

  /// As on iOS, the responder after a presented controller is the one that presents it.
  override var next: UIResponder? { presented.screen.presenter }

  override func open(in window: UIWindow) {
    earlierFocus = window.focusedView
    window.firstResponder?.resignFirstResponder()
    window.setFocus(on: nil, showingRing: false)
    presented.loadViewIfNeeded()
    let style = presented.modalPresentationStyle
    backgroundColor = style.fillsWindow || style == .popover ? nil : UIColor(white: 0, alpha: 0.3)
    super.open(in: window)
    layoutSubviews()
    presented.view.frame = panel.bounds
    presented.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    panel.addSubview(presented.view)
    if style == .fullScreen || style == .currentContext { coverPresenter() }
  }

  private func coverPresenter() {
    guard let view = presented.screen.presenter?.viewIfLoaded, let holder = view.superview else { return }
    view.removeFromSuperview()
    uncover = { [weak holder] in
      view.frame = holder?.bounds ?? view.frame
      holder?.insertSubview(view, at: 0)
    }
  }

  func close() {
    let window = window
    endEditing(true)
    presented.view.removeFromSuperview()
    removeFromSuperview()
    uncover.take()?()
    window?.setFocus(on: earlierFocus, showingRing: false)
  }

  override func layoutSubviews() {
    guard !presented.modalPresentationStyle.fillsWindow else { return fillWithPanel() }
    let wanted = front.preferredContentSize
    let usual = CGSize(
      width: min(Self.sheetSize.width, bounds.width - 48),
      height: min(Self.sheetSize.height, bounds.height - 48))
    placePanel(
      ofSize: wanted == .zero ? usual : wanted, beside: presented.popoverPresentationController?.anchor)
  }

  override func handle(_ key: UIKey) -> Bool { (presented as? UIAlertController)?.handle(key) ?? false }

  /// A stray click must not throw away what has been typed in an alert.
  override var yieldsToClicks: Bool { (presented as? UIAlertController)?.preferredStyle != .alert }

  override func cancel() {
    if let alert = presented as? UIAlertController { return alert.cancel() }
    guard !presented.modalPresentationStyle.fillsWindow, !presented.isModalInPresentation,
      !front.isModalInPresentation
    else { return }
    presented.dismiss(animated: true)
  }

  /// The controller whose wishes count: the presented one, or the top of its stack.
  private var front: UIViewController {
    (presented as? UINavigationController)?.topViewController ?? presented
  }
}
