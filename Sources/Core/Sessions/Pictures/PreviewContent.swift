import DragKitGeometry
import DragKitViews
import Foundation

/// What a card shows: a view cut to an outline, over a background.
@MainActor
struct PreviewContent {
  let view: UIView
  let parameters: UIDragPreviewParameters
  /// The area that is shown, in the view's coordinates.
  private(set) var extent: CGRect
  private var outline: CGPath
  private var shadow: Shadow

  init(_ view: UIView, _ parameters: UIDragPreviewParameters) {
    self.view = view
    self.parameters = parameters
    outline = parameters.outline(of: view)
    extent = outline.boundingBoxOfPath
    shadow = .of(parameters.shadowOutline ?? outline)
  }

  init(_ preview: UITargetedPreview) { self.init(preview.view, preview.settings) }

  var size: CGSize { extent.size }

  /// Returns the content as it looks now, which later changes to the view do not reach.
  func frozen(traits: UITraitCollection) -> PreviewContent {
    let fixed = parameters.duplicate()
    fixed.outline = outline
    return PreviewContent(SnapshotView(of: view, traits: traits), fixed)
  }

  /// Returns the content with only an area of it showing. Its previews still show the whole.
  func cropped(to area: CGRect) -> PreviewContent {
    var content = self
    content.outline = CGPath(roundedRect: area, radius: outline.roundedRect?.radius ?? 0)
    content.extent = area
    content.shadow = .of(content.outline)
    return content
  }

  /// Returns the area that a card with this content covers at a placement.
  func frame(in placement: Placement) -> CGRect {
    CGRect(center: .zero, size: size).applying(placement.transform)
  }

  func preview(at target: UIPreviewTarget) -> UITargetedDragPreview {
    UITargetedDragPreview(view: view, parameters: parameters, target: target)
  }

  /// Draws the content. Where a shadow cannot be cast, or seen for the dark, a hairline sets it off.
  func render(_ placement: Placement, in pass: inout RenderPass, isOutlined: Bool = false) -> RenderNode? {
    guard placement.opacity > 0 else { return nil }
    let isInTheDark = pass.traits.userInterfaceStyle == .dark
    let width = 2 / max(hypot(placement.transform.a, placement.transform.b), 0.01)
    let edge = isOutlined ? 1 : isInTheDark ? placement.elevation : 0
    let body = RenderNode.group([
      renderBody(in: &pass), edge > 0 ? hairline(width: width)?.faded(to: edge) : nil,
    ])
    return RenderNode.group([
      placement.elevation > 0 ? shadow.node?.faded(to: placement.elevation) : nil,
      body?.clipped(to: outline),
    ])?
    .faded(to: placement.opacity)?.transformed(
      by: placement.transform.translatedBy(x: -extent.midX, y: -extent.midY))
  }

  /// Draws the view over its background, in the view's coordinates.
  func renderBody(in pass: inout RenderPass) -> RenderNode? {
    view.layoutIfNeeded()
    return .group([
      .fill(extent, with: pass.resolve(parameters.backgroundColor.cgColor)), view.layer.renderBody(in: &pass),
    ])
  }

  private func hairline(width: CGFloat) -> RenderNode? {
    .drawing(in: extent) { context in
      context.setStrokeColor(CGColor(gray: 0.5, alpha: 0.6))
      context.setLineWidth(width)
      context.addPath(outline)
      context.strokePath()
    }
  }
}

/// A card's shadow, blurred once into pixels. GSK would blur it at every frame, and tears one that is rotated.
@MainActor
private final class Shadow {
  /// The cards of one drag are mostly of one shape.
  private static weak var latest: Shadow?

  private let outline: CGPath

  private init(_ outline: CGPath) { self.outline = outline }

  static func of(_ outline: CGPath) -> Shadow {
    if let latest, let known = latest.outline.roundedRect, let wanted = outline.roundedRect, known == wanted {
      return latest
    }
    let shadow = Shadow(outline)
    latest = shadow
    return shadow
  }

  lazy var node: RenderNode? = {
    // A large card is seen shrunk, so its shadow is made that much wider, and that much coarser.
    let scale = max(min(1, outline.boundingBoxOfPath.size.scale(toFit: StackLayout.sizeLimit)), 0.3)
    let blurred = RenderNode.shadow(
      of: outline, color: RGBA(0, 0, 0, 0.3), offset: CGSize(width: 0, height: 5 / scale), blur: 16 / scale)
    guard let area = blurred?.bounds.integral,
      let pixels = blurred?.image(of: area, scale: min(1, 1024 / max(area.width, area.height)))
    else { return nil }
    return .image(pixels, in: area)
  }()
}
