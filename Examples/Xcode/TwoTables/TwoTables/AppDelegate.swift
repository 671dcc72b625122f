import UIKit

@main
class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  /// A word that is dropped on the desktop gets a window of its own.
  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
    guard let word = options.userActivities.first?.title else { return }
    let card: WordCard = UIStoryboard(name: "Main", bundle: nil).instantiateViewController(identifier: "Card")
    card.title = word
    window?.rootViewController = card
  }
}
