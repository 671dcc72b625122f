import SampleKit

/// One picture, which can be dragged out or replaced.
///
/// The whole window watches a drag, so that the well can show a border before the pointer reaches it,
/// but only a drop on the well itself is taken.
final class WellController: UIViewController {
  private let well = UIImageView(photo: Artwork.landscape(0))
  private let outline = UIView()
  private let heading = UILabel("Drag this picture out", size: 17, weight: .semibold, alignment: .center)
  private let advice = UILabel(
    "or drop one picture on it to replace it.", size: 14, color: .secondaryLabel, alignment: .center)

  override func viewDidLoad() {
    title = "ImageWell"
    view.backgroundColor = .systemGroupedBackground
    outline.layer.cornerRadius = 17
    outline.layer.borderWidth = 3
    outline.layer.borderColor = nil
    [outline, well, heading, advice].forEach(view.addSubview)
    well.accessibilityLabel = "The picture in the well"
    well.addInteraction(UIDragInteraction(delegate: self))
    view.addInteraction(UIDropInteraction(delegate: self))
  }

  override func viewDidLayoutSubviews() {
    well.frame = view.bounds.inset(by: UIEdgeInsets(top: 40, left: 40, bottom: 110, right: 40))
    outline.frame = well.frame.insetBy(dx: -7, dy: -7)
    heading.frame = CGRect(x: 16, y: well.frame.maxY + 28, width: view.bounds.width - 32, height: 24)
    advice.frame = heading.frame.offsetBy(dx: 0, dy: 24)
  }

  private func showBorder(_ color: UIColor?) {
    UIView.animate(withDuration: 0.15) { outline.layer.borderColor = color?.cgColor }
  }
}

extension WellController: UIDragInteractionDelegate {
  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    well.image.map { [UIDragItem(itemProvider: NSItemProvider(object: $0))] } ?? []
  }
}

extension WellController: UIDropInteractionDelegate {
  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    session.localDragSession == nil && session.items.count == 1
      && session.canLoadObjects(ofClass: UIImage.self)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    let isOverWell = well.frame.contains(session.location(in: view))
    showBorder(isOverWell ? .systemBlue : .systemGray3)
    return UIDropProposal(operation: isOverWell ? .copy : .cancel)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let provider = session.items[0].itemProvider
    Task {
      do {
        let image = try await provider.loadObject(ofClass: UIImage.self)
        well.image = image
        report("showing \(image.size.label)")
      } catch {
        view.showNotice(of: error)
      }
    }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    showBorder(nil)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    showBorder(nil)
  }
}
