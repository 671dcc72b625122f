import SampleKit

/// One place in the grid: a ring while its picture loads, and then the picture, which can be dragged.
///
/// A click on the ring cancels the load.
final class PhotoCell: UIView, UIDragInteractionDelegate {
  private let picture = UIImageView(photo: nil)
  private var ring: ProgressRing?

  init(loading provider: NSItemProvider, onFailure: @escaping @MainActor (PhotoCell, any Error) -> Void) {
    super.init(frame: .zero)
    backgroundColor = .systemGray5
    layer.cornerRadius = 10
    let name = provider.suggestedName ?? "a picture"
    let progress = provider.loadObject(ofClass: UIImage.self) { object, error in
      let image = object as? UIImage
      DispatchQueue.main.async {
        if let error { onFailure(self, error) } else if let image { self.show(image, named: name) }
      }
    }
    accessibilityLabel = name
    ring = ProgressRing(following: progress)
    [picture, ring].compactMap(\.self).forEach(addSubview)
    addInteraction(UIDragInteraction(delegate: self))
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    picture.frame = bounds
    ring?.center = bounds.middle
  }

  private func show(_ image: UIImage, named name: String) {
    ring.take()?.removeFromSuperview()
    picture.image = image
    picture.alpha = 0
    UIView.animate(withDuration: 0.15) { picture.alpha = 1 }
    report("loaded \(name) at \(image.size.label)")
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let image = picture.image else { return [] }
    let item = UIDragItem(itemProvider: NSItemProvider(object: image))
    item.localObject = self
    return [item]
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  )
    -> [UIDragItem]
  {
    session.items.contains { $0.localObject as? UIView === self }
      ? [] : dragInteraction(interaction, itemsForBeginning: session)
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    alpha = 0.3
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    alpha = 1
  }
}
