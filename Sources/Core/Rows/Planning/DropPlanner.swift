import Foundation

/// Works out where in a list a drop goes, from the pointer or the keys. It knows no views.
@MainActor
struct DropPlanner {
  var geometry: any RowGeometry
  /// The list's own rows in the drag, in order.
  let ownRows: [IndexPath]
  let point: CGPoint
  /// Stands in for the point once the arrow keys have chosen a place.
  let keyboardPosition: KeyboardDropPosition?
  var takesDropInside: (IndexPath) -> Bool = { _ in true }

  /// Returns the place to ask a delegate about. While rows are moving, it is counted without them.
  func proposedPath(isMoving: Bool) -> IndexPath? {
    guard isMoving, keyboardPosition?.isInside != true else { return insertionPath }
    return insertionPath.map { Reorder(ownRows, before: $0).destination }
  }

  /// Returns what a drop does.
  ///
  /// - Parameters:
  ///   - request: What the app has said of the drag.
  ///   - nearestAllowed: Is given the row that the drop would go before, and returns the nearest that it may.
  func plan(_ request: DropRequest, nearestAllowed: (IndexPath) -> IndexPath) -> DropPlan {
    let intent = request.intent
    let endPath = request.scope == .wholeList ? geometry.counts.endPath : nil
    guard request.scope != nil, let start = insertionPath ?? endPath else {
      return DropPlan(askedIntent: intent)
    }
    guard intent != .unspecified else { return DropPlan(destination: request.path) }
    if let row = rowToEnter(for: request) {
      return DropPlan(intent: .insertInto, destination: row, askedIntent: intent)
    }
    guard intent != .insertInto else { return DropPlan(askedIntent: intent) }

    let before = nearestAllowed(intent == .automatic ? nearerEdge ?? start : start)
    guard request.isMove, !ownRows.isEmpty else {
      return DropPlan(intent: .insertAt, destination: before, askedIntent: intent)
    }
    let reorder = Reorder(ownRows, before: before)
    return DropPlan(intent: intent, destination: reorder.destination, reorder: reorder, askedIntent: intent)
  }

  /// Returns the row that a plan is tied to, and on which side of it the drop goes.
  ///
  /// - Parameters:
  ///   - plan: One that this planner has made.
  ///   - tree: The list's tree, if the app is told of parents.
  ///   - pointerDepth: The level of that tree at whose indentation the pointer is.
  func aim(of plan: DropPlan, in tree: (any RowTree)?, pointerDepth: Int) -> DropAim? {
    let counts = geometry.counts
    // A list of no sections has no paths, but can take its first rows.
    guard !counts.isEmpty else { return plan.askedIntent == .insertInto ? nil : .before(0) }
    guard let path = plan.insertionPath else {
      return plan.destination.map { .inside(counts.number(of: $0)) }
    }
    let aim = aim(before: path, moving: plan.reorder?.sources ?? [], in: tree, pointerDepth: pointerDepth)
    guard case .before(let row) = aim, counts.path(ofRow: row).section != path.section else { return aim }
    return .endOfSection(path.section, before: row)
  }

  private func aim(before path: IndexPath, moving: [IndexPath], in tree: (any RowTree)?, pointerDepth: Int)
    -> DropAim
  {
    let insertion = geometry.counts.number(of: path)
    guard path.row > 0 else { return .before(insertion) }
    let previous = insertion - 1
    let isOnPrevious = rowUnderPointer?.path == path.offset(by: -1)
    let isPreviousMoving = moving.sortedIndex(of: path.offset(by: -1)) != nil
    guard let tree else {
      // The keys leave a row with its own group, though the next may start right behind it.
      let staysWithPrevious = isOnPrevious || keyboardPosition != nil && isPreviousMoving
      return staysWithPrevious ? .after(previous, levelsUp: 0) : .before(insertion)
    }

    let gap = TreeGap(before: insertion, in: tree, count: geometry.counts.total)
    if let keyboardPosition { return gap.aim(atDepth: keyboardPosition.depth) }
    guard isOnPrevious else { return .before(insertion) }
    // A row that has hardly left its place stays there, though just below it may be among its own children.
    let isAtHome = isPreviousMoving && pointerDepth >= tree.depth(ofRow: previous)
    return isAtHome ? .before(previous) : gap.aim(atDepth: pointerDepth)
  }

  /// The row that the drop would go before, if it went between rows.
  private var insertionPath: IndexPath? {
    if let path = keyboardPosition?.path ?? geometry.insertionPath(at: point) { return path }
    return ownRows.isEmpty ? nil : geometry.counts.endPath
  }

  private var rowUnderPointer: (path: IndexPath, depth: CGFloat)? {
    keyboardPosition == nil ? geometry.row(at: point) : nil
  }

  /// The edge of the row under the pointer that the pointer is nearer to.
  private var nearerEdge: IndexPath? {
    rowUnderPointer.map { row, depth in depth < 0.5 ? row : row.offset(by: 1) }
  }

  private func rowToEnter(for request: DropRequest) -> IndexPath? {
    switch request.intent {
    case .insertInto:
      let candidates = [request.path ?? keyboardPosition?.path, geometry.row(at: point)?.path]
      guard let row = candidates.compactMap(\.self).first(where: geometry.counts.hasRow) else { return nil }
      return takesDropInside(row) ? row : nil
    case .automatic:
      if let position = keyboardPosition {
        return position.isInside && takesDropInside(position.path) ? position.path : nil
      }
      guard let (row, depth) = rowUnderPointer, (0.25..<0.75).contains(depth) else { return nil }
      return ownRows.sortedIndex(of: row) == nil && takesDropInside(row) ? row : nil
    case .insertAt, .unspecified:
      return nil
    }
  }
}
