import DragKitViews
import Foundation

/// A window of another toolkit, in which some of ours lie as widgets. The test driver works it through this.
@MainActor
package protocol ForeignWindow: AnyObject {
  /// Ours that can be seen in it, in the order of its widgets.
  var windows: [UIWindow] { get }

  /// Lets the toolkit handle what is waiting and lay its widgets out.
  func catchUp()
  /// Returns where a point of one of our windows is in each that lies under it, from the inside out.
  func points(under point: CGPoint, in window: UIWindow) -> [(window: UIWindow, point: CGPoint)]
  /// Draws the whole of it, and says where in that picture one of our windows is.
  func render(around window: UIWindow) -> (node: RenderNode?, size: CGSize, origin: CGPoint)
}
