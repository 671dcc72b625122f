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
    let sides = zip(items, ["firstAttribute", "secondAttribute"]).compactMap { Self.side($0, element[$1]) }
    guard sides.count == items.count, let multiplier = Self.multiplier(element["multiplier"] ?? "1") else {
      document.report(
        "this constraint is left out, since it makes no sense. Make it again in Xcode", at: element)
      return nil
    }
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
    guard item.name == "viewControllerLayoutGuide" else {
      return ("nib.object(\(item.id)) as AnyObject", attribute)
    }

    // One of the old guides fills the space between an edge of the view and that of its safe area.
    guard let view = item.sceneController?.child(key: "view") else { return nil }
    let edge = item["type"] == "top" ? "top" : "bottom"
    let root = "(nib.object(\(view.id)) as UIView)"
    guard ["top", "bottom"].contains(attribute) else { return (root, attribute) }
    return (attribute == edge ? root : "\(root).safeAreaLayoutGuide", edge)
  }

  /// Reads `0.5`, `1:2` or `1/2`.
  private static func multiplier(_ text: String) -> Double? {
    let numbers = text.split { $0 == ":" || $0 == "/" }.map { Double($0) ?? .nan }
    let value = numbers.count == 2 ? numbers[0] / numbers[1] : numbers.first
    return value?.isFinite == true ? value : nil
  }
}
