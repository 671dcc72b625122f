/// A place as an app is told of it: a row of the list, or a child of a row in a tree.
struct RowPlace: Equatable {
  var parent = IndexPath()
  var index: Int
}

/// Where among a list's rows a drop is aimed.
enum RowAim: Equatable {
  /// Ahead of a row, or at the end if there is no such row.
  case before(Int)
  /// Behind a row. It differs from `before` where a branch of a tree ends.
  case after(Int)
  case inside(Int)

  /// The row that the aim is tied to.
  var row: Int {
    switch self {
    case .before(let row), .after(let row), .inside(let row): row
    }
  }

  /// The row that the drop goes before, unless it goes inside one.
  var insertion: Int? {
    switch self {
    case .before(let row): row
    case .after(let row): row + 1
    case .inside: nil
    }
  }

  func tied(to newRow: Int) -> RowAim {
    switch self {
    case .before: .before(newRow)
    case .after: .after(newRow)
    case .inside: .inside(newRow)
    }
  }

  /// Returns how deep in a tree a drop between rows would be.
  @MainActor func depth(in tree: any RowTree, count: Int) -> Int {
    let sibling = sibling(in: tree, count: count).row
    return sibling < count ? tree.depth(ofRow: sibling) : 0
  }

  /// Returns the path of the row that would be the drop's parent.
  @MainActor func parent(in tree: any RowTree, count: Int) -> IndexPath {
    if case .inside(let row) = self { return tree.path(ofRow: row) ?? [] }
    return place(in: tree, count: count).parent
  }

  /// Returns the place in a tree. A row that is dropped into is expanded, and the drop comes last in it.
  @MainActor func place(in tree: any RowTree, count: Int) -> RowPlace {
    let aim = sibling(in: tree, count: count)
    guard aim.row < count, let path = tree.path(ofRow: aim.row), let last = path.last else {
      return RowPlace(index: tree.rootCount)
    }
    return switch aim {
    case .before: RowPlace(parent: path.dropLast(), index: last)
    case .after: RowPlace(parent: path.dropLast(), index: last + 1)
    case .inside(let row): RowPlace(parent: path, index: tree.expand(row))
    }
  }

  /// Just below a row that shows its children is the place before the first of those.
  @MainActor private func sibling(in tree: any RowTree, count: Int) -> RowAim {
    guard case .after(let row) = self, row + 1 < count, tree.depth(ofRow: row + 1) > tree.depth(ofRow: row)
    else {
      return self
    }
    return .before(row + 1)
  }
}
