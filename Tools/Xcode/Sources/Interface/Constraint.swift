/// One `<constraint>`, as the statement that makes it.
struct Constraint {
  private typealias Side = (item: String, attribute: String)

  private static let attributes: Set = [
    "left", "right", "top", "bottom", "leading", "trailing", "width", "height", "centerX", "centerY",
    "lastBaseline",
    "firstBaseline", "leftMargin", "rightMargin", "topMargin", "bottomMargin", "leadingMargin",
    "trailingMargin",
    "centerXWithinMargins", "centerYWithinMargins",
  ]
  private static let relations = ["lessThanOrEqual", "greaterThanOrEqual"]

  let code: String

  /// Returns `nil` for a constraint that exists only in Xcode's editor, or that makes no sense.
  init?(_ element: Element, of holder: Element, in document: Document) {
    guard element["placeholder"] != "YES" else { return nil }
    let items = [document[element["firstItem"]] ?? holder, document[element["secondItem"]]].compactMap(\.self)
    guard items.allSatisfy({ document.isMade($0) || Self.edge(guardedBy: $0) != nil }) else {
      document.report("this constraint is left out, since DragKit lacks what it is tied to", at: element)
      return nil
    }
    let sides = zip(items, ["firstAttribute", "secondAttribute"]).compactMap { Self.side($0, element[$1]) }
    guard sides.count == items.count, let multiplier = Self.multiplier(element["multiplier"] ?? "1") else {
      document.report(
        "this constraint is left out, since it makes no sense. Make it again in Xcode", at: element)
      return nil
    }
    document.noteMade(element)
    let second: Side = sides.count == 2 ? sides[1] : ("nil", "notAnAttribute")
    let relation = Self.relations.first { $0 == element["relation"] } ?? "equal"
    let constraint =
      "NSLayoutConstraint(item: \(sides[0].item), attribute: .\(sides[0].attribute), relatedBy: .\(relation), "
      + "toItem: \(second.item), attribute: .\(second.attribute), multiplier: \(multiplier), "
      + "constant: \(element["constant"]?.numberLiteral ?? "0"))"
    let isActive = ([element] + items.flatMap(\.ancestry)).allSatisfy {
      !document.uninstalled.contains($0["id"] ?? "")
    }
    code =
      "nib.add(\(element.id), \(constraint), priority: \(element["priority"]?.numberLiteral ?? "1000"), "
      + "identifier: \(element["identifier"].literal), isActive: \(isActive))"
  }

  private static func side(_ item: Element, _ given: String?) -> Side? {
    guard let attribute = given == "baseline" ? "lastBaseline" : given, attributes.contains(attribute) else {
      return nil
    }
    guard let edge = edge(guardedBy: item) else { return ("nib.object(\(item.id)) as AnyObject", attribute) }
    guard let view = item["key"] == "keyboard" ? item.parent : item.sceneController?.child(key: "view") else {
      return nil
    }
    let root = "(nib.object(\(view.id)) as UIView)"
    guard ["top", "bottom"].contains(attribute) else { return (root, attribute) }
    return (attribute == edge ? root : "\(root).safeAreaLayoutGuide", edge)
  }

  /// The old guides, and that of a keyboard which is never shown, lie between an edge of the view and its safe area.
  private static func edge(guardedBy item: Element) -> String? {
    guard item.name == "viewControllerLayoutGuide" || item["key"] == "keyboard" else { return nil }
    return item["type"] == "top" ? "top" : "bottom"
  }

  /// Reads `0.5`, `1:2` or `1/2`.
  private static func multiplier(_ text: String) -> Double? {
    let numbers = text.split { $0 == ":" || $0 == "/" }.map { Double($0) ?? .nan }
    let value = numbers.count == 2 ? numbers[0] / numbers[1] : numbers.first
    return value?.isFinite == true ? value : nil
  }
}
