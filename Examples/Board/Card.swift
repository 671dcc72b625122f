import SampleKit

struct Card: Identifiable {
  let id = UUID()
  var title: String
  var picture: UIImage?

  /// Makes a card of a dropped picture or text.
  static func load(from provider: NSItemProvider) async throws -> Card {
    guard provider.canLoadObject(ofClass: UIImage.self) else {
      return Card(title: try await provider.loadObject(ofClass: String.self))
    }
    return Card(
      title: provider.suggestedName ?? "Picture",
      picture: try await provider.loadObject(ofClass: UIImage.self))
  }

  static func canLoad(from provider: NSItemProvider) -> Bool {
    provider.canLoadObject(ofClass: UIImage.self) || provider.canLoadObject(ofClass: String.self)
  }
}

/// Shows a card, or a turning wheel while one is loading.
final class CardCell: UICollectionViewCell {
  private let picture = UIImageView(photo: nil)
  private let label = UILabel("", size: 14, weight: .medium)
  private let wheel = UIActivityIndicatorView(style: .medium)

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .tertiarySystemBackground
    layer.cornerRadius = 10
    layer.borderWidth = 1
    layer.borderColor = UIColor.separator.cgColor
    label.numberOfLines = 2
    picture.layer.cornerRadius = 6
    picture.backgroundColor = .systemFill
    [picture, label, wheel].forEach(contentView.addSubview)
  }

  required init?(coder: NSCoder) { nil }

  override var isSelected: Bool {
    didSet {
      layer.borderWidth = isSelected ? 2 : 1
      layer.borderColor = (isSelected ? tintColor : .separator).cgColor
    }
  }

  func show(_ card: Card?) {
    picture.image = card?.picture
    label.text = card?.title ?? "Loading…"
    label.textColor = card == nil ? .secondaryLabel : .label
    if card == nil { wheel.startAnimating() } else { wheel.stopAnimating() }
  }

  override func layoutSubviews() {
    picture.frame = CGRect(x: 8, y: 8, width: bounds.height - 16, height: bounds.height - 16)
    wheel.center = picture.center
    label.frame = bounds.inset(by: UIEdgeInsets(top: 4, left: picture.frame.maxX + 12, bottom: 4, right: 8))
  }
}
