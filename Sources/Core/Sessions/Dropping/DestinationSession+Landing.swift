import DragKitGeometry
import DragKitItems
import DragKitViews
import Foundation

extension DestinationSession {
  /// Lands each visible item where the destination says.
  func animateLanding(
    on target: UIDropInteraction, at position: WindowPosition, snapshots: (UIDragItem) -> PreviewSnapshot?,
    then finish: @escaping () -> Void
  ) {
    let landing = Landing(duration: 0.3, machine: machine)
    var landed: [UIDragItem] = []
    for item in shownItems {
      guard var snapshot = snapshots(item) else { continue }
      snapshot.placement = snapshot.placement.offset(by: position.point)
      var preview = snapshot.content.preview(
        at: Self.target(at: snapshot.placement, in: target.view ?? position.window))
      preview = land(item, from: snapshot, offering: preview, isFirstOffer: true) ?? preview
      landed.append(item)
      item.shared.onDropPreviewUpdate = { [self] in
        machine.handle {
          guard item.shared.onDropPreviewUpdate != nil else { return }
          preview = land(item, from: snapshot, offering: preview, isFirstOffer: false) ?? preview
        }
      }
    }
    for item in target.hearsOfEachItem ? items : shownItems {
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
      _ item: UIDragItem, from snapshot: PreviewSnapshot, offering offer: UITargetedDragPreview,
      isFirstOffer: Bool
    )
      -> UITargetedDragPreview?
    {
      let answer = machine.call(.previewForDropping, target) {
        $0.dropInteraction(target, previewForDropping: item, withDefault: offer)
      }
      if answer === offer, !isFirstOffer { return answer }
      let overlay = landing.overlay(of: item, from: snapshot, over: position.window)
      let animation = isFirstOffer ? landing.animator.animation : landing.remainder()
      if let answer, answer !== offer, answer.target.container.window === position.window {
        overlay.land(as: answer, with: animation)
      } else {
        overlay.vanish(scale: answer == nil ? 0.4 : 1, with: animation)
      }
      return answer
    }
  }

  /// Returns the cards of a drag from another program: its thumbnails, and plain cards for the rest.
  func incomingSnapshots(from thumbnails: [Thumbnail]) -> (UIDragItem) -> PreviewSnapshot? {
    var snapshots: [ObjectIdentifier: PreviewSnapshot] = [:]
    for (index, item) in shownItems.prefix(Landing.previewLimit).enumerated() {
      let thumbnail = thumbnails.first { $0.itemIndex == index }
      let center = (thumbnail ?? thumbnails.first)?.frame.center ?? .zero
      // A plain card was never on screen, so it appears only if the destination sends it somewhere.
      var placement = Placement(transform: CGAffineTransform(translation: center), opacity: 0, elevation: 1)
      let content: PreviewContent
      if let thumbnail, let image = UIImage(data: thumbnail.png) {
        let view = UIImageView(image: image)
        let parameters = UIDragPreviewParameters()
        view.frame.size = thumbnail.frame.size
        parameters.backgroundColor = .clear
        placement.opacity = 1
        content = PreviewContent(view, parameters)
      } else {
        content = PreviewContent(TitleCardView(describing: item.itemProvider), UIDragPreviewParameters())
      }
      snapshots[item.identity] = PreviewSnapshot(content: content, placement: placement)
    }
    return { snapshots[$0.identity] }
  }

  /// Returns the target that holds a card exactly in a placement.
  private static func target(at placement: Placement, in view: UIView) -> UIDragPreviewTarget {
    var transform = placement.transform.concatenating(view.transformToWindow.inverted())
    let center = CGPoint(x: transform.tx, y: transform.ty)
    transform.tx = 0
    transform.ty = 0
    return UIDragPreviewTarget(container: view, center: center, transform: transform)
  }
}
