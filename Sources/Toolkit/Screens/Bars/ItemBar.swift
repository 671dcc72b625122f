import DragKitLayout
import DragKitViews
import Foundation

/// What a navigation bar and a toolbar have in common: a background, a line along one edge, and a row of items.
open class ItemBar: UIView {
  static let height: CGFloat = 44
  static let margin: CGFloat = 6

  /// The colour of the bar, if it is not the theme's.
  open var barTintColor: UIColor? { didSet { backgroundColor = barTintColor ?? .secondarySystemBackground } }
  /// Changes nothing, since nothing lies under a bar here.
  open var isTranslucent = true

  let line = UIView()
  private var shown: [UIView] = []

  public override init(frame: CGRect) {
    super.init(frame: frame)
    addParts()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    addParts()
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: Self.height)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: Self.height) }

  /// Makes these the views in the bar. Those that stay are left alone, since a drag may be resting on one.
  func show(_ views: [UIView]) {
    for view in shown where !views.contains(view) && view.superview === self { view.removeFromSuperview() }
    for view in views where view.superview !== self { addSubview(view) }
    shown = views
  }

  /// Puts items side by side from `start`, and returns where they end.
  @discardableResult
  func place(_ items: [UIBarButtonItem], from start: CGFloat, flexibleWidth: CGFloat = 0) -> CGFloat {
    var x = start
    for item in items {
      item.bar = self
      let size = item.size
      if let view = item.view { place(view, ofSize: size, at: x) }
      x += item.systemItem == .flexibleSpace ? flexibleWidth : size.width
    }
    return x
  }

  /// Puts a view halfway down the bar.
  func place(_ view: UIView, ofSize size: CGSize, at x: CGFloat) {
    let height = min(size.height, bounds.height)
    view.translatesAutoresizingMaskIntoConstraints = true
    view.frame = CGRect(
      x: x.rounded(), y: ((bounds.height - height) / 2).rounded(), width: size.width, height: height)
  }

  private func addParts() {
    backgroundColor = .secondarySystemBackground
    line.backgroundColor = .separator
    addSubview(line)
  }
}

extension [UIBarButtonItem] {
  @MainActor var width: CGFloat { reduce(0) { $0 + $1.size.width } }
}
