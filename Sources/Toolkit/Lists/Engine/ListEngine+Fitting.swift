import DragKitControls
import DragKitGeometry
import DragKitLayout
import DragKitViews
import Foundation

// A row that sizes itself has an estimated height until it comes into sight, and is measured then.
extension ListEngine {
  /// Measures the views that have not been, and returns whether that has changed the layout.
  func fitNewViews() -> Bool {
    var hasChanged = false
    for (element, view) in views where fittedElements.insert(element).inserted {
      guard let section = element.section, section < counts.count else { continue }
      let height = owner.askFittedHeight(of: view, for: element).map { max(0, $0.bounded) }
      guard height != fittedHeights[section]?[element] else { continue }
      fittedHeights[section, default: [:]][element] = height
      correctHeight(of: element, inSection: section, to: height)
      hasChanged = true
    }
    return hasChanged
  }

  /// Keeps the measured heights with their rows through an update. Each is checked when its row is next in sight.
  func moveFittedHeights(by mapping: ListMapping) {
    fittedElements = []
    for (element, height) in exchange(&fittedHeights, with: [:]).values.joined() {
      guard let moved = element.mapped(by: mapping), let section = moved.section else { continue }
      fittedHeights[section, default: [:]][moved] = height
    }
  }

  /// Returns the first row in sight that has a view already, and where it is.
  func anchorRow() -> (element: ListElement, frame: CGRect)? {
    guard owner.contentOffset.y > owner.offsetRange.minY else { return nil }
    return shownLayout.elements(in: owner.bounds).first {
      $0.element.row != nil && fittedElements.contains($0.element)
    }
  }

  /// Scrolls by as much as measuring has moved a row, so that it stays still on screen.
  func keepStill(_ anchor: (element: ListElement, frame: CGRect)?) -> (element: ListElement, frame: CGRect)? {
    guard let anchor, let frame = shownLayout.frame(of: anchor.element) else { return nil }
    UIView.performWithoutAnimation { owner.contentOffset.y += frame.minY - anchor.frame.minY }
    return (anchor.element, frame)
  }
}

extension UIView {
  var sizesByConstraints: Bool { hasOwnConstraints || self is UIStackView }

  /// Returns the height that the view's constraints or contents call for at a width, or `nil` if they call for none.
  func fittedHeight(atWidth width: CGFloat) -> CGFloat? {
    updateConstraintsIfNeeded()
    let target = CGSize(width: width, height: 0)
    guard sizesByConstraints else {
      let size = sizeThatFits(target)
      return size == bounds.size && !(self is UIListContentView) ? nil : size.height
    }
    let size = systemLayoutSizeFitting(
      target, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
    return size.height >= 1 ? size.height : nil
  }
}
