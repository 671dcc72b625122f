import DragKitControls

extension Declarations {
  /// What each tag means for rich text. Most of it is in a browser's own style sheet.
  private static let rules: KeyValuePairs = [
    """
    address article aside blockquote caption center dd details dialog dir div dl dt fieldset figcaption figure footer \
    form h1 h2 h3 h4 h5 h6 header hgroup hr legend listing main menu nav ol optgroup option p plaintext pre search section \
    summary ul xmp
    """: "display: block",
    """
    area audio canvas datalist defs desc iframe metadata meter noembed noframes noscript progress rp script \
    style symbol title video
    """: "display: none",
    "table thead tbody tfoot": "display: table",
    "tr": "display: table-row",
    "td th": "display: table-cell",
    "li": "display: list-item",
    // A control, a label in a drawing or a word's reading is no part of the word beside it.
    "button input rt select text textarea": "position: absolute",
    "button input select textarea": "font-size: medium",
    "b strong th h1 h2 h3 h4 h5 h6": "font-weight: bold",
    "address cite dfn em i var": "font-style: italic",
    "ins u": "text-decoration: underline",
    "del s strike": "text-decoration: line-through",
    "code kbd listing plaintext pre samp tt xmp": "font-family: monospace",
    "listing plaintext pre textarea xmp": "white-space: pre",
    "center": "text-align: center",
    "ol": "list-style-type: decimal",
    "h1": "font-size: 2em", "h2": "font-size: 1.5em", "h3": "font-size: 1.17em", "h5": "font-size: 0.83em",
    "h6": "font-size: 0.67em", "big": "font-size: larger", "small sub sup": "font-size: smaller",
  ]

  private static let ofTags: [String: Declarations] = {
    let pairs = rules.flatMap { tags, style in tags.split(separator: " ").map { (String($0), style) } }
    return Dictionary(pairs) { "\($0); \($1)" }.mapValues(Declarations.init)
  }()

  private static let fontSizes = ["x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"]

  /// Creates what holds for an element unless its `style` says otherwise, given how many lists it is in.
  init(defaultsOf element: HTMLNode, named name: String, listCount: Int) {
    self = Self.ofTags[name] ?? Declarations()
    if ListCounter.isBulleted(name) { self[.listStyleType] = ListMarker.bullet(atDepth: listCount).name }
    switch name {
    // Gumbo misses this end tag while a paragraph is open, and the rest of the page must not be hidden with it.
    case "dialog" where element["open"] == nil && element.hasEndTag:
      self[.display] = "none"
    case "font":
      self[.color] = element["color"]
      self[.fontFamily] = element["face"]
      self[.fontSize] = Self.fontSize(of: element)
    case "math" where element["display"] == "block":
      self[.display] = "block"
    case "ol", "ul", "li":
      self[.listStyleType] = element["type"].flatMap(ListMarker.init(type:))?.name
    case "div", "p", "h1", "h2", "h3", "h4", "h5", "h6":
      self[.textAlign] = element["align"]
    default:
      break
    }
    if element["hidden"] != nil { self[.display] = "none" }
  }

  private static func fontSize(of font: HTMLNode) -> String? {
    guard let number = font.number("size") else { return nil }
    let isRelative = number < 0 || font["size"]?.hasPrefix("+") == true
    return fontSizes[min(max(isRelative ? 3 + number : number, 1), fontSizes.count) - 1]
  }
}
