import DragKitControls

/// The lists whose markup has begun and not ended, from the outside in. Each call returns the tags to write.
struct OpenLists {
  /// The last item of each. A list has none if it is there only to hold a deeper one.
  private var items: [ListItem?] = []

  /// Returns the tags that come ahead of a new item's own.
  mutating func start(_ item: ListItem) -> String {
    var tags = close(keeping: item.depth + 1)
    if items.count > item.depth, items[item.depth]?.isFollowed(by: item) == true {
      items[item.depth] = item
      return tags + "</li>"
    }
    tags += close(keeping: item.depth)
    while items.count < item.depth {
      items.append(nil)
      tags += "<ul>"
    }
    items.append(item)
    return tags + item.listOpening
  }

  /// Returns the tags that lead back into an item, or `nil` if that is not open.
  mutating func resume(_ item: ListItem) -> String? {
    items.contains(item) ? close(keeping: item.depth + 1) : nil
  }

  mutating func close(keeping count: Int = 0) -> String {
    defer { items = Array(items.prefix(count)) }
    return items.dropFirst(count).reversed().map { $0.map { "</li></\($0.listTag)>" } ?? "</ul>" }.joined()
  }
}

extension ListItem {
  fileprivate var listTag: String { marker.isNumbered ? "ol" : "ul" }

  fileprivate var listOpening: String {
    var attributes = marker.isNumbered && number != 1 ? " start=\"\(number)\"" : ""
    if let type = marker.type {
      attributes += type == "1" ? "" : " type=\"\(type)\""
    } else if marker != .bullet(atDepth: depth) {
      attributes += " style=\"list-style-type:\(HTMLWriter.escaped(marker.name))\""
    }
    return "<\(listTag)\(attributes)>"
  }

  /// Not every program heeds an item's `value`, so a number out of turn starts another list.
  fileprivate func isFollowed(by next: ListItem) -> Bool {
    next.marker == marker && (!marker.isNumbered || next.number == number + 1)
  }
}
