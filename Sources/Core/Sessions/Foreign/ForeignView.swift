import DragKitViews
import Foundation

/// A view that stands for a widget of another toolkit, which draws it.
@MainActor
package protocol ForeignView: UIView {
  /// What a preview needs of the widget beside its picture, as that was last taken.
  var setting: ForeignSetting { get }

  var widgetTypeName: String { get }
  /// Whether a Ctrl-click may gather the widget's items.
  var gathersItems: Bool { get }

  /// Is `nil` unless the widget is a text view.
  var textPlaces: (any ForeignTextPlaces)? { get }

  /// Takes the widget's size and picture, whether or not it is on screen.
  func takePicture()
  /// Puts the widget on screen if it is not, and returns its window. Returns `nil` if it has been destroyed.
  func showInForeignWindow() -> (any ForeignWindow)?
}

/// The places in another toolkit's text view, by points of the view that stands for it.
@MainActor
package protocol ForeignTextPlaces {
  var accentColor: UIColor { get }

  /// Returns the nearest caret, which has no width, or `nil` if nothing can be inserted there.
  func caretRect(near point: CGPoint) -> CGRect?
  /// Returns a closure that says where the nearest place is by then, or `nil` if its text has gone.
  func follow(placeNear point: CGPoint) -> () -> Int?
}

/// What lies around a widget.
package struct ForeignSetting {
  /// The colour behind it, against which its text was meant to be read.
  package var backdrop: UIColor?
  /// The room that a card should leave around it.
  package var margin = CGSize.zero
  package var isRightToLeft = false

  package init() {}
}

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
