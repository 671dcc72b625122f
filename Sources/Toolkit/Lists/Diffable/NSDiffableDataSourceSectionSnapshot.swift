import DragKitSystem

/// One section's items as a tree, and which of them are expanded.
///
/// An item that is added again moves, with all that is below it. The program stops if one call names an item twice.
///
///     var outline = NSDiffableDataSourceSectionSnapshot<String>()
///     outline.append(["Fruit"])
///     outline.append(["Figs", "Plums"], to: "Fruit")
///     dataSource.apply(outline, to: 0)
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable & Sendable>: Sendable {
  typealias Tree = ItemTree<ItemIdentifierType>

  var tree = Tree()

  /// Creates a tree with no items.
  public init() {}

  /// Every item, each ahead of its children.
  public var items: [ItemIdentifierType] { tree.items }
  /// The items that have no parent.
  public var rootItems: [ItemIdentifierType] { tree.items { $0.level == 0 } }
  /// The items whose ancestors are all expanded, which are the section's rows.
  public var visibleItems: [ItemIdentifierType] { tree.rows }

  /// Returns whether an item shows its children.
  public func isExpanded(_ item: ItemIdentifierType) -> Bool { node(of: item)?.isExpanded == true }
  /// Returns whether an item is one of the section's rows.
  public func isVisible(_ item: ItemIdentifierType) -> Bool { node(of: item)?.isVisible == true }
  /// Returns whether an item is in the tree.
  public func contains(_ item: ItemIdentifierType) -> Bool { tree.contains(item) }
  /// Returns an item's place among ``items``.
  public func index(of item: ItemIdentifierType) -> Int? { tree.index(of: item) }
  /// Returns how many ancestors an item has.
  public func level(of item: ItemIdentifierType) -> Int { Int(node(of: item)?.level ?? 0) }
  /// Returns the item that another is directly below.
  public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? {
    tree.index(of: child).flatMap(tree.shape.parent).map { tree[$0] }
  }

  /// Returns the tree below an item, with or without the item at its root.
  public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
    let branch = tree.shape.branch(at: require(parent))
    var part = Self()
    part.tree.insert(tree.run(in: includingParent ? branch : branch.dropFirst()), at: 0)
    return part
  }

  /// Adds items as the last children of another, or as the last roots.
  public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
    graft(.roots(items), under: parent, at: parent.map(end) ?? tree.count)
  }

  /// Adds items ahead of a sibling.
  public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
    graft(.roots(items), under: parent(of: item), at: require(item))
  }

  /// Adds items behind a sibling and all that is below it.
  public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
    graft(.roots(items), under: parent(of: item), at: end(ofBranch: item))
  }

  /// Adds another tree ahead of an item, with its roots at that item's level.
  public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
    graft(.tree(snapshot.tree), under: parent(of: item), at: require(item))
  }

  /// Adds another tree behind an item, with its roots at that item's level.
  public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
    graft(.tree(snapshot.tree), under: parent(of: item), at: end(ofBranch: item))
  }

  /// Puts another tree in place of all that is below an item.
  public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
    tree.remove(tree.items(in: tree.shape.branch(at: require(parent)).dropFirst()))
    graft(.tree(snapshot.tree), under: parent, at: require(parent) + 1)
  }

  /// Takes out items, with all that is below them.
  public mutating func delete(_ items: [ItemIdentifierType]) {
    tree.remove(tree.shape.branches(at: items.compactMap(tree.index)).flatMap(tree.items(in:)))
  }

  /// Takes out every item.
  public mutating func deleteAll() { self = Self() }

  /// Has items show their children.
  public mutating func expand(_ items: [ItemIdentifierType]) {
    tree.setExpanded(true, of: items)
  }

  /// Has items hide their children.
  public mutating func collapse(_ items: [ItemIdentifierType]) {
    tree.setExpanded(false, of: items)
  }

  // MARK: Adding items

  private enum Arrival {
    /// Any that are here already stay as expanded as they are.
    case roots([ItemIdentifierType])
    case tree(Tree)
  }

  private mutating func graft(_ arrival: Arrival, under parent: ItemIdentifierType?, at index: Int) {
    var run =
      switch arrival {
      case .roots(let items): Tree.Run(roots: items)
      case .tree(let other): other.run(in: 0..<other.count)
      }
    var index = index
    let moved = run.items.compactMap(tree.index).sorted()
    if !moved.isEmpty {
      if case .roots(let items) = arrival { run.nodes = items.map { .init(isExpanded: isExpanded($0)) } }
      let branches = tree.shape.branches(at: moved)
      if let parent, let branch = branches.first(where: { $0.contains(require(parent)) }) {
        preconditionFailure("The item \(tree[branch.lowerBound]) cannot go below itself.")
      }
      warn("\(moved.count) of the items added to a section snapshot were in it already, and have been moved")
      run = addingDescendants(to: run, moving: Set(moved))
      index -= branches.filter { $0.upperBound <= index }.map(\.count).reduce(0, +)
      tree.remove(branches.flatMap(tree.items(in:)))
    }
    tree.insert(run, at: index, under: parent.map(require))
  }

  /// Returns some arriving items, each followed by what is below it here, apart from the branches that move by themselves.
  private func addingDescendants(to arriving: Tree.Run, moving moved: Set<Int>) -> Tree.Run {
    var run = Tree.Run()
    for (item, node) in zip(arriving.items, arriving.nodes) {
      run += Tree.Run(items: [item], nodes: [node])
      guard let index = tree.index(of: item) else { continue }
      var below = tree.shape.branch(at: index).dropFirst()
      while let next = below.first {
        guard !moved.contains(next) else {
          below = below.dropFirst(tree.shape.branch(at: next).count)
          continue
        }
        run += tree.run(in: next..<next + 1).indented(
          by: tree.shape[next].level - tree.shape[index].level + node.level)
        below = below.dropFirst()
      }
    }
    return run
  }

  private func node(of item: ItemIdentifierType) -> TreeShape.Node? {
    tree.index(of: item).map { tree.shape[$0] }
  }

  private func end(ofBranch item: ItemIdentifierType) -> Int {
    tree.shape.branch(at: require(item)).upperBound
  }

  private func require(_ item: ItemIdentifierType) -> Int {
    guard let index = tree.index(of: item) else {
      preconditionFailure("The section snapshot has no item \(item).")
    }
    return index
  }
}
