/// What a card shows: a view cut to an outline, over a background.
@MainActor
struct Face {
  let view: UIView
  let parameters: UIDragPreviewParameters
  private let outline: CGPath
  private let extent: CGRect

  init(_ view: UIView, _ parameters: UIDragPreviewParameters) {
    (self.view, self.parameters, outline) = (view, parameters, parameters.outline(of: view))
    extent = outline.boundingBoxOfPath
  }

  init(_ preview: UITargetedPreview) { self.init(preview.view, preview.settings) }

  var size: CGSize { extent.size }

  /// Returns the face as it looks now, which later changes to the view do not reach.
  func frozen(traits: UITraitCollection) -> Face {
    let fixed = parameters.duplicate()
    fixed.outline = outline
    return Face(SnapshotView(of: view, traits: traits), fixed)
  }

  /// Returns the area that the face covers in a pose.
  func frame(in pose: Pose) -> CGRect { CGRect(center: .zero, size: size).applying(pose.transform) }

  func preview(at target: UIPreviewTarget) -> UITargetedDragPreview {
    UITargetedDragPreview(view: view, parameters: parameters, target: target)
  }

  func render(_ pose: Pose, in pass: inout RenderPass) -> RenderNode? {
    view.layoutIfNeeded()
    let contents = RenderNode.group([
      .fill(extent, with: pass.resolve(parameters.backgroundColor.cgColor)), view.layer.renderBody(in: &pass),
    ])
    // The shadow is undone by the pose's scale, so that a shrunken card seems no lower.
    let scale = max(hypot(pose.transform.a, pose.transform.b), 0.25)
    let shadow = RenderNode.shadow(
      of: parameters.shadowOutline ?? outline, color: RGBA(0, 0, 0, 0.3 * pose.elevation),
      offset: CGSize(width: 0, height: (5 / scale).rounded()), blur: (16 / scale).rounded())
    return RenderNode.group([shadow, contents?.clipped(to: outline)])?.faded(to: pose.opacity)?
      .transformed(by: pose.transform.translatedBy(x: -extent.midX, y: -extent.midY))
  }
}
