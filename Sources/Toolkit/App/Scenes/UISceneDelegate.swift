import DragKitViews
import Foundation

/// What is told of a scene's life.
@preconcurrency @MainActor
public protocol UISceneDelegate: NSObjectProtocol {
  /// Is called once, to make the scene's window or to finish the one that a storyboard has given it.
  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession,
    options connectionOptions: UIScene.ConnectionOptions)
  /// Is called once, before the storyboard's window opens.
  func sceneWillEnterForeground(_ scene: UIScene)
  /// Is called once, when the scene is connected.
  func sceneDidBecomeActive(_ scene: UIScene)
  /// Is the first call when the scene's last window has closed.
  func sceneWillResignActive(_ scene: UIScene)
  /// Is the second.
  func sceneDidEnterBackground(_ scene: UIScene)
  /// Is the last.
  func sceneDidDisconnect(_ scene: UIScene)
}

extension UISceneDelegate {
  public func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession,
    options connectionOptions: UIScene.ConnectionOptions
  ) {}
  public func sceneWillEnterForeground(_ scene: UIScene) {}
  public func sceneDidBecomeActive(_ scene: UIScene) {}
  public func sceneWillResignActive(_ scene: UIScene) {}
  public func sceneDidEnterBackground(_ scene: UIScene) {}
  public func sceneDidDisconnect(_ scene: UIScene) {}
}

/// The delegate of a scene that has windows.
@preconcurrency @MainActor
public protocol UIWindowSceneDelegate: UISceneDelegate {
  /// The scene's main window. With a storyboard it is set before the scene connects.
  var window: UIWindow? { get set }
}

extension UIWindowSceneDelegate {
  public var window: UIWindow? {
    get { nil }
    set {}
  }
}
