import Foundation

/// A view that shows another as it was at one moment.
package final class SnapshotView: UIView, ContentRendering {
  private let node: RenderNode?

  /// Creates a view with the same bounds as `view` and a copy of its look, whatever its alpha.
  package init(of view: UIView, traits: UITraitCollection) {
    view.layoutIfNeeded()
    var pass = RenderPass(traits: traits)
    node = view.layer.renderBody(in: &pass)
    super.init(frame: .zero)
    UIView.performWithoutAnimation { bounds = view.bounds }
  }

  required init?(coder: NSCoder) { nil }

  package func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? { node }
}

extension UIView {
  /// Returns a view that shows this one as it is now, and does not follow later changes.
  public func snapshotView(afterScreenUpdates: Bool) -> UIView? {
    let snapshot = SnapshotView(of: self, traits: traitCollection)
    snapshot.frame = CGRect(origin: .zero, size: bounds.size)
    return snapshot
  }

  /// Draws the view and its subviews in the current drawing context, stretched to fill `rect`.
  @discardableResult
  public func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    guard let context = UIGraphicsGetCurrentContext(), !bounds.isEmpty else { return false }
    context.saveGState()
    context.translateBy(x: rect.minX, y: rect.minY)
    context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    layer.render(in: context)
    context.restoreGState()
    return true
  }
}
