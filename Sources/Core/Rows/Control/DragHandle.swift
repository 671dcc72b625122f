import DragKitViews
import Foundation

/// Marks the view by which a pointer lifts the row around it.
package final class DragHandle: NSObject, ViewAttachment {
  package weak var view: UIView?
}

extension UIView {
  /// Returns where this row's handles are in another view. One that is hidden has a null frame.
  package func framesOfHandles(in list: UIView) -> [CGRect] {
    if hasInteraction(DragHandle.self) { return [isHidden ? .null : convert(bounds, to: list)] }
    // The handles in a list within the row are those of its own rows.
    return isList ? [] : subviews.flatMap { $0.framesOfHandles(in: list) }
  }
}
