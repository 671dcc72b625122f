/// What the `display` property makes of an element.
struct Display: Equatable {
  /// How it stands among its neighbours.
  enum Role {
    case none, inline, block, listItem, row, cell
    /// It is part of a line, and has lines of its own inside.
    case inlineBox
    /// Its children take its place.
    case contents
  }

  /// How it arranges its children.
  enum Layout {
    case flow, table
    /// Each child is a box, as in a flex container or a grid.
    case items
  }

  static let inline = Display(role: .inline)

  var role: Role
  var layout = Layout.flow

  /// Whether it has lines to itself.
  var isBlock: Bool { role == .block || role == .listItem || role == .row }

  /// Whether a height that is given for it holds.
  var isSized: Bool { layout != .table && [.block, .listItem, .inlineBox].contains(role) }
}

extension Display {
  init?(_ value: String) {
    guard !value.contains("(") else { return nil }
    let words = Set(value.split { $0 == " " || $0 == "-" })
    let layout: Layout =
      !words.isDisjoint(with: ["flex", "flexbox", "grid"]) ? .items : words.contains("table") ? .table : .flow
    switch value {
    case "none", "table-column", "table-column-group": self.init(role: .none)
    case "contents": self.init(role: .contents)
    case "inline", "inline flow": self.init(role: .inline)
    case "table-row": self.init(role: .row, layout: .table)
    case "table-cell": self.init(role: .cell)
    case "table-caption": self.init(role: .block)
    case _ where words.contains("inline"): self.init(role: .inlineBox, layout: layout)
    case _ where words.contains("list"): self.init(role: .listItem)
    case _ where layout != .flow || !words.isDisjoint(with: ["block", "box", "flow"]):
      self.init(role: .block, layout: layout)
    default: return nil
    }
  }
}
