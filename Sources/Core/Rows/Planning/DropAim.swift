import Foundation

/// A place as an app is told of it: a row of the list, or a child of a row in a tree.
struct ModelPosition: Equatable {
  var parent = IndexPath()
  var index: Int
}

/// Where among a list's rows a drop is aimed.
enum DropAim: Equatable {
  /// Ahead of a row, or at the end if there is no such row.
  case before(Int)
  /// Behind a row. Where a branch of a tree ends, it may be behind the ancestor that is some levels above that.
  case after(Int, levelsUp: Int)
  case inside(Int)
  /// At the end of a section, which may be empty. The row that it is ahead of belongs to a later one.
  case endOfSection(Int, before: Int)

  /// The row that the aim is tied to.
  var row: Int {
    switch self {
    case .before(let row), .after(let row, _), .inside(let row), .endOfSection(_, let row): row
    }
  }

  /// The row that the drop goes before, unless it goes inside one.
  var insertion: Int? {
    switch self {
    case .before(let row), .endOfSection(_, let row): row
    case .after(let row, _): row + 1
    case .inside: nil
    }
  }

  func tied(to newRow: Int) -> DropAim {
    switch self {
    case .before: .before(newRow)
    case .after(_, let levelsUp): .after(newRow, levelsUp: levelsUp)
    case .inside: .inside(newRow)
    case .endOfSection(let section, _): .endOfSection(section, before: newRow)
    }
  }

  /// Returns how deep in a tree a drop would be.
  @MainActor func depth(in tree: any RowTree, count: Int) -> Int {
    guard row < count else { return 0 }
    return switch self {
    case .before, .endOfSection: tree.depth(ofRow: row)
    case .after(_, let levelsUp): max(0, tree.depth(ofRow: row) - levelsUp)
    case .inside: tree.depth(ofRow: row) + 1
    }
  }

  /// Returns the rows that a drop would be below, from its parent outwards.
  @MainActor func ancestors(in tree: any RowTree, count: Int) -> [Int] {
    let depth = depth(in: tree, count: count)
    guard depth > 0 else { return [] }
    return sequence(first: row, next: tree.parent).filter { tree.depth(ofRow: $0) < depth }
  }

  /// Returns the path of the row that would be the drop's parent.
  @MainActor func parent(in tree: any RowTree, count: Int) -> IndexPath {
    if case .inside(let row) = self { return tree.path(ofRow: row) ?? [] }
    return position(in: tree, count: count).parent
  }

  /// Returns the place in a tree. A row that is dropped into is expanded, and the drop comes last in it.
  @MainActor func position(in tree: any RowTree, count: Int) -> ModelPosition {
    guard row < count, let path = tree.path(ofRow: row), !path.isEmpty else {
      return ModelPosition(index: tree.rootCount)
    }
    let depth = min(depth(in: tree, count: count), path.count - 1)
    return switch self {
    case .before, .endOfSection: ModelPosition(parent: path.prefix(depth), index: path[depth])
    case .after: ModelPosition(parent: path.prefix(depth), index: path[depth] + 1)
    case .inside: ModelPosition(parent: path, index: tree.expand(row))
    }
  }
}
