import SampleKit

/// A board of pictures. One dropped from outside is pinned at the pointer; a pinned one is moved
/// when it is dragged about the board, and copied when it is dragged out.
final class BoardController: UIViewController {
  private static let longestSide: CGFloat = 300

  private let hint = HintView(
    "Drop pictures here",
    advice:
      "Drag or paste them from a file manager, a browser or ImageWell. Then move them about, or drag them out again."
  )
  /// Where the middle of the dragged picture is, from the pointer.
  private var grip = CGSize.zero

  override func viewDidLoad() {
    title = "Pinboard"
    view.backgroundColor = .systemGroupedBackground
    hint.frame = view.bounds
    view.addSubview(hint)
    view.addInteraction(UIDropInteraction(delegate: self))
    view.pasteConfiguration = UIPasteConfiguration(forAccepting: UIImage.self)
  }

  override func paste(itemProviders: [NSItemProvider]) { pin(itemProviders, at: view.bounds.middle) }

  /// Loads each picture by itself, so that one which fails spoils no other.
  private func pin(_ providers: [NSItemProvider], at point: CGPoint) {
    for (index, provider) in providers.filter({ $0.canLoadObject(ofClass: UIImage.self) }).enumerated() {
      let shift = CGFloat(index % 8) * 28
      Task {
        do {
          pin(
            try await provider.loadObject(ofClass: UIImage.self),
            at: CGPoint(x: point.x + shift, y: point.y + shift))
        } catch {
          view.showNotice(of: error)
        }
      }
    }
  }

  private func pin(_ image: UIImage, at point: CGPoint) {
    let scale = min(1, Self.longestSide / max(image.size.width, image.size.height))
    let picture = UIImageView(photo: image)
    picture.frame.size = CGSize(
      width: (image.size.width * scale).rounded(.up), height: (image.size.height * scale).rounded(.up))
    picture.center = point
    picture.addInteraction(UIDragInteraction(delegate: self))
    view.addSubview(picture)
    hint.isHidden = true
    report("pinned \(image.size.label) as \(picture.frame.size.label)")

    picture.alpha = 0
    picture.transform = CGAffineTransform(scaleX: 0.9, y: 0.9)
    UIView.animate(withDuration: 0.2, options: .curveEaseOut) {
      picture.alpha = 1
      picture.transform = .identity
    }
  }
}

extension BoardController: UIDragInteractionDelegate {
  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let picture = interaction.view as? UIImageView, let image = picture.image else { return [] }
    let pointer = session.location(in: view)
    grip = CGSize(width: picture.center.x - pointer.x, height: picture.center.y - pointer.y)
    let item = UIDragItem(itemProvider: NSItemProvider(object: image))
    item.localObject = picture
    return [item]
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, prefersFullSizePreviewsFor session: any UIDragSession
  ) -> Bool { true }

  func dragInteraction(
    _ interaction: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating,
    session: any UIDragSession
  ) {
    animator.addAnimations { interaction.view?.alpha = 0.35 }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    interaction.view?.alpha = 1
    report("drag ended with \(operation)")
  }
}

extension BoardController: UIDropInteractionDelegate {
  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: UIImage.self)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    UIDropProposal(operation: session.allowsMoveOperation ? .move : .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let point = session.location(in: view)
    guard let picture = session.items.first?.localObject as? UIView else {
      return pin(session.items.map(\.itemProvider), at: point)
    }
    // The picture waits, unseen, where its preview is about to land.
    picture.alpha = 0
    picture.center = CGPoint(x: point.x + grip.width, y: point.y + grip.height)
    view.bringSubviewToFront(picture)
  }

  func dropInteraction(
    _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    (item.localObject as? UIView).map { UITargetedDragPreview(view: $0) } ?? defaultPreview
  }
}
