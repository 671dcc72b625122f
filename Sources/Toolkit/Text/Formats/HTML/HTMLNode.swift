internal import DragKitCGumbo

/// An element or some text. It must not outlast its document.
struct HTMLNode: Equatable {
  private let pointer: UnsafePointer<GumboNode>

  init(_ pointer: UnsafePointer<GumboNode>) { self.pointer = pointer }

  private var element: GumboElement? {
    pointer.pointee.type == GUMBO_NODE_ELEMENT ? pointer.pointee.v.element : nil
  }

  /// An element's name, in lower case.
  var name: String? {
    guard let element else { return nil }
    guard element.tag == GUMBO_TAG_UNKNOWN else {
      return String(cString: gumbo_normalized_tagname(element.tag))
    }
    return Self.name(inTag: element.original_tag)
  }

  /// Whether the parser took an end tag for this element's own.
  var hasEndTag: Bool {
    pointer.pointee.parse_flags.rawValue & GUMBO_INSERTION_IMPLICIT_END_TAG.rawValue == 0
      && element?.original_end_tag.length ?? 0 > 0
  }

  /// The end tag that has closed an element which Gumbo does not know, if that tag is of another name.
  var foreignEndTag: (name: String, bytes: UnsafeRawBufferPointer)? {
    guard let element, element.tag == GUMBO_TAG_UNKNOWN, element.tag_namespace == GUMBO_NAMESPACE_HTML,
      hasEndTag
    else { return nil }
    let endName = Self.name(inTag: element.original_end_tag)
    return endName == name ? nil : (endName, element.original_end_tag.bytes)
  }

  /// Returns the name with which some bytes begin, in lower case.
  static func name(startingWith bytes: some Collection<UInt8>) -> String {
    String(decoding: bytes.prefix { $0 > UInt8(ascii: " ") && !"/>".utf8.contains($0) }, as: UTF8.self)
      .lowercased()
  }

  /// Gumbo's own call for this asserts that the tag is well formed, though it takes in any `</>` before it.
  private static func name(inTag tag: GumboStringPiece) -> String {
    name(startingWith: tag.bytes.drop(while: "</>".utf8.contains))
  }

  var text: String? {
    let isText = [GUMBO_NODE_TEXT, GUMBO_NODE_WHITESPACE, GUMBO_NODE_CDATA].contains(pointer.pointee.type)
    return isText ? String(cString: pointer.pointee.v.text.text) : nil
  }

  /// Whether this is text that has only spaces and line breaks.
  var isBlank: Bool { pointer.pointee.type == GUMBO_NODE_WHITESPACE }

  var children: [HTMLNode] {
    guard let nodes = element?.children else { return [] }
    return UnsafeBufferPointer(start: nodes.data, count: Int(nodes.length)).compactMap { node in
      node.map { HTMLNode($0.assumingMemoryBound(to: GumboNode.self)) }
    }
  }

  var parent: HTMLNode? { pointer.pointee.parent.map { HTMLNode($0) } }

  var nonBlankChildren: [HTMLNode] { children.filter { !$0.isBlank } }

  var childElements: [HTMLNode] { children.filter { $0.element != nil } }

  subscript(attribute: String) -> String? {
    guard var attributes = element?.attributes else { return nil }
    return gumbo_get_attribute(&attributes, attribute).map { String(cString: $0.pointee.value) }
  }

  /// Returns whether elements lie inside one another more than some levels below this one.
  func isDeeper(than levels: Int) -> Bool {
    childElements.contains { levels == 0 || $0.isDeeper(than: levels - 1) }
  }
}

extension GumboStringPiece {
  fileprivate var bytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: data, count: length) }
}
