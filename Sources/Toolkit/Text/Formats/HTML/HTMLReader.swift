import DragKitControls
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Makes rich text of HTML. What it does not support is dropped, and its words are kept.
struct HTMLReader {
  static let byteLimit = 8 << 20
  static let depthLimit = 100

  /// Whether what a page has put out of sight is left out, as well as what it has not laid out.
  private let heedsConcealment: Bool
  private var flow = CollapsingText()
  private var counter = ListCounter()
  private var pictures = PictureBudget(pixels: 64 << 20)
  /// A browser writes the same long styles again and again.
  private var knownStyles: [String: Declarations] = [:]

  /// Reads HTML. It throws for one that is cut off, too large or too deep, so that plain text can be used instead.
  static func text(of data: Data, baseFont: UIFont) throws -> RichText {
    guard data.count <= byteLimit else { throw Failure("its HTML is larger than \(byteLimit >> 20) MB") }
    let markup = try TextEncoding.decode(data)
    guard !endsInsideTag(markup) else { throw Failure("its HTML ends in the middle of a tag") }
    let document = try HTMLDocument(markup)
    defer { withExtendedLifetime(document) {} }
    guard !document.root.isDeeper(than: depthLimit) else {
      throw Failure("its HTML is nested more than \(depthLimit) deep")
    }
    func read(heedingConcealment: Bool) -> RichText {
      var reader = HTMLReader(heedsConcealment: heedingConcealment)
      reader.readChildren(of: document.root, in: HTMLStyle(baseFont: baseFont))
      return reader.flow.text
    }
    // A page's Copy button often copies from an element that it keeps out of sight.
    let seen = read(heedingConcealment: true)
    return seen.isEmpty ? read(heedingConcealment: false) : seen
  }

  private init(heedsConcealment: Bool) { self.heedsConcealment = heedsConcealment }

  /// The parser mends every other fault, as a browser would, but here it would lose words without a sign.
  private static func endsInsideTag(_ markup: String) -> Bool {
    let tail = markup.utf8.reversed().prefix { $0 != UInt8(ascii: ">") }.reversed()
    return String(decoding: tail, as: UTF8.self).contains(/<[A-Za-z\/!]/)
  }

  // MARK: Boxes

  private mutating func readChildren(of parent: HTMLNode, in style: HTMLStyle) {
    var cellCount = 0
    for node in parent.shownChildren where !node.isBlank || style.display.layout == .flow {
      if let text = node.text { add(text, in: style) }
      guard let name = node.name, let inner = self.style(of: node, named: name, in: style) else { continue }
      if inner.display.role == .cell {
        flow.startCell(isFirst: cellCount == 0, style: style.text)
        cellCount += 1
      }
      // A large initial floats, but is a part of its word.
      let isInitial = inner.floats && node.onlyText?.count == 1
      let isBox = inner.display.role == .inlineBox || inner.isOutOfFlow && inner.display.isBlock
      if isBox, !isInitial {
        readBox(node, named: name, in: inner)
      } else {
        readInFlow(node, named: name, in: inner)
      }
    }
  }

  /// Returns `nil` if nothing of an element is shown.
  private mutating func style(of element: HTMLNode, named name: String, in parent: HTMLStyle) -> HTMLStyle? {
    let attribute = element["style"] ?? ""
    let own = knownStyles[attribute] ?? Declarations(attribute)
    knownStyles[attribute] = own
    let style = parent.inside(element, named: name, declaring: own)
    return style.display.role == .none || heedsConcealment && own.conceal(style.display) ? nil : style
  }

  private mutating func readBox(_ element: HTMLNode, named name: String, in style: HTMLStyle) {
    // A block that is put at a place of its own, as a heading's anchor is, does not end the line that it is met in.
    let isInline = !style.display.isBlock || !style.floats && flow.isWithinLine
    let start = flow.startBox(isInline: isInline)
    if style.isOutOfFlow { flow.partWords() }
    readInFlow(element, named: name, in: style)
    if style.isOutOfFlow { flow.partWords() }
    flow.endBox(start, isInline: isInline)
  }

