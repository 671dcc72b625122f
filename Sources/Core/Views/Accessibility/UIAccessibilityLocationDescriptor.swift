import DragKitGeometry
import Foundation

/// A named place at which a drag by keyboard can start or end, in a view that has the interaction.
@preconcurrency @MainActor
open class UIAccessibilityLocationDescriptor: NSObject {
  /// What a screen reader calls the place.
  public let attributedName: NSAttributedString
  /// Where the place is in the view.
  public let point: CGPoint
  /// The view that has the interaction.
  public private(set) weak var view: UIView?

  /// Creates a place at a point of a view.
  public init(attributedName: NSAttributedString, point: CGPoint, in view: UIView) {
    self.attributedName = attributedName
    self.point = point.bounded
    self.view = view
  }

  /// Creates a place at a point of a view.
  public convenience init(name: String, point: CGPoint, in view: UIView) {
    self.init(attributedName: NSAttributedString(string: name), point: point, in: view)
  }

  /// Creates a place in the middle of a view.
  public convenience init(name: String, view: UIView) {
    self.init(name: name, point: view.bounds.center, in: view)
  }

  /// What a screen reader calls the place.
  public var name: String { attributedName.string }
}

extension UIView {
  /// Returns the places in this view that it or the nearest view around it lists, or `nil` if none lists any.
  /// A place that is covered or out of sight is left out.
  package func places(in list: KeyPath<UIView, [UIAccessibilityLocationDescriptor]?>)
    -> [UIAccessibilityLocationDescriptor]?
  {
    ancestry.lazy.compactMap { $0[keyPath: list] }.first?.filter { place in
      place.view === self && isInOpenWindow
        && window?.view(at: convert(place.point, to: nil))?.isDescendant(of: self) == true
    }
  }
}
