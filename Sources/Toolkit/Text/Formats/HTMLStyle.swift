import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// How the text inside an HTML element looks, from its tags and its `style` attributes. Style sheets are not read.
struct HTMLStyle {
  private static let headingScales: [String: CGFloat] = [
    "h1": 2, "h2": 1.5, "h3": 1.17, "h4": 1, "h5": 0.83, "h6": 0.67,
  ]
  private static let pointSizes: ClosedRange<CGFloat> = 4...200

  private(set) var text = TextStyle()
  private(set) var keepsSpaces = false
  private(set) var isHidden = false
  private let baseFont: UIFont

  init(baseFont: UIFont) { self.baseFont = baseFont }

  private var font: UIFont {
    get { text.font ?? baseFont }
    set { text.font = newValue == baseFont ? nil : newValue }
  }

  func inside(_ element: HTMLDocument.Node, named name: String, isBlock: Bool) -> HTMLStyle {
    var style = self
    style.applyTag(name, of: element)
    for (property, value) in CSS.declarations(in: element["style"] ?? "")
    where isBlock || property != "text-align" {
      style.apply(property, value)
    }
    return style
  }

  private mutating func applyTag(_ name: String, of element: HTMLDocument.Node) {
    switch name {
    case "b", "strong", "th": font = font.bold(true)
    case "i", "em", "cite", "var": font = font.with(isItalic: true)
    case "u", "ins": text.underline = .single
    case "code", "kbd", "samp", "tt", "pre": font = font.with(family: "Monospace")
    case "center": text.alignment = .center
    case "p", "div": apply("text-align", element["align"] ?? "")
    case "a": text.link = element["href"].flatMap(Self.link)
    case "font":
      apply("color", element["color"] ?? "")
      apply("font-family", element["face"] ?? "")
    default: break
    }
    if let scale = Self.headingScales[name] { font = font.bold(true).with(size: baseFont.pointSize * scale) }
    keepsSpaces = keepsSpaces || name == "pre" || name == "textarea"
    isHidden = element["hidden"] != nil
  }

  private mutating func apply(_ property: String, _ value: String) {
    guard !value.isEmpty else { return }
    let keyword = value.lowercased()
    switch property {
    case "font-weight": font = font.with(weight: CSS.weight(keyword))
    case "font": font = font.bold(keyword.contains("bold ")).with(isItalic: keyword.contains("italic "))
    case "font-style": font = font.with(isItalic: keyword != "normal")
    case "font-family": font = font.with(family: CSS.family(value) ?? baseFont.familyName)
    case "font-size":
      font = font.with(size: CSS.length(keyword, em: font.pointSize)?.bounded(to: Self.pointSizes))
    case "text-decoration", "text-decoration-line":
      if keyword.contains("underline") { text.underline = .single }
    case "color": if let color = CSS.color(keyword) { text.color = color.isInk ? nil : UIColor(color) }
    case "text-align": text.alignment = CSS.alignments[keyword]
    case "white-space", "white-space-collapse":
      keepsSpaces = keyword.hasPrefix("pre") || keyword == "break-spaces"
    case "display": isHidden = keyword == "none"
    default: break
    }
  }

  /// A relative link has lost the page that gave it a meaning.
  private static func link(_ address: String) -> URL? {
    let url = URL(string: address.trimmingCharacters(in: .whitespacesAndNewlines))
    return url.flatMap { $0.scheme?.isEmpty == false && !$0.runsCode ? $0 : nil }
  }
}

extension RGBA {
  /// Whether the colour is a page's black or white, which would be lost against the other theme's background.
  fileprivate var isInk: Bool { max(red, green, blue) < 0.25 || min(red, green, blue) > 0.8 || alpha < 0.25 }
}