  private mutating func readInFlow(_ element: HTMLNode, named name: String, in style: HTMLStyle) {
    guard style.display.isBlock else { return readContents(of: element, named: name, in: style) }
    flow.partBlocks()
    let isItem = style.display.role == .listItem && name != "summary" || name == "li"
    readContents(of: element, named: name, in: isItem ? startItem(element, in: style) : style)
    if style.display.role == .listItem || style.display.role == .row {
      flow.endEntry()
    } else {
      flow.partBlocks()
    }
  }

  /// Writes the marker of a list's item, and returns the style of all that is in it.
  private mutating func startItem(_ element: HTMLNode, in style: HTMLStyle) -> HTMLStyle {
    // Some editors write nested lists as one, and say how deep each item is.
    let level = max(
      style.listCount, element.number("aria-level") ?? 1, (style.text.listItem?.depth ?? -1) + 2)
    let isMarked = style.display.role == .listItem && style.showsWords
    let item = ListItem(
      depth: level - 1, marker: isMarked ? style.marker : .unmarked,
      number: isMarked ? counter.number(element) : 0)
    var inner = style
    inner.text.listItem = item
    flow.addMarker(item.label, style: inner.text)
    return inner
  }

  // MARK: Contents

  private mutating func readContents(of element: HTMLNode, named name: String, in style: HTMLStyle) {
    switch name {
    // Chromium says so that a selection takes in the end of its last paragraph.
    case "br" where element["class"] == "Apple-interchange-newline":
      flow.endLine(style: style.text)
    case "br":
      flow.breakLine(style: style.text)
    case "img":
      if style.isVisible { readImage(element, in: style) }
    case "math":
      add(element.formula, in: style)
    case "q":
      add("“", in: style)
      readChildren(of: element, in: style)
      add("”", in: style)
    // This is how editors in browsers keep a space from collapsing.
    case "span" where element.onlyText == "\u{A0}":
      flow.add(" ", style: style.text, spacing: .kept)
    case _ where ListCounter.isList(name):
      let outer = exchange(&counter, with: ListCounter(of: element))
      readChildren(of: element, in: style)
      counter = outer
    default:
      readChildren(of: element, in: style)
    }
  }

  /// Words that cannot be seen still take room.
  private mutating func add(_ words: String, in style: HTMLStyle) {
    guard style.showsWords || !heedsConcealment else { return flow.partWords() }
    flow.add(words, style: style.text, spacing: style.spacing)
  }

  /// Only a picture that is in the markup itself, and within the budget, is shown. Any other is its description.
  private mutating func readImage(_ element: HTMLNode, in style: HTMLStyle) {
    let source = element["src"]?.split(separator: ";base64,", maxSplits: 1) ?? []
    guard source.count == 2, source[0].hasPrefix("data:image/"),
      let data = Data(base64Encoded: String(source[1]), options: .ignoreUnknownCharacters),
      let image = try? pictures.picture(of: data, offeredAs: .image)
    else { return describeImage(as: element["alt"] ?? "", in: style) }

    var pictureStyle = style.text
    pictureStyle.attachment = NSTextAttachment(image: image)
    if let width = element["width"].flatMap(Double.init), let height = element["height"].flatMap(Double.init)
    {
      pictureStyle.attachment?.bounds = CGRect(x: 0, y: 0, width: width, height: height)
    }
    flow.add(RichText.attachmentCharacter, style: pictureStyle, spacing: .kept)
  }

  /// A picture of one character, such as an emoji, is written as that would be.
  private mutating func describeImage(as description: String, in style: HTMLStyle) {
    if description.count > 1 { flow.partWords() }
    flow.add(description, style: style.text, spacing: .collapsed)
    if description.count > 1 { flow.partWords() }
  }
}
