import Foundation

/// Describes a change of a window's size. It has nothing to tell on a desktop, where that is not animated.
@preconcurrency @MainActor
public protocol UIViewControllerTransitionCoordinatorContext: NSObjectProtocol {}

/// Runs a controller's own changes with a change of its window's size.
@preconcurrency @MainActor
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {}

extension UIViewControllerTransitionCoordinator {
  /// Has both closures called once the window has its new size.
  @discardableResult
  public func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)? = nil
  ) -> Bool {
    guard let resize = self as? WindowResize else { return false }
    resize.followers += [animation, completion].compactMap(\.self)
    return true
  }
}

final class WindowResize: NSObject, UIViewControllerTransitionCoordinator {
  fileprivate var followers: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

  func finish() {
    for follower in followers { follower(self) }
  }
}

/// How an iPhone's status bar looks. A desktop has none.
public enum UIStatusBarStyle: Int, Sendable {
  case `default`, lightContent
  case darkContent = 3
}

/// The ways that an iPhone may be held. A desktop does not turn.
public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// Upright.
  public static let portrait = Self(rawValue: 1 << 1)
  /// On either side.
  public static let landscape = Self(rawValue: 3 << 3)
  /// Any way but upside down.
  public static let allButUpsideDown: Self = [.portrait, .landscape]
  /// Any way.
  public static let all = Self(rawValue: 15 << 1)
}
