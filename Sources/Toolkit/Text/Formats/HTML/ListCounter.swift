/// Numbers the items of one list.
struct ListCounter {
  private var next = 1
  private var step = 1

  /// Creates the counter of the items that are in no list.
  init() {}

  init(of list: HTMLNode) {
    guard list.name == "ol" else { return }
    step = list["reversed"] == nil ? 1 : -1
    next = list.number("start") ?? (step > 0 ? 1 : Self.itemCount(in: list))
  }

  static func isList(_ tag: String) -> Bool { tag == "ol" || isBulleted(tag) }

  static func isBulleted(_ tag: String) -> Bool { tag == "ul" || tag == "menu" || tag == "dir" }

  mutating func number(_ item: HTMLNode) -> Int {
    let number = item.number("value") ?? next
    next = number + step
    return number
  }

  private static func itemCount(in parent: HTMLNode) -> Int {
    let shown = parent.childElements.filter {
      $0["hidden"] == nil && Declarations($0["style"] ?? "")[.display] != "none"
    }
    return shown.map { $0.name == "li" ? 1 : isList($0.name ?? "") ? 0 : itemCount(in: $0) }.reduce(0, +)
  }
}
