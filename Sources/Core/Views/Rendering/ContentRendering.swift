import Foundation

/// A view of ours that makes its own render nodes, and does not draw in `draw(_:)`.
@MainActor
package protocol ContentRendering: UIView {
  func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode?
}

/// A view that shows whatever a closure renders.
package final class NodeView: UIView, ContentRendering {
  private let render: () -> RenderNode?

  package init(size: CGSize = .zero, render: @escaping () -> RenderNode?) {
    self.render = render
    super.init(frame: CGRect(origin: .zero, size: size))
  }

  package required init?(coder: NSCoder) { nil }

  package func renderContents(in _: CGRect, pass _: inout RenderPass) -> RenderNode? { render() }
}
