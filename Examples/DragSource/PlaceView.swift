import SampleKit

/// A picture that is also a place. It lifts as the picture, and turns into a platter once it moves.
final class PlaceView: UIImageView, UIDragInteractionDelegate {
  private let name = "Lake Bled"
  private let coordinates = (latitude: 46.3636, longitude: 14.0938)

  convenience init() {
    self.init(photo: Artwork.landscape(1))
    accessibilityLabel = name
    addInteraction(UIDragInteraction(delegate: self))
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    guard let image, let url = NSURL(string: "geo:\(coordinates.latitude),\(coordinates.longitude)") else {
      return []
    }
    let provider = NSItemProvider(object: image)
    provider.registerObject(url, visibility: .all)
    provider.suggestedName = name
    return [UIDragItem(itemProvider: provider)]
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    session.items.first?.previewProvider = { [platter = makePlatter()] in
      let parameters = UIDragPreviewParameters()
      parameters.visiblePath = UIBezierPath(
        roundedRect: platter.bounds.insetBy(dx: -10, dy: -10), cornerRadius: 20)
      parameters.backgroundColor = .tertiarySystemBackground
      return UIDragPreview(view: platter, parameters: parameters)
    }
  }

  private func makePlatter() -> UIView {
    let platter = UIView(frame: CGRect(x: 0, y: 0, width: 210, height: 56))
    let thumbnail = UIImageView(photo: image)
    let title = UILabel(name, size: 16, weight: .semibold)
    let detail = UILabel(
      String(format: "%.2f° N, %.2f° E", coordinates.latitude, coordinates.longitude), size: 13,
      color: .secondaryLabel)
    thumbnail.frame = CGRect(x: 0, y: 0, width: 56, height: 56)
    title.frame = CGRect(x: 68, y: 6, width: 142, height: 24)
    detail.frame = CGRect(x: 68, y: 30, width: 142, height: 20)
    [thumbnail, title, detail].forEach(platter.addSubview)
    return platter
  }
}
