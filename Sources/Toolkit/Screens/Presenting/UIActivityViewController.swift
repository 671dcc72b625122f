import DragKitControls
import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Hands things to other programs. A desktop has no services to share with, so they are dragged out or copied.
open class UIActivityViewController: UIViewController {
  private let providers: [NSItemProvider]
  private let picture: UIImage?

  /// Creates a popover for texts, URLs, images, and other objects that a provider can write.
  public init(activityItems: [Any], applicationActivities: [Never]?) {
    providers = activityItems.compactMap(Self.provider)
    picture = activityItems.lazy.compactMap { $0 as? UIImage }.first ?? UIImage(systemName: "doc")
    super.init(nibName: nil, bundle: nil)
    modalPresentationStyle = .popover
    preferredContentSize = CGSize(width: 240, height: 220)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() {
    let source = UIImageView(image: picture)
    source.contentMode = .scaleAspectFit
    source.frame = CGRect(x: 16, y: 16, width: 208, height: 124)
    source.accessibilityLabel = "What is shared"
    source.isUserInteractionEnabled = true
    source.addInteraction(UIDragInteraction(delegate: self))

    let hint = UILabel(frame: CGRect(x: 8, y: 146, width: 224, height: 22))
    hint.text = "Drag this to another program"
    hint.font = .scalingSystemFont(ofSize: 13)
    hint.textAlignment = .center

    let copy = UIButton(primaryAction: UIAction(title: "Copy") { [weak self] _ in self?.copyItems() })
    copy.frame = CGRect(x: 16, y: 174, width: 208, height: 34)

    view = UIView(frame: CGRect(origin: .zero, size: preferredContentSize))
    for part in [source, hint, copy] { view.addSubview(part) }
  }

  private func copyItems() {
    UIPasteboard.general.itemProviders = providers
    dismiss(animated: true)
  }

  private static func provider(for item: Any) -> NSItemProvider? {
    switch item {
    case let text as String: return NSItemProvider(object: NSString(string: text))
    case let url as URL: return NSItemProvider(object: url as NSURL)
    case let object as any NSItemProviderWriting: return NSItemProvider(object: object)
    default:
      warn("a \(type(of: item)) cannot be shared, since it is no NSItemProviderWriting")
      return nil
    }
  }
}

extension UIActivityViewController: UIDragInteractionDelegate {
  public func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    providers.map(UIDragItem.init)
  }
}
