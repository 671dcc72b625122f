import Foundation

extension HTMLNode {
  /// The children that a browser would show, as far as that does not depend on their styles.
  var shownChildren: [HTMLNode] {
    switch name {
    case "details" where self["open"] == nil:
      return childElements.first { $0.name == "summary" }.map { [$0] } ?? []
    case "select" where self["multiple"] == nil && number("size") ?? 1 <= 1:
      let options = childElements.flatMap { $0.name == "optgroup" ? $0.childElements : [$0] }
      return (options.last { $0["selected"] != nil } ?? options.first)?.children ?? []
    // A line break that ends a cell adds no line.
    case "td", "th":
      let children = children
      guard let last = children.lastIndex(where: { !$0.isBlank }), children[last].name == "br" else {
        return children
      }
      return Array(children[..<last])
    default:
      return formulaWithTwin.map { [$0] } ?? children
    }
  }

  /// What an `input` shows.
  var shownValue: String {
    let isChecked = self["checked"] != nil
    return switch self["type"]?.lowercased() {
    case "checkbox": isChecked ? "☑" : "☐"
    case "radio": isChecked ? "◉" : "○"
    case "color", "file", "hidden", "image", "password", "range": ""
    default: self["value"] ?? ""
    }
  }

  /// The element's text, if it has nothing else.
  var onlyText: String? {
    let children = children
    return children.count == 1 ? children[0].text : nil
  }

  var allText: String { text ?? children.map(\.allText).joined() }

  /// Returns the number that an attribute's value begins with, within the range that browsers allow.
  func number(_ attribute: String) -> Int? {
    self[attribute].flatMap { Scanner(string: $0).scanInt32() }.map(Int.init)
  }
}
