import DragKitControls
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Makes rich text of HTML. What it does not support is dropped, and its words are kept.
struct HTMLReader {
  static let byteLimit = 8 << 20

  /// Whether what a page has put out of sight is left out, as well as what it has not laid out.
  private let heedsConcealment: Bool
  private var flow = CollapsingText()
  private let formulas: [String: String]
  private var counter = ListCounter()
  private var grid = TableGrid()
  private var pictures = PictureBudget(pixels: 64 << 20)
  /// A browser writes the same long styles again and again.
  private var knownStyles: [String: Declarations] = [:]

  /// Reads HTML. It throws for one that is cut off, too large or too deep, so that plain text can be used instead.
  static func text(of data: Data, baseFont: UIFont) throws -> RichText {
    guard data.count <= byteLimit else { throw Failure("its HTML is larger than \(byteLimit >> 20) MB") }
    let markup = try TextEncoding.decode(data)
    guard !endsInsideTag(markup) else { throw Failure("its HTML ends in the middle of a tag") }
    let document = try HTMLDocument.parsing(markup)
    defer { withExtendedLifetime(document) {} }
    let formulas = try document.root.formulasOfAttributes()
    func read(heedingConcealment: Bool) -> RichText {
      var reader = HTMLReader(heedsConcealment: heedingConcealment, formulas: formulas)
      reader.readChildren(of: document.root, in: HTMLStyle(baseFont: baseFont))
      return reader.flow.text
    }
    // A page's Copy button often copies from an element that it keeps out of sight.
    let seen = read(heedingConcealment: true)
    return seen.isEmpty ? read(heedingConcealment: false) : seen
  }

  private init(heedsConcealment: Bool, formulas: [String: String]) {
    self.heedsConcealment = heedsConcealment
    self.formulas = formulas
  }

  /// The parser mends every other fault, as a browser would, but here it would lose words without a sign.
  private static func endsInsideTag(_ markup: String) -> Bool {
    let tail = markup.utf8.reversed().prefix { $0 != UInt8(ascii: ">") }.reversed()
    return String(decoding: tail, as: UTF8.self).contains(/<[A-Za-z\/!]/)
  }

  // MARK: Boxes

  private mutating func readChildren(of parent: HTMLNode, in style: HTMLStyle) {
    for node in parent.shownChildren where !node.isBlank || style.display.layout == .flow {
      if let text = node.text { add(text, in: style) }
      if let name = node.name { read(node, named: name, inside: style) }
    }
  }

  private mutating func read(_ element: HTMLNode, named name: String, inside parent: HTMLStyle) {
    let own = declarations(of: element)
    let style = parent.inside(element, named: name, declaring: own)
    guard style.display.role != .none else { return }
    if style.display.role == .cell { startCell(element, in: style, inside: parent) }
    if heedsConcealment, own.conceal(style.display, holdsOnlyWords: holdsOnlyWords(element, in: style)) {
      // What cannot be seen is still counted.
      if style.display.role == .listItem { _ = counter.number(element) }
      return
    }
    // A large initial floats, but is a part of its word.
    let isInitial = style.floats && element.onlyText?.count == 1
    let isBox = style.display.role == .inlineBox || style.isOutOfFlow && style.display.isBlock
    if isBox, !isInitial {
      readBox(element, named: name, in: style)
    } else {
      readInFlow(element, named: name, in: style)
    }
  }

  private mutating func declarations(of element: HTMLNode) -> Declarations {
    let attribute = element["style"] ?? ""
    let declarations = knownStyles[attribute] ?? Declarations(attribute)
    knownStyles[attribute] = declarations
    return declarations
  }

  private mutating func holdsOnlyWords(_ element: HTMLNode, in style: HTMLStyle) -> Bool {
    element.childElements.allSatisfy { child in
      style.inside(child, named: child.name ?? "", declaring: declarations(of: child)).display.role == .inline
    }
  }

  private mutating func startCell(_ cell: HTMLNode, in style: HTMLStyle, inside row: HTMLStyle) {
    let isFirst = grid.isAtRowStart
    let tabs = grid.place(cell)
    if style.isVisible || row.isVisible { flow.startCell(isFirst: isFirst, tabs: tabs, style: row.text) }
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
    // Cells may lie in any box, and are then a row of their own.
    let outerGrid =
      style.display.role == .row || style.display.role == .contents ? nil : exchange(&grid, with: TableGrid())
    defer { grid = outerGrid ?? grid }
    if style.display.role == .row { grid.startRow() }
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
    let isCounted = style.display.role == .listItem
    let item = ListItem(
      depth: level - 1, marker: isCounted && style.showsWords ? style.marker : .unmarked,
      number: isCounted ? counter.number(element) : 0)
    var inner = style
    inner.text.listItem = item
    flow.addMarker(item.label, style: inner.text)
    return inner
  }

  // MARK: Contents

  private mutating func readContents(of element: HTMLNode, named name: String, in style: HTMLStyle) {
    if let formula = element.formulaAttribute.flatMap({ formulas[$0] }) { return add(formula, in: style) }
    switch name {
    // Chromium says so that a selection takes in the end of its last paragraph.
    case "br" where element["class"] == "Apple-interchange-newline":
      flow.endLine(style: style.text)
    case "br":
      if style.isVisible { flow.breakLine(style: style.text) } else { flow.partBlocks() }
    case "img":
      if style.isVisible { readImage(element, in: style) }
    case "input":
      add(element.shownValue, in: style)
    case "math":
      add(Formula(element).text, in: style)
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
