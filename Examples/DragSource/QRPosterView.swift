import SampleKit

/// A picture whose QR codes each lift as an item, while the rest of it fades.
final class QRPosterView: UIView, UIDragInteractionDelegate {
  private let picture = UIImageView(photo: makePoster())
  private lazy var codes = picture.image?.cgImage.map(QRScanner.codes) ?? []

  init() {
    super.init(frame: .zero)
    picture.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    picture.frame = bounds
    addSubview(picture)
    accessibilityLabel = "Poster with QR codes"
    addInteraction(UIDragInteraction(delegate: self))
  }

  required init?(coder: NSCoder) { nil }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    codes.map { code in
      let item = UIDragItem(itemProvider: NSItemProvider(object: code.image))
      item.itemProvider.suggestedName = code.text
      item.localObject = code
      return item
    }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
  )
    -> UITargetedDragPreview?
  { preview(of: item) }

  // Unlike the default, this flies back even from outside the window.
  func dragInteraction(
    _ interaction: UIDragInteraction, previewForCancelling item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? { preview(of: item) }

  func dragInteraction(
    _ interaction: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating,
    session: any UIDragSession
  ) {
    animator.addAnimations { self.picture.alpha = 0.25 }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, item: UIDragItem, willAnimateCancelWith animator: any UIDragAnimating
  ) {
    animator.addAnimations { self.picture.alpha = 1 }
  }

  // A drop has no cancel animation to bring the picture back.
  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    UIView.animate(withDuration: 0.2) { picture.alpha = 1 }
    report("code drag ended with \(operation)")
  }

  /// Returns a preview that lies exactly over the item's code.
  private func preview(of item: UIDragItem) -> UITargetedDragPreview? {
    guard let code = item.localObject as? QRScanner.Code, let size = picture.image?.size else { return nil }
    let scale = max(bounds.width / size.width, bounds.height / size.height)
    let view = UIImageView(image: code.image)
    view.frame.size = CGSize(width: code.area.width * scale, height: code.area.height * scale)
    view.layer.cornerRadius = 4
    let center = CGPoint(
      x: bounds.midX + (code.area.midX - size.width / 2) * scale,
      y: bounds.midY + (code.area.midY - size.height / 2) * scale)
    return UITargetedDragPreview(
      view: view, parameters: UIDragPreviewParameters(),
      target: UIDragPreviewTarget(container: self, center: center))
  }

  private static func makePoster() -> UIImage {
    let size = CGSize(width: 600, height: 400)
    let format = UIGraphicsImageRendererFormat()
    format.scale = 1
    return UIGraphicsImageRenderer(size: size, format: format).image { context in
      Artwork.drawLandscape(3, size: size, in: context.cgContext)
      for (text, x, y) in [("North trail", 50, 200), ("Summit hut", 225, 60), ("Lake ferry", 400, 190)] {
        QRCode(text).draw(at: CGPoint(x: x, y: y), moduleSize: 6)
      }
    }
  }
}
