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
  private struct Node {
    let parent: ItemIdentifierType?
    var isExpanded = false
  }

  private var nodes: [ItemIdentifierType: Node] = [:]
  /// The roots are under `nil`.
  private var children: [ItemIdentifierType?: [ItemIdentifierType]] = [:]

  /// Creates a tree with no items.
  public init() {}

  /// Every item, each ahead of its children.
  public var items: [ItemIdentifierType] { descendants(of: nil) { _ in true } }
  /// The items that have no parent.
  public var rootItems: [ItemIdentifierType] { children(of: nil) }
  /// The items whose ancestors are all expanded, which are the section's rows.
  public var visibleItems: [ItemIdentifierType] { descendants(of: nil, entering: isExpanded) }

  /// Returns whether an item shows its children.
  public func isExpanded(_ item: ItemIdentifierType) -> Bool { nodes[item]?.isExpanded == true }
  /// Returns whether an item is one of the section's rows.
  public func isVisible(_ item: ItemIdentifierType) -> Bool {
    contains(item) && ancestors(of: item).allSatisfy(isExpanded)
  }
  /// Returns whether an item is in the tree.
  public func contains(_ item: ItemIdentifierType) -> Bool { nodes[item] != nil }
  /// Returns an item's place among ``items``.
  public func index(of item: ItemIdentifierType) -> Int? { items.firstIndex(of: item) }
  /// Returns how many ancestors an item has.
  public func level(of item: ItemIdentifierType) -> Int { ancestors(of: item).count }
  /// Returns the item that another is directly below.
  public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? { nodes[child]?.parent }

  /// Returns the tree below an item, with or without the item at its root.
  public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
    var part = Self()
    part.graft(
      includingParent ? [require(parent)] : children(of: require(parent)), from: self, under: nil, at: 0)
    return part
  }

  /// Adds items as the last children of another, or as the last roots.
  public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
    graft(items, from: Self(), under: parent.map(require), at: children(of: parent).count)
  }

  /// Adds items ahead of a sibling.
  public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
    graft(items, from: Self(), under: parent(of: item), at: place(of: item))
  }

  /// Adds items behind a sibling and all that is below it.
  public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
    graft(items, from: Self(), under: parent(of: item), at: place(of: item) + 1)
  }

  /// Adds another tree ahead of an item, with its roots at that item's level.
  public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
    graft(snapshot.rootItems, from: snapshot, under: parent(of: item), at: place(of: item))
  }

  /// Adds another tree behind an item, with its roots at that item's level.
  public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
    graft(snapshot.rootItems, from: snapshot, under: parent(of: item), at: place(of: item) + 1)
  }

  /// Puts another tree in place of all that is below an item.
  public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
    delete(children(of: require(parent)))
    graft(snapshot.rootItems, from: snapshot, under: parent, at: 0)
  }

  /// Takes out items, with all that is below them.
  public mutating func delete(_ items: [ItemIdentifierType]) {
    let gone = Set(items.flatMap { [$0] + descendants(of: $0) { _ in true } })
    for parent in Set(items.map(parent(of:))) { children[parent]?.removeAll(where: gone.contains) }
    for item in gone {
      nodes[item] = nil
      children[item] = nil
    }
  }

  /// Takes out every item.
  public mutating func deleteAll() { self = Self() }

  /// Has items show their children.
  public mutating func expand(_ items: [ItemIdentifierType]) {
    for item in items { nodes[item]?.isExpanded = true }
  }

  /// Has items hide their children.
  public mutating func collapse(_ items: [ItemIdentifierType]) {
    for item in items { nodes[item]?.isExpanded = false }
  }

  // MARK: For the data source

  func children(of parent: ItemIdentifierType?) -> [ItemIdentifierType] { children[parent] ?? [] }

  /// Returns what is below an item, in order, leaving out the children of those that are not to be entered.
  func descendants(of parent: ItemIdentifierType?, entering enters: (ItemIdentifierType) -> Bool)
    -> [ItemIdentifierType]
  {
    var found: [ItemIdentifierType] = []
    var waiting = Array(children(of: parent).reversed())
    while let item = waiting.popLast() {
      found.append(item)
      if enters(item) { waiting += children(of: item).reversed() }
    }
    return found
  }

  func ancestors(of item: ItemIdentifierType) -> [ItemIdentifierType] {
    Array(sequence(first: item, next: parent(of:)).dropFirst())
  }

  /// Adds items as children, each with whatever is below it in another tree.
  mutating func graft(
    _ roots: [ItemIdentifierType], from source: Self, under parent: ItemIdentifierType?, at index: Int
  ) {
    let arriving = roots.flatMap { [$0] + source.descendants(of: $0) { _ in true } }
    let moved = Set(requiringUnique: arriving, called: "item").filter(contains)
    let leavingAhead = moved.isEmpty ? 0 : children(of: parent)[..<index].count(where: moved.contains)
    if !moved.isEmpty { detach(moved, goingUnder: parent) }
    children[parent, default: []].insert(contentsOf: roots, at: index - leavingAhead)
    var waiting = roots.map { (item: $0, parent: parent) }
    while let (item, parent) = waiting.popLast() {
      nodes[item] = Node(parent: parent, isExpanded: (source.nodes[item] ?? nodes[item])?.isExpanded == true)
      guard let added = source.children[item] else { continue }
      children[item, default: []] += added
      waiting += added.map { ($0, item) }
    }
  }

  /// Takes items away from their parents, and leaves them their children.
  private mutating func detach(_ items: Set<ItemIdentifierType>, goingUnder newParent: ItemIdentifierType?) {
    if let newParent, let item = ([newParent] + ancestors(of: newParent)).first(where: items.contains) {
      preconditionFailure("The item \(item) cannot go below itself.")
    }
    warn("\(items.count) of the items added to a section snapshot were in it already, and have been moved")
    for former in Set(items.map(parent(of:))) { children[former]?.removeAll(where: items.contains) }
  }

  func place(of item: ItemIdentifierType) -> Int {
    children(of: parent(of: require(item))).firstIndex(of: item) ?? 0
  }

  private func require(_ item: ItemIdentifierType) -> ItemIdentifierType {
    guard contains(item) else { preconditionFailure("The section snapshot has no item \(item).") }
    return item
  }
}
