/// The rows that stay in place, and what that leaves a drag free to do.
@MainActor
struct PinnedRows {
  /// Is `nil` if the app has pinned none.
  var isPinned: ((Int) -> Bool)?

  func contains(_ row: Int) -> Bool { isPinned?(row) ?? false }

  /// Returns the row nearest to `insertion` that a drop may go before, without disturbing a pinned one.
  ///
  /// - Parameter rows: The list's own rows that are moving, in order. There are none for a drop from outside.
  func nearestAllowed(_ insertion: Int, moving rows: [Int], count: Int) -> Int {
    guard let isPinned else { return insertion }
    guard let first = rows.first, let last = rows.last else {
      return Self.clamp(insertion, betweenPinnedEndsOf: 0..<count, isPinned)
    }
    if insertion < first {
      return (insertion..<first).reversed().first(where: isPinned).map { $0 + 1 } ?? insertion
    }
    return (min(last, insertion)..<insertion).first(where: isPinned) ?? insertion
  }

  /// Returns whether a drop in a tree leaves its pinned siblings alone.
  ///
  /// - Parameter rows: The rows that are moving and are among those siblings already.
  func allowDrop(in gap: TreeGap, atDepth depth: Int, moving rows: [Int]) -> Bool {
    guard let isPinned else { return true }
    let above = gap.siblings(atDepth: depth, below: false)
    let below = gap.siblings(atDepth: depth, below: true)
    guard let first = rows.first, let last = rows.last else {
      if above.allSatisfy(isPinned) { return !below.prefix(1).contains(where: isPinned) }
      return !(above.prefix(1).contains(where: isPinned) && below.allSatisfy(isPinned))
    }
    let passed = above.prefix { $0 > last } + below.prefix { $0 < first }
    return !passed.contains(where: isPinned)
  }

  /// Returns those of the selected rows that can come together with one of them, past no pinned row.
  func rowsMoving(with pressed: Int, among selection: [Int]) -> [Int] {
    guard !contains(pressed) else { return [] }
    guard selection.contains(pressed), let first = selection.first, let last = selection.last else {
      return [pressed]
    }
    let start = nearestAllowed(first, moving: [pressed], count: last + 1)
    let end = nearestAllowed(last + 1, moving: [pressed], count: last + 1)
    return selection.filter((start..<end).contains)
  }

  private static func clamp(_ insertion: Int, betweenPinnedEndsOf rows: Range<Int>, _ isPinned: (Int) -> Bool)
    -> Int
  {
    let start = rows.first { !isPinned($0) } ?? rows.upperBound
    let end = rows[start...].last { !isPinned($0) }.map { $0 + 1 } ?? start
    return min(max(insertion, start), end)
  }
}
