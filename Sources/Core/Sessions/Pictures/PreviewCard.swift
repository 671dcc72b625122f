import DragKitGeometry
import DragKitViews
import Foundation

/// A card at one moment: what it shows, and where.
struct PreviewSnapshot {
  var content: PreviewContent
  var placement: Placement

  @MainActor var frame: CGRect { content.frame(in: placement) }
}

/// An item's picture, on its way from one placement to another.
@MainActor
final class PreviewCard {
  private(set) var content: PreviewContent
  /// What the card showed before, which fades as the card moves.
  private var oldContent: PreviewContent?
  private var start: Placement
  /// A closure, so that the card follows a target that scrolls.
  private var destination: () -> Placement
  private var animation: Animation?

  init(_ snapshot: PreviewSnapshot) {
    content = snapshot.content
    start = snapshot.placement
    destination = { snapshot.placement }
  }

  var snapshot: PreviewSnapshot { PreviewSnapshot(content: content, placement: placement) }

  var placement: Placement { start.blended(with: destination(), by: progress) }

  /// The card as it will be when it comes to rest.
  var finalSnapshot: PreviewSnapshot { PreviewSnapshot(content: content, placement: destination()) }

  private var progress: CGFloat { animation?.progress ?? 1 }

  /// Moves from the present placement in step with an animation, turning into `newContent` on the way.
  func move(
    with animation: Animation, becoming newContent: PreviewContent? = nil,
    to destination: @escaping () -> Placement
  ) {
    start = placement
    oldContent = nil
    if let newContent, newContent.view !== content.view || newContent.extent != content.extent {
      start.transform = Self.stretch(newContent, over: content).concatenating(start.transform)
      oldContent = content
      content = newContent
    }
    self.animation = animation
    self.destination = destination
  }

  /// Draws the card. Where nothing behind it can show through, it is drawn solid and with no shadow.
  func render(in pass: inout RenderPass, canBlend: Bool = true) -> RenderNode? {
    var placement = placement
    if !canBlend {
      placement.opacity = placement.opacity.rounded()
      placement.elevation = 0
    }
    let isMoving = animation?.isFinished == false
    if isMoving { pass.isAnimating = true }
    let card = content.render(placement, in: &pass, isOutlined: !canBlend)
    guard isMoving, let oldContent else { return card }
    let fading = Placement(
      transform: Self.stretch(oldContent, over: content).concatenating(placement.transform),
      opacity: placement.opacity * (1 - progress))
    return .group([card, oldContent.render(fading, in: &pass)])
  }

  /// Returns the scaling that gives `content` the size of `other`.
  private static func stretch(_ content: PreviewContent, over other: PreviewContent) -> CGAffineTransform {
    CGAffineTransform(
      scaleX: other.size.width / max(content.size.width, 1),
      y: other.size.height / max(content.size.height, 1))
  }
}
