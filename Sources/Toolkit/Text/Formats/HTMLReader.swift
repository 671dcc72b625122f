import DragKitControls
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Makes rich text of HTML. What it does not support is dropped, and its words are kept.
struct HTMLReader {
  static let byteLimit = 8 << 20
  static let depthLimit = 100

  private static let unseen: Set = ["script", "noscript", "style", "title", "template"]
  private static let blocks = Set(
    """
    address article aside blockquote caption center dd details div dl dt figcaption figure footer form h1 h2 h3 h4 h5 h6
    header hr li main nav ol p pre section summary table tr ul
    """.split(whereSeparator: \.isWhitespace).map(String.init))

  private var flow = CollapsingText()
  private var pictures = PictureBudget(pixels: 64 << 20)

  /// Reads HTML. It throws for one that is cut off, too large or too deep, so that plain text can be used instead.
  static func text(of data: Data, baseFont: UIFont) throws -> RichText {
    guard data.count <= byteLimit else { throw Failure("its HTML is larger than \(byteLimit >> 20) MB") }
    let markup = try TextEncoding.decode(data)
    guard !endsInsideTag(markup) else { throw Failure("its HTML ends in the middle of a tag") }
    let document = try HTMLDocument(markup)
    var reader = HTMLReader()
    try withExtendedLifetime(document) {
      try reader.read(document.nodes, in: HTMLStyle(baseFont: baseFont), depth: 0)
    }
    return reader.flow.text
  }

  /// The parser mends every other fault, as a browser would, but here it would lose words without a sign.
  private static func endsInsideTag(_ markup: String) -> Bool {
    let tail = markup.utf8.reversed().prefix { $0 != UInt8(ascii: ">") }.reversed()
    return String(decoding: tail, as: UTF8.self).contains(/<[A-Za-z\/!]/)
  }

  private mutating func read(
    _ nodes: [HTMLDocument.Node], in style: HTMLStyle, depth: Int, listStart: Int? = nil
  ) throws {
    // The parser has added `html` and `body`.
    guard nodes.isEmpty || depth <= Self.depthLimit + 2 else {
      throw Failure("its HTML is nested more than \(Self.depthLimit) deep")
    }
    var itemCount = 0
    var cellCount = 0
    for node in nodes {
      if let text = node.text { flow.add(text, style: style.text, keepingSpaces: style.keepsSpaces) }
      guard let name = node.name, !Self.unseen.contains(name) else { continue }
      let isBlock = Self.blocks.contains(name)
      let inner = style.inside(node, named: name, isBlock: isBlock)
      guard !inner.isHidden else { continue }

      if isBlock { flow.endBlock() }
      if name == "li" {
        flow.addMarker(listStart.map { "\($0 + itemCount). " } ?? "• ", style: inner.text)
        itemCount += 1
      } else if name == "td" || name == "th" {
        flow.startCell(isFirst: cellCount == 0, style: style.text)
        cellCount += 1
      }
      try readContents(of: node, named: name, in: inner, depth: depth)
      if isBlock { flow.endBlock() }
    }
  }

  private mutating func readContents(
    of node: HTMLDocument.Node, named name: String, in style: HTMLStyle, depth: Int
  ) throws {
    let children = node.children
    switch name {
    // Chromium says so that a selection takes in the end of its last paragraph.
    case "br" where node["class"] == "Apple-interchange-newline":
      flow.endLine(style: style.text)
    case "br":
      flow.add("\n", style: style.text, keepingSpaces: true)
    case "img":
      readImage(node, in: style)
    case "span" where children.count == 1 && children[0].text == "\u{A0}":
      flow.add(" ", style: style.text, keepingSpaces: true)
    case "td" where children.last?.name == "br", "th" where children.last?.name == "br":
      try read(children.dropLast(), in: style, depth: depth + 1)
    case "pre":
      let opening = children.first?.text
      flow.add(String((opening ?? "").trimmingPrefix("\n")), style: style.text, keepingSpaces: true)
      try read(opening == nil ? children : Array(children.dropFirst()), in: style, depth: depth + 1)
    case "ol":
      let start = node["start"].flatMap { Int32($0) } ?? 1
      try read(children, in: style, depth: depth + 1, listStart: Int(start))
    default:
      try read(children, in: style, depth: depth + 1)
    }
  }

  /// Only a picture that is in the markup itself, and within the budget, is shown. Any other is its description.
  private mutating func readImage(_ node: HTMLDocument.Node, in style: HTMLStyle) {
    let source = node["src"]?.split(separator: ";base64,", maxSplits: 1) ?? []
    guard source.count == 2, source[0].hasPrefix("data:image/"),
      let data = Data(base64Encoded: String(source[1]), options: .ignoreUnknownCharacters),
      let image = try? pictures.picture(of: data, offeredAs: .image)
    else { return flow.add(node["alt"] ?? "", style: style.text, keepingSpaces: false) }

    var pictureStyle = style.text
    pictureStyle.attachment = NSTextAttachment(image: image)
    if let width = node["width"].flatMap(Double.init), let height = node["height"].flatMap(Double.init) {
      pictureStyle.attachment?.bounds = CGRect(x: 0, y: 0, width: width, height: height)
    }
    flow.add(RichText.attachmentCharacter, style: pictureStyle, keepingSpaces: true)
  }
}
