/// A small card with a title and a line under it, for an item that has no picture of its own.
final class TitleCardView: UIView {
  private static let margin = CGSize(width: 14, height: 10)
  private static let textWidthLimit: CGFloat = 240

  init(title: String, detail: String?) {
    let heading = UILabel()
    let note = UILabel()
    heading.text = title
    heading.font = .scalingSystemFont(ofSize: 14, weight: .semibold)
    note.text = detail
    note.font = .scalingSystemFont(ofSize: 12)
    note.textColor = .secondaryLabel
    let lines = UIStackView(arrangedSubviews: [heading, note])
    lines.axis = .vertical
    lines.frame.size = lines.intrinsicContentSize
    lines.frame.size.width = min(lines.frame.width, DesktopFont.scaled(Self.textWidthLimit))
    lines.frame.origin = CGPoint(x: Self.margin.width, y: Self.margin.height)
    super.init(frame: lines.frame.insetBy(dx: -Self.margin.width, dy: -Self.margin.height))
    backgroundColor = .tertiarySystemBackground
    layer.cornerRadius = 10
    addSubview(lines)
  }

  convenience init(link url: URL, title: String?) {
    self.init(title: title ?? url.host() ?? url.lastPathComponent, detail: url.absoluteString)
  }

  convenience init(describing provider: NSItemProvider) {
    let kind = provider.registeredContentTypes.lazy.compactMap(\.localizedDescription).first
    self.init(
      title: provider.suggestedName ?? kind ?? "Item", detail: provider.suggestedName == nil ? nil : kind)
  }

  required init?(coder: NSCoder) { nil }
}
