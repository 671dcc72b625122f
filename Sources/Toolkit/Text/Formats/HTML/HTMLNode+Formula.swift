extension HTMLNode {
  /// The MathML of a formula that a typesetter has written twice: once as that, and once to be seen.
  ///
  /// The second is made of glyphs and boxes, which may hold no text or have it out of order.
  var formulaWithTwin: HTMLNode? {
    let parts = nonBlankChildren
    guard parts.count == 2, let twin = parts.first(where: { $0["aria-hidden"] == "true" }) else { return nil }
    let wrappers = sequence(first: parts[0] == twin ? parts[1] : parts[0]) { wrapper in
      let inner = wrapper.nonBlankChildren
      return inner.count == 1 ? inner[0] : nil
    }
    return wrappers.first { $0.name == "math" }
  }

  /// The MathML that MathJax 2 keeps beside its glyphs, which is all that a browser copies of it.
  var formulaAttribute: String? { self["data-mathml"] }

  /// Returns the text of each ``formulaAttribute`` in this element. They are parsed together, under one set of limits.
  func formulasOfAttributes() throws -> [String: String] {
    let sources = Array(Set(formulaAttributes))
    guard !sources.isEmpty else { return [:] }
    let document = try HTMLDocument.parsing(sources.joined())
    defer { withExtendedLifetime(document) {} }
    let formulas = document.root.childElements
    guard formulas.count == sources.count, formulas.allSatisfy({ $0.name == "math" }) else { return [:] }
    return Dictionary(uniqueKeysWithValues: zip(sources, formulas.map { Formula($0).text }))
  }

  private var formulaAttributes: [String] {
    formulaAttribute.map { [$0] } ?? childElements.flatMap(\.formulaAttributes)
  }
}
