/// The place between two rows of a tree. Where branches end, a drop there can go at any of several depths.
@MainActor
struct TreeGap {
  private let insertion: Int
  private let tree: any RowTree
  private let count: Int

  init(before insertion: Int, in tree: any RowTree, count: Int) {
    self.insertion = insertion
    self.tree = tree
    self.count = count
  }

  /// The depths that a drop can have: from that of the row below to that of the row above.
  var depths: ClosedRange<Int> {
    let below = insertion < count ? tree.depth(ofRow: insertion) : 0
    let above = insertion > 0 ? tree.depth(ofRow: insertion - 1) : 0
    return below...max(above, below)
  }

  /// Returns the aim at the possible depth that is nearest to the one given.
  func aim(atDepth wanted: Int) -> DropAim {
    let depths = depths
    guard wanted > depths.lowerBound, depths.count > 1 else { return .before(insertion) }
    return .after(insertion - 1, levelsUp: max(0, depths.upperBound - wanted))
  }

  /// Returns the rows above or below the gap that would be the siblings of a drop at a depth, the nearest first.
  func siblings(atDepth depth: Int, below: Bool) -> some Sequence<Int> {
    let rows = below ? stride(from: insertion, to: count, by: 1) : stride(from: insertion - 1, to: -1, by: -1)
    return rows.lazy.prefix { tree.depth(ofRow: $0) >= depth }.filter { tree.depth(ofRow: $0) == depth }
  }
}

extension KeyboardDropPosition {
  /// Returns the next place up or down a tree, whether or not a drop may go there, or `nil` at the tree's edge.
  ///
  /// Going down, a gap's depths come from the inside out, and then the row below it.
  @MainActor func moved(by step: Int, in tree: any RowTree, counts: RowCounts) -> KeyboardDropPosition? {
    let number = counts.number(of: path)
    guard !isInside else {
      let insertion = number + max(step, 0)
      let depths = TreeGap(before: insertion, in: tree, count: counts.total).depths
      return KeyboardDropPosition(
        path: counts.path(ofRow: insertion), depth: step > 0 ? depths.upperBound : depths.lowerBound)
    }
    if TreeGap(before: number, in: tree, count: counts.total).depths.contains(depth - step) {
      return KeyboardDropPosition(path: path, depth: depth - step)
    }
    let row = number + min(step, 0)
    guard (0..<counts.total).contains(row) else { return nil }
    return KeyboardDropPosition(path: counts.path(ofRow: row), isInside: true)
  }
}
