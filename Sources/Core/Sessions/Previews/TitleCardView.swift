import DragKitItems
import DragKitViews
import Foundation

/// A small card with a title and a line under it, for an item that has no picture of its own.
final class TitleCardView: UIView {
  private static let margin = CGSize(width: 14, height: 10)
  private static let textWidthLimit: CGFloat = 240

  init(title: String, detail: String?) {
    var lines = [CaptionView(title, font: .scalingSystemFont(ofSize: 14, weight: .semibold))]
    if let detail {
      lines.append(CaptionView(detail, font: .scalingSystemFont(ofSize: 12), color: .secondaryLabel))
    }
    let width = min(lines.map(\.frame.width).max() ?? 0, DesktopFont.scaled(Self.textWidthLimit))
    var bottom = Self.margin.height
    for line in lines {
      line.frame = CGRect(x: Self.margin.width, y: bottom, width: width, height: line.frame.height)
      bottom = line.frame.maxY
    }
    super.init(
      frame: CGRect(x: 0, y: 0, width: width + 2 * Self.margin.width, height: bottom + Self.margin.height))
    backgroundColor = .tertiarySystemBackground
    layer.cornerRadius = 10
    lines.forEach(addSubview)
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
