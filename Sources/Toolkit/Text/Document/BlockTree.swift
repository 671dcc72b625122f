import DragKitControls
import Foundation

/// A document's blocks, in a randomized search tree, so that finding or replacing one takes logarithmic time.
@MainActor
struct BlockTree {
  /// What some consecutive blocks add up to.
  struct Sum {
    var count = 0
    var length = 0
    var extent: CGFloat = 0

    static func + (left: Sum, right: Sum) -> Sum {
      Sum(
        count: left.count + right.count, length: left.length + right.length,
        extent: left.extent + right.extent)
    }
  }

  @MainActor private final class Node {
    let block: TextBlock
    let left: Node?
    let right: Node?
    let own: Sum
    let sum: Sum

    init(_ left: Node?, _ block: TextBlock, _ right: Node?) {
      self.block = block
      self.left = left
      self.right = right
      own = Sum(count: 1, length: block.text.length, extent: block.extent)
      sum = (left?.sum ?? Sum()) + own + (right?.sum ?? Sum())
    }
  }

  private var root: Node

  /// Creates a tree of at least one block.
  init(_ blocks: [TextBlock]) { root = Self.balanced(blocks[...]) }

  var sum: Sum { root.sum }

  var blocks: [TextBlock] {
    var all: [TextBlock] = []
    func collect(_ node: Node?) {
      guard let node else { return }
      collect(node.left)
      all.append(node.block)
      collect(node.right)
    }
    collect(root)
    return all
  }

  /// Returns the first block with which the sum becomes enough, or else the last.
  func first(reaching isEnough: (Sum) -> Bool) -> PlacedBlock {
    var node = root
    var before = Sum()
    while true {
      let ahead = before + (node.left?.sum ?? Sum())
      if let left = node.left, isEnough(ahead) {
        node = left
      } else if let right = node.right, !isEnough(ahead + node.own) {
        before = ahead + node.own
        node = right
      } else {
        return PlacedBlock(block: node.block, index: ahead.count, start: ahead.length, position: ahead.extent)
      }
    }
  }

  /// Replaces some blocks with at least one. A block whose extent has changed must replace itself.
  mutating func replace(_ indices: ClosedRange<Int>, with blocks: [TextBlock]) {
    let (head, rest) = Self.split(root, after: indices.lowerBound)
    let tail = Self.split(rest, after: indices.count).tail
    root = Self.join(Self.join(head, Self.balanced(blocks[...])), tail) ?? root
  }

  private static func balanced(_ blocks: ArraySlice<TextBlock>) -> Node {
    let middle = blocks.startIndex + blocks.count / 2
    let sides = [blocks[..<middle], blocks[(middle + 1)...]].map { $0.isEmpty ? nil : balanced($0) }
    return Node(sides[0], blocks[middle], sides[1])
  }

  private static func split(_ node: Node?, after count: Int) -> (head: Node?, tail: Node?) {
    guard let node else { return (nil, nil) }
    let leftCount = node.left?.sum.count ?? 0
    guard count > leftCount else {
      let (head, tail) = split(node.left, after: count)
      return (head, Node(tail, node.block, node.right))
    }
    let (head, tail) = split(node.right, after: count - leftCount - 1)
    return (Node(node.left, node.block, head), tail)
  }

  /// Each side gives the root in proportion to its size, which keeps the tree shallow whatever the edits.
  private static func join(_ head: Node?, _ tail: Node?) -> Node? {
    guard let head, let tail else { return head ?? tail }
    let isRootedInHead = Int.random(in: 0..<head.sum.count + tail.sum.count) < head.sum.count
    return isRootedInHead
      ? Node(head.left, head.block, join(head.right, tail))
      : Node(join(head, tail.left), tail.block, tail.right)
  }
}
