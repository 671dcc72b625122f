import DragKitControls
import DragKitGeometry
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Rich text as it goes between DragKit apps: the JSON of `org.dragkit.rich-text`. See `docs/text.md`.
struct RichTextArchive: Codable {
  private struct Font: Codable {
    let family: String
    let size: Double
    let weight: Double
    let italic: Bool
  }

  private struct Picture: Codable {
    /// The data of `com.apple.uikit.image`.
    let image: Data?
    let bounds: CGRect
  }

  private struct List: Codable {
    let depth: Int
    let marker: String
    let number: Int
  }

  private struct Run: Codable {
    let text: String
    var font: Font?
    /// Red, green, blue and alpha in the light theme, and then in the dark one.
    var color: [Double]?
    var underline: Int?
    var strikethrough: Int?
    var baselineOffset: Double?
    var link: String?
    var alignment: Int?
    var picture: Picture?
    var list: List?
  }

  private static let currentVersion = 1

  private var version = currentVersion
  private let runs: [Run]

  init(_ text: RichText) throws {
    runs = try text.runs.map { try Self.run(text.string(in: $0.range), in: $0.style) }
  }

  init(data: Data) throws {
    self = try JSONDecoder().decode(Self.self, from: data)
    guard version == Self.currentVersion else {
      throw Failure(
        "its rich text is of version \(version), and only version \(Self.currentVersion) can be read here")
    }
  }

  func data() throws -> Data { try JSONEncoder().encode(self) }

  func text() throws -> RichText {
    var pictures = PictureBudget(pixels: TransferLimits.current.imagePixels)
    return RichText(
      joining: try runs.map { RichText($0.text, style: try Self.style(of: $0, within: &pictures)) })
  }

  private static func run(_ text: String, in style: TextStyle) throws -> Run {
    var run = Run(text: text)
    run.font = style.font.map {
      Font(
        family: $0.familyName, size: $0.pointSize.bounded, weight: $0.weight.rawValue.bounded,
        italic: $0.isItalic)
    }
    run.color = style.color.map { color in
      let shades = [UIUserInterfaceStyle.light, .dark].map { color.cgColor.resolved(for: $0).bounded }
      return shades.flatMap { [$0.red, $0.green, $0.blue, $0.alpha] }.map(Double.init)
    }
    run.underline = style.underline.isEmpty ? nil : style.underline.rawValue
    run.strikethrough = style.strikethrough.isEmpty ? nil : style.strikethrough.rawValue
    run.baselineOffset = style.baselineOffset == 0 ? nil : style.baselineOffset.bounded
    run.link = style.link?.absoluteString
    run.alignment = style.alignment?.rawValue
    run.list = style.listItem.map { List(depth: $0.depth, marker: $0.marker.name, number: $0.number) }
    run.picture = try style.attachment.map { attachment in
      let image = attachment.image.flatMap { $0.isLoadable ? $0 : nil }
      return Picture(image: try image?.encoded(as: .uiKitImage), bounds: attachment.bounds)
    }
    return run
  }

  private static func style(of run: Run, within pictures: inout PictureBudget) throws -> TextStyle {
    var style = TextStyle()
    style.font = run.font.map {
      UIFont(
        family: $0.family, size: CGFloat($0.size).bounded, weight: .init(rawValue: $0.weight),
        isItalic: $0.italic)
    }
    if let parts = run.color?.map({ CGFloat($0) }), parts.count == 8 {
      let light = RGBA(parts[0], parts[1], parts[2], parts[3])
      let dark = RGBA(parts[4], parts[5], parts[6], parts[7])
      style.color = UIColor(cgColor: CGColor(light: light.bounded, dark: dark.bounded))
    }
    style.underline = NSUnderlineStyle(rawValue: run.underline ?? 0)
    style.strikethrough = NSUnderlineStyle(rawValue: run.strikethrough ?? 0)
    style.baselineOffset = CGFloat(run.baselineOffset ?? 0).bounded
    style.link = run.link.flatMap(URL.init(string:))
    style.alignment = run.alignment.flatMap(NSTextAlignment.init)
    if let list = run.list, let marker = ListMarker(name: list.marker) {
      style.listItem = ListItem(depth: list.depth, marker: marker, number: list.number)
    }
    style.attachment = try run.picture.map { picture in
      let attachment = NSTextAttachment()
      attachment.image = try picture.image.map { try pictures.picture(of: $0, offeredAs: .uiKitImage) }
      attachment.bounds = picture.bounds
      return attachment
    }
    return style
  }
}
