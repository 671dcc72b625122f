/// Where a row is that may have come, gone or moved.
struct ChangedPlace {
  let row: Int
  /// How many shared blocks are ahead of it. A row for which that has changed has moved past others.
  let region: Int
}

extension TreeShape.Block {
  fileprivate func places(inRegion region: Int) -> [ChangedPlace] {
    (firstRow..<firstRow + rowCount).map { ChangedPlace(row: $0, region: region) }
  }
}

extension ItemTree {
  /// Some of a tree's rows, in order.
  struct ChangedRows {
    var items: [Item] = []
    var places: [ChangedPlace] = []

    fileprivate mutating func trim(first: Int, last: Int) {
      guard first + last > 0 else { return }
      items = Array(items[first..<items.count - last])
      places = Array(places[first..<places.count - last])
    }
  }

  /// Returns the rows of this tree and of another, apart from many that are in both and keep their order.
  ///
  /// - Complexity: O(*n*), but only a step for each block that the two share.
  func changedRows(to new: Self) -> (old: ChangedRows, new: ChangedRows) {
    let shared = stamps.intersection(new.stamps)
    var (old, new) = (rows(outside: shared), new.rows(outside: shared))
    func areSame(_ before: Int, _ after: Int) -> Bool {
      old.places[before].region == new.places[after].region && old.items[before] == new.items[after]
    }
    let (oldCount, newCount) = (old.places.count, new.places.count)
    let most = min(oldCount, newCount)
    let first = (0..<most).first { !areSame($0, $0) } ?? most
    let last = (0..<most - first).first { !areSame(oldCount - 1 - $0, newCount - 1 - $0) } ?? most - first
    old.trim(first: first, last: last)
    new.trim(first: first, last: last)
    return (old, new)
  }

  func hasSameRows(as other: Self) -> Bool {
    guard shape.rowCount == other.shape.rowCount else { return false }
    let (old, new) = changedRows(to: other)
    return old.items == new.items && old.places.map(\.row) == new.places.map(\.row)
  }

  /// Returns all the items that another tree lacks, whether or not they are rows, and a few that it has.
  func items(perhapsNotIn other: Self) -> [Item] {
    let shared = other.stamps
    return zip(blocks, shape.blocks).flatMap { items, block in shared.contains(block.stamp) ? [] : items }
  }

  private var stamps: Set<Int> { Set(shape.blocks.map(\.stamp)) }

  private func rows(outside shared: Set<Int>) -> ChangedRows {
    var found = ChangedRows()
    var region = 0
    for (index, block) in shape.blocks.enumerated() {
      guard !shared.contains(block.stamp) else {
        region += 1
        continue
      }
      let items = blocks[index]
      let isWhole = block.rowCount == items.count
      found.items +=
        isWhole ? items : block.nodes.indices.filter { block.nodes[$0].isVisible }.map { items[$0] }
      found.places += block.places(inRegion: region)
    }
    return found
  }
}
