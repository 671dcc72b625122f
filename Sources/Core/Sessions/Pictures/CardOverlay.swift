import DragKitViews
import Foundation

/// A card shown over one window: held above its place, or on its way to one.
final class CardOverlay: WindowOverlay {
  private static let shadowReach: CGFloat = 24

  let card: PreviewCard
  private(set) weak var window: UIWindow?
  /// A view whose clipping the card shares, so that a held card scrolls out of sight with its view.
  weak var clipper: UIView?

  init(_ snapshot: PreviewSnapshot, over window: UIWindow) {
    card = PreviewCard(snapshot)
    self.window = window
    // Earlier items lie on top of later ones.
    window.overlays.insert(self, at: 0)
  }

  /// Moves the card to a preview's target, where it shows that preview's view as it changes.
  func land(as preview: UITargetedDragPreview, with animation: Animation) {
    card.move(with: animation, becoming: PreviewContent(preview)) {
      Placement(transform: preview.target.transformToWindow)
    }
    window?.setNeedsFrame()
  }

  /// Fades the card where it is.
  func vanish(scale: CGFloat, with animation: Animation) {
    let end = card.placement.vanished(scale: scale)
    card.move(with: animation) { end }
    window?.setNeedsFrame()
  }

  func remove() { window?.overlays.removeAll { $0 === self } }

  func render(in pass: inout RenderPass) -> RenderNode? {
    let node = card.render(in: &pass)
    guard let area = clipper?.unclippedAreaOfWindow else { return node }
    let areaWithShadow = area.insetBy(dx: -Self.shadowReach, dy: -Self.shadowReach)
    return areaWithShadow.contains(card.snapshot.frame) ? node : node?.clipped(to: area)
  }
}
