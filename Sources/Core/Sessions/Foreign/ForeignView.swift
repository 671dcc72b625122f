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

/// What lies around a widget.
package struct ForeignSetting {
  /// The colour behind it, against which its text was meant to be read.
  package var backdrop: UIColor?
  /// The room that a card should leave around it.
  package var margin = CGSize.zero
  package var isRightToLeft = false

  package init() {}
}
