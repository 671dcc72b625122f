import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

extension UIApplication {
  /// The sessions of ``connectedScenes``.
  public var openSessions: Set<UISceneSession> { Set(connectedScenes.map(\.session)) }

  /// Whether the app has scenes. A desktop has room for any number.
  public var supportsMultipleScenes: Bool { !connectedScenes.isEmpty }

  /// Brings a session's window forward or, with no session, opens a new scene for an activity.
  public func requestSceneSessionActivation(
    _ sceneSession: UISceneSession?, userActivity: NSUserActivity?, options: Never?,
    errorHandler: ((any Error) -> Void)? = nil
  ) {
    if let scene = sceneSession?.scene as? UIWindowScene {
      scene.windows.first?.makeKeyAndVisible()
    } else if !connectScene(for: userActivity) {
      errorHandler?(Failure("the app has no scene configuration with a delegate or a storyboard"))
    }
  }

  /// Closes a session's windows.
  public func requestSceneSessionDestruction(
    _ sceneSession: UISceneSession, options: Never?, errorHandler: ((any Error) -> Void)? = nil
  ) {
    guard let scene = sceneSession.scene as? UIWindowScene else {
      errorHandler?(Failure("the session's scene has already gone"))
      return
    }
    for window in scene.windows { window.isHidden = true }
  }

  /// Opens a scene for the first activity among items that were dropped on the desktop.
  func openScene(for providers: [NSItemProvider]) {
    guard supportsMultipleScenes else { return }
    let provider = providers.first { $0.canLoadObject(ofClass: NSUserActivity.self) }
    _ = provider?.loadObject(ofClass: NSUserActivity.self) { object, error in
      guard let activity = object as? NSUserActivity else {
        return warn("cannot open a window for the drag: \(error?.explanation ?? "it has no activity")")
      }
      DispatchQueue.main.async { self.connectScene(for: activity) }
    }
  }

  /// Makes a scene as the delegate says to, and returns whether it said anything.
  @discardableResult
  func connectScene(for activity: NSUserActivity?) -> Bool {
    let session = UISceneSession()
    let options = UIScene.ConnectionOptions(activity)
    guard
      let configuration = delegate?.application(self, configurationForConnecting: session, options: options),
      configuration.delegateClass != nil || configuration.rootSource != nil
    else { return false }
    session.configuration = configuration
    let scene = UIWindowScene(session: session)
    connectedScenes.insert(scene)
    scene.connect(with: options)
    return true
  }
}
