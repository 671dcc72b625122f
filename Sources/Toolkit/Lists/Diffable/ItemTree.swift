/// Where an ``ItemTree`` keeps an item.
private struct Home {
  let blockID: Int
  /// Where in its block the item was put. It may have been pushed along since.
  let offset: Int
}

/// One section's items in order, each ahead of its children. A flat section's are all roots.
///
/// A copy shares every block of items that neither has changed since. So changing a copy, and finding what was
/// changed, both cost a block or two however many items there are.
struct ItemTree<Item: Hashable & Sendable>: Sendable {
  /// Items in order, with a node for each.
  struct Run {
    var items: [Item] = []
    var nodes: [TreeShape.Node] = []
  }

  private static var blockLimit: Int { 256 }

  private(set) var shape = TreeShape()
  /// The items of each of the shape's blocks.
  private(set) var blocks: [[Item]] = []
  private var homes = ShardedDictionary<Item, Home>()
  /// Whether no item has ever had a parent, or been expanded.
  private var isFlat = true

  var count: Int { homes.count }
  var items: [Item] { items(in: 0..<count) }
  /// The items whose ancestors are all expanded.
  var rows: [Item] { shape.rowCount == count ? items : items(where: \.isVisible) }

  subscript(index: Int) -> Item {
    let (block, offset) = shape.locate(index)
    return blocks[block][offset]
  }

  func contains(_ item: Item) -> Bool { homes[item] != nil }

  func index(of item: Item) -> Int? {
    guard let home = homes[item], let block = shape.block(withID: home.blockID) else { return nil }
    let items = blocks[block]
    let isAtHome = home.offset < items.count && items[home.offset] == item
    let offset = isAtHome ? home.offset : (0..<items.count).first { items[$0] == item }
    return offset.map { shape.blocks[block].start + $0 }
  }

  /// Returns an item's place among the rows, if it is one.
  func row(of item: Item) -> Int? {
    index(of: item).flatMap { shape[$0].isVisible ? shape.row(at: $0) : nil }
  }

  func items(in range: Range<Int>) -> [Item] {
    var found: [Item] = []
    for (block, offsets) in shape.parts(of: range) { found += blocks[block][offsets] }
    return found
  }

  func items(where isWanted: (TreeShape.Node) -> Bool) -> [Item] {
    var found: [Item] = []
    for (items, block) in zip(blocks, shape.blocks) {
      for (offset, node) in block.nodes.enumerated() where isWanted(node) { found.append(items[offset]) }
    }
    return found
  }

  /// Returns some neighbouring items, with their levels counted from that of the first.
  func run(in range: Range<Int>) -> Run {
    guard let first = range.first else { return Run() }
    let nodes = shape.parts(of: range).flatMap { shape.blocks[$0].nodes[$1] }
    return Run(items: items(in: range), nodes: nodes).indented(by: -shape[first].level)
  }

  // MARK: Changing

  /// Adds whole branches, none of whose items is here, directly below a parent or else as roots.
  ///
  /// The program stops if they have an item twice, since it cannot have two places.
  mutating func insert(_ run: Run, at index: Int, under parent: Int? = nil) {
    guard !run.items.isEmpty else { return }
    let above = parent.map { shape[$0] }
    var visibility = TreeShape.Visibility(below: above)
    let nodes = run.indented(by: (above?.level ?? -1) + 1).nodes.map { visibility.applied(to: $0) }
    isFlat = isFlat && nodes.allSatisfy { $0 == TreeShape.Node() }
    if blocks.isEmpty {
      blocks = [[]]
      shape.blocks = [TreeShape.Block([])]
    }
    let (block, offset) = shape.locate(index)
    blocks[block].insert(contentsOf: run.items, at: offset)
    shape.blocks[block].nodes.insert(contentsOf: nodes, at: offset)
    let expectedCount = count + nodes.count
    homes.reserveCapacity(expectedCount)
    if blocks[block].count > Self.blockLimit {
      split(block, withNewItemsFrom: offset)
    } else {
      noteHomes(of: offset..<offset + nodes.count, inBlock: block)
    }
    shape.restack(from: block)
    if count != expectedCount { _ = Set(requiringUnique: run.items, called: "item") }
  }

  /// Takes out those of some items that are here. Whatever is below one must be among them.
  mutating func remove(_ items: [Item]) {
    let blockIDs = Set(items.compactMap { homes.removeValue(forKey: $0)?.blockID })
    let changed = blockIDs.compactMap(shape.block).sorted()
    guard let first = changed.first else { return }
    let gone = Set(items)
    for block in changed.reversed() {
      let kept = (0..<blocks[block].count).filter { !gone.contains(blocks[block][$0]) }
      blocks[block] = kept.map { blocks[block][$0] }
      shape.blocks[block].nodes = kept.map { shape.blocks[block].nodes[$0] }
      guard kept.isEmpty else { continue }
      blocks.remove(at: block)
      shape.blocks.remove(at: block)
    }
    shape.restack(from: first)
  }

  mutating func setExpanded(_ isExpanded: Bool, of items: [Item]) {
    let indices = items.compactMap(index)
    isFlat = isFlat && (indices.isEmpty || !isExpanded)
    shape.setExpanded(isExpanded, at: indices)
  }

  /// Keeps only the rows, and makes each a root.
  mutating func flatten() {
    guard !isFlat else { return }
    let rows = rows
    self = Self()
    insert(Run(roots: rows), at: 0)
  }

  /// Cuts a block into parts that have room to grow. The first keeps the block's identifier.
  private mutating func split(_ block: Int, withNewItemsFrom firstNew: Int) {
    let (items, nodes) = (blocks[block], shape.blocks[block].nodes)
    let size = Self.blockLimit * 3 / 4
    let later = stride(from: size, to: items.count, by: size).map { $0..<min($0 + size, items.count) }
    blocks.replaceSubrange(block...block, with: ([0..<size] + later).map { Array(items[$0]) })
    shape.blocks[block].nodes = Array(nodes[..<size])
    shape.blocks.insert(contentsOf: later.map { TreeShape.Block(Array(nodes[$0])) }, at: block + 1)
    noteHomes(of: min(firstNew, size)..<size, inBlock: block)
    for (part, range) in zip((block + 1)..., later) { noteHomes(of: 0..<range.count, inBlock: part) }
  }

  private mutating func noteHomes(of offsets: Range<Int>, inBlock block: Int) {
    let (id, items) = (shape.blocks[block].id, blocks[block])
    for offset in offsets { homes.updateValue(Home(blockID: id, offset: offset), forKey: items[offset]) }
  }
}

extension ItemTree.Run {
  init(roots: [Item]) {
    self.init(items: roots, nodes: Array(repeating: TreeShape.Node(), count: roots.count))
  }

  func indented(by levels: Int32) -> Self {
    var run = self
    for index in nodes.indices where levels != 0 { run.nodes[index].level += levels }
    return run
  }

  static func += (run: inout Self, more: Self) {
    run.items += more.items
    run.nodes += more.nodes
  }
}

extension Set {
  /// Collects the identifiers of one call, and stops the program if one comes twice, since it cannot have two places.
  init(requiringUnique identifiers: [Element], called noun: String) {
    self.init(minimumCapacity: identifiers.count)
    for identifier in identifiers where !insert(identifier).inserted {
      preconditionFailure("The \(noun) \(identifier) would be in the snapshot twice.")
    }
  }
}
