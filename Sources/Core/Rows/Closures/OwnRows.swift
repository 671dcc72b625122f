import Foundation

/// Some of a list's rows, where they are before they move.
@MainActor
struct OwnRows {
  /// In order.
  let numbers: [Int]
  let closures: RowClosures
  /// The list's tree, if the app is told of parents.
  private let tree: (any RowTree)?

  init(_ numbers: [Int], of closures: RowClosures, in tree: (any RowTree)?) {
    self.numbers = numbers
    self.closures = closures
    self.tree = tree
  }

  private var list: any RowSequence { closures.list }

  /// The rows, and in a tree all that is below them.
  var withDescendants: [Int] { tree == nil ? numbers : branches.flatMap(\.self) }

  /// Those of the rows that are below no other of them.
  var outermost: [Int] { tree == nil ? numbers : branches.map(\.lowerBound) }

  private var branches: [Range<Int>] {
    guard let tree else { return [] }
    let count = list.count
    var branches: [Range<Int>] = []
    for row in numbers where row >= branches.last?.upperBound ?? 0 {
      branches.append(tree.branch(ofRow: row, count: count))
    }
    return branches
  }

  /// Returns whether the path of a row, or of one of its ancestors, is that of one of the rows or lies below one.
  func contain(_ path: IndexPath, atRow row: Int, in tree: any RowTree) -> Bool {
    // A path is slow to find, and an ancestor is less deep than every row between it and its descendant.
    var leastDepth = Int.max
    for own in numbers.reversed() where own <= row && leastDepth > 0 {
      let depth = tree.depth(ofRow: own)
      guard depth < leastDepth else { continue }
      leastDepth = depth
      if let ownPath = tree.path(ofRow: own), path.starts(with: ownPath) { return true }
    }
    return false
  }

  /// Returns whether the list would look the same after the rows had been dropped at a place.
  func stayInPlace(at aim: DropAim) -> Bool {
    let count = list.count
    let moving = IndexSet(withDescendants)
    guard let first = moving.first, let last = moving.last else { return true }
    let insertion = aim.insertion ?? tree?.branch(ofRow: aim.row, count: count).upperBound ?? aim.row
    let isHidden = list.isHidden
    let passesNoRow = (min(first, insertion)..<max(last, insertion)).allSatisfy {
      moving.contains($0) || isHidden($0)
    }
    guard passesNoRow, let tree else { return passesNoRow }
    let depth = aim.depth(in: tree, count: count)
    return outermost.allSatisfy { tree.depth(ofRow: $0) == depth }
  }

  /// Calls the app's `onMove` unless nothing would move, and returns where the first row is then.
  func move(to aim: DropAim) -> Int? {
    guard !stayInPlace(at: aim) else { return numbers.first }
    let first = landing(at: aim)?.first
    let paths = tree.map { outermost.compactMap($0.path) } ?? numbers.map { [$0] }
    // This opens a closed row that is dropped into, after which the rows below that have other numbers.
    let position =
      tree.map { aim.position(in: $0, count: list.count) } ?? ModelPosition(index: aim.insertion ?? 0)
    showMove(to: aim) { _ in
      switch closures.move {
      case .flat(let onMove): onMove(IndexSet(numbers), position.index)
      case .tree(let onMove): onMove(paths, position.parent, position.index)
      case nil: break
      }
      return true
    }
    return first
  }

  /// Has the list show a move that the app is asked to make, and keeps it from scrolling meanwhile.
  ///
  /// `move` is given the numbers that the rows of a plain list should end up with, and returns whether they have.
  func showMove(to aim: DropAim, by move: (_ landing: Range<Int>) -> Bool) {
    let restoreScrollPosition = list.holdScrollPosition()
    defer { restoreScrollPosition() }
    guard tree == nil, let insertion = aim.insertion, let landing = landing(at: aim) else {
      if aim.insertion == nil { tree?.expand(aim.row) }
      _ = move(0..<0)
      return
    }
    list.move(IndexSet(numbers), before: insertion) { move(landing) }
  }

  /// Returns the numbers that the rows will have, unless they go inside another.
  private func landing(at aim: DropAim) -> Range<Int>? {
    guard let insertion = aim.insertion else { return nil }
    let moving = withDescendants
    let first = insertion - moving.count(below: insertion)
    return first..<first + moving.count
  }
}
