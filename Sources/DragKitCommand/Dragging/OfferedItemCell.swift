import DragKit

/// A thumbnail, or a tile that bears a few letters, beside a name and a line of detail.
final class OfferedItemCell: UITableViewCell {
  private let thumbnail = UIImageView()
  private let letters = UILabel()
  private let name = UILabel()
  private let detail = UILabel()

  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    thumbnail.contentMode = .scaleAspectFill
    thumbnail.clipsToBounds = true
    thumbnail.layer.cornerRadius = 8
    thumbnail.backgroundColor = .systemGray5
    letters.font = .scalingSystemFont(ofSize: 12, weight: .bold)
    letters.textColor = .secondaryLabel
    letters.textAlignment = .center
    name.font = .scalingSystemFont(ofSize: 15, weight: .medium)
    name.lineBreakMode = .byTruncatingMiddle
    detail.font = .scalingSystemFont(ofSize: 12)
    detail.textColor = .secondaryLabel
    [thumbnail, letters, name, detail].forEach(contentView.addSubview)
  }

  required init?(coder: NSCoder) { nil }

  func show(name title: String, detail line: String, tag: String, picture: UIImage?) {
    name.text = title.withoutControlCharacters
    detail.text = line
    thumbnail.image = picture
    letters.text = picture == nil ? tag.uppercased() : nil
    accessibilityLabel = title
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    let scaled = DesktopFont.scaled
    thumbnail.frame = CGRect(x: scaled(10), y: scaled(8), width: scaled(48), height: scaled(48))
    letters.frame = thumbnail.frame
    name.frame = CGRect(x: scaled(70), y: scaled(11), width: bounds.width - scaled(84), height: scaled(22))
    detail.frame = name.frame.offsetBy(dx: 0, dy: scaled(20))
  }
}
