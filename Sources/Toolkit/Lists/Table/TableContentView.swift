import DragKitGeometry
import DragKitLayout
import DragKitViews

/// The `contentView` of a table's cell, header or footer, which lays out again when a label or an image in it changes.
final class TableContentView: UIView, UsualMarginsProviding, SubviewSizeObserving {
  var usualMargins: UIEdgeInsets { UITableViewCell.contentMargins }

  func subviewDidChangeSizeNeeds() { superview?.setNeedsLayout() }
}
