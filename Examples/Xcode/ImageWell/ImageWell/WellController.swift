import UIKit
import os.log

/// One picture, which can be dragged out or replaced, and its caption.
class WellController: UIViewController {
  @IBOutlet private weak var well: UIImageView!
  @IBOutlet private weak var caption: UILabel!

  override func viewDidLoad() {
    super.viewDidLoad()
    well.addInteraction(UIDragInteraction(delegate: self))
    well.addInteraction(UIDropInteraction(delegate: self))
    well.addInteraction(UIContextMenuInteraction(delegate: self))
    navigationItem.leftBarButtonItem = UIBarButtonItem(
      title: "Reset", style: .plain, target: self, action: #selector(reset))
    reset()
  }

  @objc private func reset() {
    let file = Bundle.main.url(forResource: "Caption", withExtension: "txt")
    let text = file.flatMap { try? String(contentsOf: $0, encoding: .utf8) }
    show(caption: text?.trimmingCharacters(in: .newlines))
    show(UIImage(named: "Hills"))
  }

  /// Is called by the bar's item, and by a double click on the caption.
  @IBAction private func editCaption(_ sender: Any) {
    let alert = UIAlertController(
      title: "Caption", message: "What does the picture show?", preferredStyle: .alert)
    alert.addTextField { $0.placeholder = "Hills" }
    let field = alert.textFields?.first
    alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
    alert.addAction(UIAlertAction(title: "Save", style: .default) { _ in self.show(caption: field?.text) })
    present(alert, animated: true)
  }

  private func show(caption text: String?) {
    caption.text = text
    os_log("caption: %@", text ?? "")
  }

  private func show(_ image: UIImage?) {
    well.image = image
    os_log("showing %d×%d", Int(image?.size.width ?? 0), Int(image?.size.height ?? 0))
  }
}

extension WellController: UIDragInteractionDelegate {
  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession)
    -> [UIDragItem]
  {
    return well.image.map { [UIDragItem(itemProvider: NSItemProvider(object: $0))] } ?? []
  }
}

extension WellController: UIDropInteractionDelegate {
  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
    return session.localDragSession == nil && session.canLoadObjects(ofClass: UIImage.self)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession)
    -> UIDropProposal
  {
    return UIDropProposal(operation: .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
    session.loadObjects(ofClass: UIImage.self) { images in
      if let image = images.first as? UIImage { self.show(image) }
    }
  }
}

extension WellController: UIContextMenuInteractionDelegate {
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  )
    -> UIContextMenuConfiguration?
  {
    let copy = UIAction(title: "Copy", image: UIImage(systemName: "doc.on.doc")) { _ in
      UIPasteboard.general.image = self.well.image
    }
    let clear = UIAction(title: "Clear", image: UIImage(systemName: "trash"), attributes: .destructive) { _ in
      self.show(nil)
    }
    return UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in
      UIMenu(children: [copy, clear])
    }
  }
}
