import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

extension TextDisplay {
  /// Returns a picture of a range, cut to its lines and lying over them, or `nil` if none of it is in sight.
  func preview(of range: Range<Int>, withoutColors: Bool = false) -> UITargetedDragPreview? {
    scroller.layoutIfNeeded()
    let corner = scroller.bounds.origin
    let lines = rects(of: range).map { $0.offset(by: corner.scaled(by: -1)) }
    guard !lines.isEmpty else { return nil }

    // The card has a margin, in which the neighbouring words must not show.
    let text = textNode(withoutColors: withoutColors)
    let picture = RenderNode.group(lines.map { text?.clipped(to: $0) })
    let view = NodeView(size: scroller.bounds.size) { picture }

    let parameters = UIDragPreviewParameters(textLineRects: lines.map(NSValue.init(cgRect:)))
    if !withoutColors { parameters.backgroundColor = backdrop }
    let middle = (parameters.visiblePath?.bounds ?? view.bounds).center.offset(by: corner)
    return UITargetedDragPreview(
      view: view, parameters: parameters, target: UIDragPreviewTarget(container: scroller, center: middle))
  }

  /// The colour against which the text is meant to be read.
  private var backdrop: UIColor? {
    scroller.ancestry.compactMap(\.backgroundColor).first { $0.cgColor.alpha == 1 }
  }
}
