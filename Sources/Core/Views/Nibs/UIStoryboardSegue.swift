import Foundation

/// A step from one controller of a storyboard to another.
@preconcurrency @MainActor
open class UIStoryboardSegue: NSObject {
  /// The name that the storyboard gives the segue.
  public let identifier: String?
  /// The controller that the step begins in.
  public let source: UIViewController
  /// The controller that it leads to.
  public let destination: UIViewController

  /// Creates a segue.
  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    self.identifier = identifier
    self.source = source
    self.destination = destination
  }
}

/// What a controller is once the module with bars and nibs is linked.
@MainActor
package protocol ScreenMember {
  /// Sets the view from a storyboard or a nib, and returns whether there is one for the controller.
  func loadViewFromNib() -> Bool
  /// Is told that the title has changed, or whether the controller is editing.
  func updateBars()
}
