/// A change to markup after which Gumbo reads one more end tag as HTML 5 does.
///
/// Gumbo takes all the tags that it does not know for one, so `</x-a>` closes an `<x-b>` in place of its own element.
struct EndTagRepair {
  /// The end tag, in the markup that was parsed.
  let tag: UnsafeRawBufferPointer
  let replacement: String
}

extension HTMLNode {
  /// The repair of the first end tag to be misread. The later ones may only follow from it.
  var firstEndTagRepair: EndTagRepair? {
    for child in childElements {
      if let repair = child.firstEndTagRepair { return repair }
    }
    guard let name, let (endName, tag) = foreignEndTag else { return nil }
    // The tag closes all up to its own element, or nothing if that is not open.
    let isOpen = sequence(first: self, next: \.parent).contains { $0.name == endName }
    return EndTagRepair(tag: tag, replacement: isOpen ? "</\(name)></\(endName)>" : "<!---->")
  }
}
