import SampleKit

/// A pile of photos that gives a drag one item for each.
final class PhotoStackView: UIView, UIDragInteractionDelegate {
  /// From the top of the pile down.
  private let photos: [UIImageView]

  init(numbers: [Int]) {
    photos = numbers.map { UIImageView(photo: Artwork.landscape($0)) }
    super.init(frame: .zero)
    for (index, photo) in photos.enumerated().reversed() {
      photo.tag = numbers[index] + 1
      photo.layer.cornerRadius = 6
      photo.layer.borderWidth = 2
      photo.layer.borderColor = UIColor.white.cgColor
      photo.transform = CGAffineTransform(rotationAngle: [0, 0.13, -0.11][index % 3])
      addSubview(photo)
    }
    accessibilityLabel = "Pile of photos \(numbers.map { String($0 + 1) }.joined(separator: ", "))"
    addInteraction(UIDragInteraction(delegate: self))
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    let height = min(bounds.height * 0.76, bounds.width * 0.5)
    for photo in photos {
      photo.bounds.size = CGSize(width: height * 1.5, height: height)
      photo.center = bounds.middle
    }
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    photos.compactMap(item)
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  )
    -> [UIDragItem]
  {
    // Nothing removes duplicates for us.
    photos.filter { photo in !session.items.contains { $0.localObject as? UIView === photo } }.compactMap(
      item)
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
  )
    -> UITargetedDragPreview?
  {
    (item.localObject as? UIView).map { UITargetedDragPreview(view: $0) }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    alpha = 0.3
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    alpha = 1
    report("stack drag ended with \(operation)")
  }

  private func item(for photo: UIImageView) -> UIDragItem? {
    guard let image = photo.image else { return nil }
    let item = UIDragItem(itemProvider: NSItemProvider(object: image))
    item.itemProvider.suggestedName = "Photo \(photo.tag)"
    item.localObject = photo
    return item
  }
}
