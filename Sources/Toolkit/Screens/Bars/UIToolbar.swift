import DragKitViews
import Foundation

/// A row of items, usually at the foot of a screen.
open class UIToolbar: ItemBar {
  /// The items, from left to right.
  open var items: [UIBarButtonItem]? { didSet { setNeedsLayout() } }

  /// Sets ``items``.
  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

  open override func layoutSubviews() {
    let items = items ?? []
    let spaces = items.count { $0.systemItem == .flexibleSpace }
    let spare = max(0, bounds.width - Self.margin * 2 - items.width)
    show(items.compactMap(\.view))
    place(items, from: Self.margin, flexibleWidth: spare / CGFloat(max(1, spaces)))
    line.frame = CGRect(x: 0, y: 0, width: bounds.width, height: 1)
  }
}
