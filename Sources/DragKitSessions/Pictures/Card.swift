/// An item's picture, on its way from one pose to another.
@MainActor
final class Card {
  /// A face in a pose: a card at one moment.
  struct Look {
    var face: Face
    var pose: Pose

    @MainActor var frame: CGRect { face.frame(in: pose) }
  }

  private(set) var face: Face
  /// The face that this one is replacing, which fades as the card moves.
  private var oldFace: Face?
  private var start: Pose
  /// A closure, so that the card follows a target that scrolls.
  private var destination: () -> Pose
  private var animation: Animation?

  init(_ look: Look) { (face, start, destination) = (look.face, look.pose, { look.pose }) }

  var look: Look { Look(face: face, pose: pose) }

  var pose: Pose { start.blended(with: destination(), by: progress) }

  /// The card as it will be when it comes to rest.
  var finalLook: Look { Look(face: face, pose: destination()) }

  private var progress: CGFloat { animation?.progress ?? 1 }

  /// Moves from the present pose in step with an animation, turning into `newFace` on the way.
  func move(with animation: Animation, becoming newFace: Face? = nil, to destination: @escaping () -> Pose) {
    start = pose
    oldFace = nil
    if let newFace, newFace.view !== face.view {
      start.transform = Self.stretch(newFace, over: face).concatenating(start.transform)
      (oldFace, face) = (face, newFace)
    }
    (self.animation, self.destination) = (animation, destination)
  }

  /// Draws the card. Where nothing behind it can show through, it is drawn solid and with no shadow.
  func render(in pass: inout RenderPass, canBlend: Bool = true) -> RenderNode? {
    var pose = pose
    if !canBlend { (pose.opacity, pose.elevation) = (pose.opacity.rounded(), 0) }
    let isMoving = animation?.isFinished == false
    if isMoving { pass.isAnimating = true }
    let card = face.render(pose, in: &pass, isOutlined: !canBlend)
    guard isMoving, let oldFace else { return card }
    let fading = Pose(
      transform: Self.stretch(oldFace, over: face).concatenating(pose.transform),
      opacity: pose.opacity * (1 - progress))
    return .group([card, oldFace.render(fading, in: &pass)])
  }

  private static func stretch(_ face: Face, over other: Face) -> CGAffineTransform {
    CGAffineTransform(
      scaleX: other.size.width / max(face.size.width, 1), y: other.size.height / max(face.size.height, 1))
  }
}
