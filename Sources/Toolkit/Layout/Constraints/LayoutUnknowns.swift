internal import DragKitConstraints

/// Numbers a scope's unknowns, so that each keeps its number for as long as every layout uses it.
struct LayoutUnknowns {
  /// Numbers are given out in blocks, each enough for a frame.
  private static let blockSize = 4

  private var blocks: [Solver.Name: Int] = [:]
  /// Those of the last layout that this one has not asked for yet.
  private var unclaimed: [Solver.Name: Int] = [:]
  /// Those that no equation in the solver mentions any more.
  private var spares: [Int] = []
  private var blockCount = 0

  /// What the next layout starts with.
  var next: Self {
    Self(
      blocks: Dictionary(minimumCapacity: blocks.count), unclaimed: blocks,
      spares: spares + unclaimed.values.sorted(by: >), blockCount: blockCount)
  }

  mutating func unknown(_ part: LayoutPart, of item: AnyObject) -> LinearExpression {
    LinearExpression(Variable(firstNumber(of: part.name(of: item))))
  }

  mutating func box(of item: AnyObject) -> LayoutBox {
    let first = firstNumber(of: LayoutPart.frame.name(of: item))
    func unknown(_ offset: Int) -> LinearExpression { LinearExpression(Variable(first + offset)) }
    return LayoutBox(x: unknown(0), y: unknown(1), width: unknown(2), height: unknown(3))
  }

  private mutating func firstNumber(of name: Solver.Name) -> Int {
    let block = blocks[name] ?? unclaimed.removeValue(forKey: name) ?? spares.popLast() ?? blockCount
    blockCount = max(blockCount, block + 1)
    blocks[name] = block
    return block * Self.blockSize
  }
}
