import DragKitControls
import DragKitGeometry
import DragKitLayout
import DragKitViews
import Foundation

/// A cell, a header or a footer, as its ``CellLook`` sees it.
@MainActor
protocol ConfiguredView: UIView {
  associatedtype State: UIConfigurationState
  /// The class that declares the handler, which a subclass does not change.
  associatedtype Subject

  var contentView: UIView { get }
  var configurationState: State { get }
  var configurationUpdateHandler: ((Subject, State) -> Void)? { get }

  func updateConfiguration(using state: State)
  func showBackground()
}

/// What every kind of cell, header and footer has in common: its configurations, and the views behind its contents.
@MainActor
final class CellLook {
  private(set) var content: (any UIContentConfiguration)?
  private(set) var background: UIBackgroundConfiguration?
  var updatesContent = true
  var updatesBackground = true
  /// The view of the content configuration, over the whole of the content view.
  private(set) var configuredView: (any UIView & UIContentView)?
  private var configuredBackground: ConfiguredBackgroundView?
  private var backdrops: [UIView] = []
  private var isUpdating = false

  func setContent(_ content: (any UIContentConfiguration)?, of view: some ConfiguredView) {
    self.content = content
    showContent(for: view.configurationState, in: view.contentView)
  }

  func setBackground(_ background: UIBackgroundConfiguration?, of view: some ConfiguredView) {
    self.background = background
    if background != nil { view.backgroundColor = nil }
    view.showBackground()
  }

  /// Shows a view's configurations in its present state and calls the app's hooks, unless one of those is what has asked.
  func update<View: ConfiguredView>(_ view: View) where View.Subject == View {
    guard !exchange(&isUpdating, with: true) else { return }
    showContent(for: view.configurationState, in: view.contentView)
    view.showBackground()
    view.updateConfiguration(using: view.configurationState)
    view.configurationUpdateHandler?(view, view.configurationState)
    isUpdating = false
  }

  private func showContent(for state: any UIConfigurationState, in container: UIView) {
    let shown = updatesContent ? content?.updated(for: state) : content
    if let shown, let configuredView, type(of: configuredView.configuration) == type(of: shown) {
      configuredView.configuration = shown
      return
    }
    configuredView?.removeFromSuperview()
    configuredView = shown?.makeContentView()
    configuredView?.translatesAutoresizingMaskIntoConstraints = true
    configuredView.map { container.fill(with: $0, at: .max) }
  }

  /// Puts views behind a cell's contents, over its background configuration or else its usual one.
  func showBackground(
    for state: any UIConfigurationState, usual: UIBackgroundConfiguration? = nil, under views: [UIView?],
    in cell: UIView
  ) {
    if let wanted = background ?? usual {
      let shown = updatesBackground ? wanted.updated(for: state) : wanted
      configuredBackground = configuredBackground ?? ConfiguredBackgroundView()
      configuredBackground?.configuration = shown.tinted(cell.tintColor)
    } else {
      configuredBackground = nil
    }
    let wanted = ([configuredBackground] + views).compactMap(\.self)
    guard wanted != backdrops else { return }
    // One view may be given to several cells, and is then in the last.
    for view in exchange(&backdrops, with: wanted) where view.superview === cell {
      view.removeFromSuperview()
    }
    for (index, view) in wanted.enumerated() { cell.fill(with: view, at: index) }
  }

  /// Returns the size that a cell needs, from whichever of its parts has a say.
  func fittedSize(
    of cell: UIView, contentView: UIView, near size: CGSize, fitting sides: (width: Bool, height: Bool),
    accessoryWidth: CGFloat = 0
  ) -> CGSize? {
    let inner = CGSize(width: max(0, size.width - accessoryWidth), height: size.height)
    let own = cell.fittedSize(near: size, fitting: sides)
    return own
      ?? (configuredView?.fittedSize(near: inner, fitting: sides)
      ?? contentView.fittedSize(near: inner, fitting: sides))
      .map { CGSize(width: $0.width + accessoryWidth, height: $0.height) }
  }
}

extension UIView {
  private static let cardRadius: CGFloat = 10

  func fill(with view: UIView, at index: Int) {
    UIView.performWithoutAnimation { view.frame = bounds }
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(view, at: index)
  }

  /// Cuts a cell to its part of a card, which goes on past each end that is not rounded.
  func roundCorners(at ends: (top: Bool, bottom: Bool)) {
    let radius = Self.cardRadius
    let card = bounds.inset(by: UIEdgeInsets(top: ends.top ? 0 : -radius, bottom: ends.bottom ? 0 : -radius))
    layer.clipPath =
      ends.top || ends.bottom ? UIBezierPath(roundedRect: card, cornerRadius: radius).cgPath : nil
  }

  /// Returns the line along a cell's top or bottom. The left inset is the leading one.
  func separatorFrame(insets: UIEdgeInsets, isAtTop: Bool = false) -> CGRect {
    let width = max(0, bounds.width - insets.left - insets.right)
    return directed(CGRect(x: insets.left, y: isAtTop ? 0 : bounds.maxY - 1, width: width, height: 1))
  }
}
