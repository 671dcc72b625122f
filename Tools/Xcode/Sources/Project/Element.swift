import Foundation
import FoundationXML

/// An element of an XML file that knows its line, which Foundation's own do not.
final class Element {
  let name: String
  let place: Place
  var attributes: [String: String]
  fileprivate(set) var text = ""
  fileprivate(set) var children: [Element] = []
  fileprivate(set) weak var parent: Element?

  fileprivate init(_ name: String, attributes: [String: String], at place: Place) {
    self.name = name
    self.attributes = attributes
    self.place = place
  }

  /// Returns a file's root element.
  static func read(_ file: URL) throws(Finding) -> Element {
    let parser = XMLParser(data: try file.readData())
    let builder = TreeBuilder(file: file)
    parser.delegate = builder
    guard parser.parse(), parser.parserError == nil, let root = builder.root, builder.open.isEmpty else {
      throw Finding(
        "this file is damaged: it is not well-formed XML", at: Place(file, line: builder.lastLine))
    }
    return root
  }

  subscript(attribute: String) -> String? { attributes[attribute] }

  /// The element and those around it, from the inside out.
  var ancestry: [Element] { Array(sequence(first: self, next: \.parent)) }
  /// The element and all that are inside it, in the file's order.
  var subtree: [Element] { [self] + children.flatMap(\.subtree) }

  func child(key: String) -> Element? { children.first { $0["key"] == key } }

  /// Returns the members of a list such as `<subviews>`.
  func members(of list: String) -> [Element] { children.filter { $0.name == list }.flatMap(\.children) }

  /// Adds a child in place of any that has the same key.
  func replaceChild(with child: Element) {
    children.removeAll { $0["key"] == child["key"] }
    children.append(child)
    child.parent = self
  }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
  private(set) var root: Element?
  private(set) var open: [Element] = []
  private(set) var lastLine = 1
  private let file: URL

  init(file: URL) { self.file = file }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    lastLine = parser.lineNumber
    let element = Element(name, attributes: attributes, at: Place(file, line: lastLine))
    element.parent = open.last
    open.last?.children.append(element)
    root = root ?? element
    open.append(element)
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?)
  {
    lastLine = parser.lineNumber
    _ = open.popLast()
  }

  func parser(_ parser: XMLParser, foundCharacters string: String) { open.last?.text += string }
}
