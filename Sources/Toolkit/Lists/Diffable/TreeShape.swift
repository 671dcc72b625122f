import DragKitSystem
import Synchronization

/// The shape of a tree whose nodes are numbered in order, each ahead of its children.
///
/// The nodes are kept in blocks that know their own totals, so a question visits the nodes of a block or two, and
/// steps over the other blocks.
struct TreeShape: Sendable {
  struct Node: Equatable {
    /// How many ancestors it has.
    var level: Int32 = 0
    var isExpanded = false
    /// Whether all of them are expanded, which makes it a row.
    var isVisible = true
  }

  struct Block {
    private static let lastStamp = Atomic(0)

    /// Stays the same for as long as the block lasts.
    let id: Int
    /// Is renewed at each change, so two trees' blocks that have the same stamp have the same contents.
    private(set) var stamp = 0
    private(set) var rowCount = 0
    fileprivate(set) var start = 0
    fileprivate(set) var firstRow = 0
    fileprivate var top = (level: Int32.max, count: 0)
    var nodes: [Node] { didSet { summarize() } }

    init(_ nodes: [Node]) {
      id = Self.newStamp()
      self.nodes = nodes
      summarize()
    }

    var indices: Range<Int> { start..<start + nodes.count }

    private mutating func summarize() {
      stamp = Self.newStamp()
      rowCount = nodes.count(where: \.isVisible)
      let level = nodes.reduce(.max) { min($0, $1.level) }
      top = (level, nodes.count { $0.level == level })
    }

    private static func newStamp() -> Int { lastStamp.add(1, ordering: .relaxed).newValue }
  }

  /// Call ``restack(from:)`` after changing them.
  var blocks: [Block] = []

  var count: Int { blocks.last?.indices.upperBound ?? 0 }
  var rowCount: Int { blocks.last.map { $0.firstRow + $0.rowCount } ?? 0 }

  subscript(index: Int) -> Node {
    let (block, offset) = locate(index)
    return blocks[block].nodes[offset]
  }

  /// Numbers the nodes and the rows again, from a block on.
  mutating func restack(from first: Int) {
    var start = first == 0 ? 0 : blocks[first - 1].indices.upperBound
    var row = first == 0 ? 0 : blocks[first - 1].firstRow + blocks[first - 1].rowCount
    for block in first..<blocks.count {
      blocks[block].start = start
      blocks[block].firstRow = row
      start += blocks[block].nodes.count
      row += blocks[block].rowCount
    }
  }

  /// Returns where a node is kept. The place after the last node is in the last block.
  func locate(_ index: Int) -> (block: Int, offset: Int) {
    let block = blocks.indices.firstNumber { blocks[$0].start > index } - 1
    return (block, index - blocks[block].start)
  }

  func block(withID id: Int) -> Int? { blocks.indices.last { blocks[$0].id == id } }

  // MARK: Rows

  /// Returns how many rows are ahead of a node.
  func row(at index: Int) -> Int {
    let (block, offset) = locate(index)
    return blocks[block].firstRow + blocks[block].nodes[..<offset].count(where: \.isVisible)
  }

  func index(ofRow row: Int) -> Int {
    let block = blocks[blocks.indices.firstNumber { blocks[$0].firstRow > row } - 1]
    let rank = row - block.firstRow
    guard block.rowCount < block.nodes.count else { return block.start + rank }
    return block.start + block.nodes.indices.filter { block.nodes[$0].isVisible }[rank]
  }

  // MARK: Relatives

  /// Returns a node and all that is below it.
  func branch(at index: Int) -> Range<Int> {
    let level = self[index].level
    for block in locate(index).block..<blocks.count where blocks[block].top.level <= level {
      let later = blocks[block].nodes.dropFirst(max(0, index + 1 - blocks[block].start))
      if let end = later.firstIndex(where: { $0.level <= level }) { return index..<blocks[block].start + end }
    }
    return index..<count
  }

  /// Returns the branches of those of some nodes that are below no other of them, in order.
  func branches(at indices: [Int]) -> [Range<Int>] {
    var found: [Range<Int>] = []
    for index in indices.sorted() where index >= found.last?.upperBound ?? 0 {
      found.append(branch(at: index))
    }
    return found
  }

  func parent(of index: Int) -> Int? {
    let level = self[index].level
    guard level > 0 else { return nil }
    for block in (0...locate(index).block).reversed() where blocks[block].top.level < level {
      let earlier = blocks[block].nodes.prefix(index - blocks[block].start)
      if let parent = earlier.lastIndex(where: { $0.level < level }) { return blocks[block].start + parent }
    }
    return nil
  }

  /// Returns how many children a node has, or how many roots there are.
  func childCount(of parent: Int?) -> Int {
    childCount(of: parent, before: parent.map(branch)?.upperBound ?? count)
  }

  /// Returns a node's place among its siblings, after that of each of its ancestors.
  func lineage(of index: Int) -> [Int] {
    sequence(first: index, next: parent).map { childCount(of: parent(of: $0), before: $0) }.reversed()
  }

  private func childCount(of parent: Int?, before end: Int) -> Int {
    let level = parent.map { self[$0].level + 1 } ?? 0
    var total = 0
    for (block, offsets) in parts(of: (parent ?? -1) + 1..<end) where blocks[block].top.level <= level {
      let isWhole = offsets == blocks[block].nodes.indices
      total += isWhole ? blocks[block].top.count : blocks[block].nodes[offsets].count { $0.level == level }
    }
    return total
  }

  /// Returns where some neighbouring nodes are kept.
  func parts(of range: Range<Int>) -> [(block: Int, offsets: Range<Int>)] {
    guard let last = range.last else { return [] }
    return (locate(range.lowerBound).block...locate(last).block).map { block in
      let part = blocks[block].indices.clamped(to: range)
      return (block, part.lowerBound - blocks[block].start..<part.upperBound - blocks[block].start)
    }
  }

  // MARK: Expanding

  mutating func setExpanded(_ isExpanded: Bool, at indices: [Int]) {
    let changed = indices.filter { self[$0].isExpanded != isExpanded }
    for (block, offset) in changed.map(locate) { blocks[block].nodes[offset].isExpanded = isExpanded }
    let branches = branches(at: changed)
    for branch in branches {
      var visibility = Visibility(below: self[branch.lowerBound])
      for (block, offsets) in parts(of: branch.dropFirst()) {
        let nodes = blocks[block].nodes[offsets].map { visibility.applied(to: $0) }
        blocks[block].nodes.replaceSubrange(offsets, with: nodes)
      }
    }
    if let first = branches.first(where: { $0.count > 1 }) { restack(from: locate(first.lowerBound).block) }
  }

  /// Tells which nodes are rows, as it is shown those below one parent in order.
  struct Visibility {
    private var deepestLevel: Int32

    init(below parent: Node?) {
      deepestLevel = parent.map { $0.isVisible && $0.isExpanded ? $0.level + 1 : -1 } ?? 0
    }

    mutating func applied(to node: Node) -> Node {
      let isVisible = node.level <= deepestLevel
      if isVisible { deepestLevel = node.level + (node.isExpanded ? 1 : 0) }
      return Node(level: node.level, isExpanded: node.isExpanded, isVisible: isVisible)
    }
  }
}
