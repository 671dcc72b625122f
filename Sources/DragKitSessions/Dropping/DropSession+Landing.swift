extension DropSession {
  /// Lands each visible item where the destination says.
  func animateLanding(
    on target: UIDropInteraction, at place: Place, looks: (UIDragItem) -> Card.Look?,
    then finish: @escaping () -> Void
  ) {
    let landing = Landing(duration: 0.3, machine: machine)
    var landed: [UIDragItem] = []
    for item in items {
      guard var look = looks(item) else { continue }
      look.pose = look.pose.offset(by: place.point)
      var preview = look.face.preview(at: Self.target(at: look.pose, in: target.view ?? place.window))
      preview = land(item, from: look, offering: preview, isFirstOffer: true) ?? preview
      landed.append(item)
      item.shared.onDropPreviewUpdate = { [self] in
        machine.handle {
          guard item.shared.onDropPreviewUpdate != nil else { return }
          preview = land(item, from: look, offering: preview, isFirstOffer: false) ?? preview
        }
      }
    }
    for item in items {
      machine.call(.willAnimateDrop, target) {
        $0.dropInteraction(target, item: item, willAnimateDropWith: landing.animator)
      }
    }
    landing.animator.animation.onCompletion { [landed] _ in
      for item in landed { item.shared.onDropPreviewUpdate = nil }
    }
    landing.start(onEnd: finish)

    @discardableResult @MainActor
    func land(
      _ item: UIDragItem, from look: Card.Look, offering offer: UITargetedDragPreview, isFirstOffer: Bool
    )
      -> UITargetedDragPreview?
    {
      let answer = machine.call(.previewForDropping, target) {
        $0.dropInteraction(target, previewForDropping: item, withDefault: offer)
      }
      if answer === offer, !isFirstOffer { return answer }
      let flight = landing.flight(of: item, from: look, over: place.window)
      let animation = isFirstOffer ? landing.animator.animation : landing.remainder()
      if let answer, answer !== offer, answer.target.container.window === place.window {
        flight.land(as: answer, with: animation)
      } else {
        flight.vanish(scale: answer == nil ? 0.4 : 1, with: animation)
      }
      return answer
    }
  }

  /// Returns the cards of a drag from another program: its thumbnails, and plain cards for the rest.
  func visitorLooks(from thumbnails: [Thumbnail]) -> (UIDragItem) -> Card.Look? {
    var looks: [ObjectIdentifier: Card.Look] = [:]
    for (index, item) in items.prefix(Landing.previewLimit).enumerated() {
      let thumbnail = thumbnails.first { $0.itemIndex == index }
      let center = (thumbnail ?? thumbnails.first)?.frame.center ?? .zero
      // A plain card was never on screen, so it appears only if the destination sends it somewhere.
      var pose = Pose(transform: CGAffineTransform(translation: center), opacity: 0, elevation: 1)
      let face: Face
      if let thumbnail, let image = UIImage(data: thumbnail.png) {
        let (view, parameters) = (UIImageView(image: image), UIDragPreviewParameters())
        (view.frame.size, parameters.backgroundColor, pose.opacity) = (thumbnail.frame.size, .clear, 1)
        face = Face(view, parameters)
      } else {
        face = Face(Platter(describing: item.itemProvider), UIDragPreviewParameters())
      }
      looks[item.identity] = Card.Look(face: face, pose: pose)
    }
    return { looks[$0.identity] }
  }

  /// Returns the target that holds a card exactly in a pose.
  private static func target(at pose: Pose, in view: UIView) -> UIDragPreviewTarget {
    var transform = pose.transform.concatenating(view.transformToWindow.inverted())
    let center = CGPoint(x: transform.tx, y: transform.ty)
    (transform.tx, transform.ty) = (0, 0)
    return UIDragPreviewTarget(container: view, center: center, transform: transform)
  }
}
