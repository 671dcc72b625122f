import DragKitScreens

extension UIView {
  /// Returns the control in sight that says or is called something.
  func control(_ name: String) -> UIControl? {
    layoutIfNeeded()
    return reachableViews.compactMap { $0 as? UIControl }.first {
      $0.accessibilityLabel == name || ($0 as? UIButton)?.currentTitle == name
    }
  }
}

/// A screen that notes what it is told.
final class NotingScreen: UIViewController {
  var log: [String] = []

  convenience init(_ title: String) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
  }

  var isInSight: Bool { viewIfLoaded?.window != nil }

  override func viewDidLoad() { log.append("load") }
  override func viewDidAppear(_ animated: Bool) { log.append("appear") }
  override func viewDidDisappear(_ animated: Bool) { log.append("disappear") }

  func note() { log.append("action") }
}
