/// What a drop on a list would do there. The raw values are those of both kinds of proposal's `Intent`.
enum DropIntent: Int {
  case unspecified, insertAt, insertInto, automatic
}

/// Where a drop would go.
struct DropPlan: Equatable {
  var intent = DropIntent.unspecified
  /// The row that the drop goes into, or that its first item becomes.
  var destination: IndexPath?
  /// The list's own rows, if they are moving within it.
  var reorder: Reorder?
  /// The intent as it was given, before a place was found for it.
  var askedIntent = DropIntent.unspecified

  /// The row that the drop goes before, named as it is before the drop.
  var insertionPath: IndexPath? {
    intent == .insertAt || intent == .automatic ? reorder?.insertionPath ?? destination : nil
  }
}

/// Works out where in a list a drop goes, from the pointer or the keys. It knows no views.
struct DropPlanner {
  let geometry: any RowGeometry
  /// The list's own rows in the drag, in order.
  let ownRows: [IndexPath]
  let point: CGPoint
  /// Stands in for the point once the arrow keys have chosen a place.
  let keyboardPosition: KeyboardDropPosition?
  var takesDropInside: (IndexPath) -> Bool = { _ in true }

  /// The row that the drop would go before, if it went between rows.
  var insertionPath: IndexPath? {
    keyboardPosition?.path ?? geometry.insertionPath(at: point) ?? (ownRows.isEmpty ? nil : geometry.endPath)
  }

  /// Returns the place to ask a delegate about. While rows are moving, it is counted without them.
  func proposedPath(isMoving: Bool) -> IndexPath? {
    guard isMoving, keyboardPosition?.isInside != true else { return insertionPath }
    return insertionPath.map { Reorder(ownRows, before: $0).destination }
  }

  /// Returns what a drop with an intent does.
  ///
  /// - Parameters:
  ///   - proposed: The place that the intent was given for.
  ///   - isMove: Whether the list's own rows leave their places.
  ///   - limit: Is given the row that the drop would go before, and returns the nearest that it may.
  func plan(_ intent: DropIntent, at proposed: IndexPath?, isMove: Bool, limit: (IndexPath) -> IndexPath)
    -> DropPlan
  {
    guard let start = insertionPath else { return DropPlan(askedIntent: intent) }
    guard intent != .unspecified else { return DropPlan(destination: proposed) }
    if let row = rowToEnter(with: intent, at: proposed) {
      return DropPlan(intent: .insertInto, destination: row, askedIntent: intent)
    }
    guard intent != .insertInto else { return DropPlan(askedIntent: intent) }

    let before = limit(intent == .automatic ? nearerEdge ?? start : start)
    guard isMove, !ownRows.isEmpty else {
      return DropPlan(intent: .insertAt, destination: before, askedIntent: intent)
    }
    let reorder = Reorder(ownRows, before: before)
    return DropPlan(intent: intent, destination: reorder.destination, reorder: reorder, askedIntent: intent)
  }

  private func rowToEnter(with intent: DropIntent, at proposed: IndexPath?) -> IndexPath? {
    let under = geometry.row(at: point)
    switch intent {
    case .insertInto:
      let row = [proposed, under?.path].compactMap(\.self).first(where: geometry.counts.hasRow)
      return row.flatMap { takesDropInside($0) ? $0 : nil }
    case .automatic:
      if let keyboardPosition { return keyboardPosition.isInside ? keyboardPosition.path : nil }
      guard let (row, depth) = under, (0.25..<0.75).contains(depth) else { return nil }
      return !ownRows.contains(row) && takesDropInside(row) ? row : nil
    case .insertAt, .unspecified:
      return nil
    }
  }

  /// The edge of the row under the pointer that the pointer is nearer to.
  private var nearerEdge: IndexPath? {
    guard keyboardPosition == nil, let (row, depth) = geometry.row(at: point) else { return nil }
    return depth < 0.5 ? row : row.offset(by: 1)
  }
}
