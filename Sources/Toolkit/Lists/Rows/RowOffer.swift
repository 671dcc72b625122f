/// What a list's closures could do with one session, and the doing of it.
@MainActor
struct RowOffer {
  /// The list's own rows in the session, in order.
  let ownRows: [Int]
  private let actions: RowActions
  private let list: any RowList
  private let session: any UIDropSession
  private let drag: RowDrag?
  private let insertion: RowReceiver?
  private let rowDrops: [RowReceiver]

  init(_ actions: RowActions, in list: any RowList, for session: any UIDropSession) {
    self.actions = actions
    self.list = list
    self.session = session
    drag = actions.drag(of: session)
    ownRows = drag?.rows?.sorted() ?? []
    insertion = drag == nil ? actions.insertions.taking(session).first : nil
    rowDrops = actions.rowDrops.taking(session)
  }

  var isReorder: Bool { !ownRows.isEmpty && actions.move != nil }

  /// Is `nil` if the list has no use for the session.
  var intent: DropIntent? {
    guard drag == nil || !ownRows.isEmpty else { return nil }
    let goesInside = !rowDrops.isEmpty || tree != nil
    guard isReorder || insertion != nil else { return goesInside ? .insertInto : nil }
    return goesInside ? .automatic : .insertAt
  }

  /// The tree, if the closure that would take the session between rows is told of parents.
  var tree: (any RowTree)? {
    if isReorder, case .tree = actions.move { return list.tree }
    return insertion?.knowsTree == true ? list.tree : nil
  }

  /// The list's own rows, and in a tree all that is below them.
  var movingRows: [Int] {
    guard let tree else { return ownRows }
    var moving: [Int] = []
    for row in ownRows where row > moving.last ?? -1 {
      let depth = tree.depth(ofRow: row)
      moving += [row] + (row + 1..<list.count).prefix { tree.depth(ofRow: $0) > depth }
    }
    return moving
  }

  func takesDrop(inside row: Int) -> Bool {
    guard !ownRows.contains(row), !wouldBeRemoved(row) else { return false }
    return rowDrops.contains { $0.isEnabled(row) }
      || tree?.canHaveChildren(row) == true && allows(.inside(row))
  }

  func operation(for aim: RowAim?) -> UIDropOperation {
    guard let aim, allows(aim) else { return .cancel }
    guard let receiver = receiver(for: aim) else { return isReorder ? .move : .cancel }
    return receiver.wouldMove(session) ? .move : .copy
  }

  /// Returns whether the list would look the same with its own rows gathered before another.
  func leavesRowsInPlace(before insertion: Int) -> Bool {
    guard let first = ownRows.first, let last = ownRows.last else { return true }
    let own = IndexSet(ownRows)
    return (min(first, insertion)..<max(last, insertion)).allSatisfy {
      own.contains($0) || list.isHidden(row: $0)
    }
  }

  /// Makes the drop. `didPlace` is called after the app has changed its model, with the rows that the items became.
  func perform(at aim: RowAim, didPlace: @escaping (Range<Int>) -> Void) {
    func didChange(_ placed: Range<Int>) {
      list.rowsDidChange()
      didPlace(placed)
    }
    guard let receiver = receiver(for: aim) else { return didChange(reorder(to: aim)) }
    let isOnRow = aim.insertion == nil && rowDrops.contains { $0.isEnabled(aim.row) }
    let follower = aim.row < list.count ? list.follow([aim.row]) : { nil }
    let presentAim = { follower()?.first.map(aim.tied) }
    receiver.receive(session) { count, deliver in
      let beforeRemoval = presentAim()
      guard !isOnRow else { return drop(onRow: beforeRemoval?.row, by: deliver, didPlace: didChange) }
      // An insertion cannot be refused. And many apps rebuild every list at any change, the source's too.
      session.transaction.commit(removingFirst: true) {
        insert(count, at: presentAim(), formerly: beforeRemoval ?? aim, by: deliver, didPlace: didChange)
      }
    }
  }

  /// In a tree, a row cannot land among its own descendants, nor disturb a pinned sibling.
  func allows(_ aim: RowAim) -> Bool {
    guard let tree else { return true }
    let moving = isReorder ? ownRows : []
    let parent = aim.parent(in: tree, count: list.count)
    guard !moving.compactMap(tree.path).contains(where: parent.starts) else { return false }
    guard let insertion = aim.insertion, actions.isPinned != nil else { return true }
    return actions.pinsAllowDrop(
      in: TreeGap(before: insertion, in: tree, count: list.count), atDepth: parent.count,
      moving: moving.filter { tree.path(ofRow: $0)?.dropLast() == parent })
  }

  /// Returns whether a row of a tree lies below one that a move would remove.
  private func wouldBeRemoved(_ row: Int) -> Bool {
    guard actions.remove != nil, let tree = list.tree, let path = tree.path(ofRow: row) else { return false }
    return ownRows.compactMap(tree.path).contains(where: path.starts)
  }

  /// Returns `nil` for a move of the list's own rows.
  private func receiver(for aim: RowAim) -> RowReceiver? {
    guard case .inside(let row) = aim else { return insertion }
    return rowDrops.first { $0.isEnabled(row) } ?? insertion
  }

  private func reorder(to aim: RowAim) -> Range<Int> {
    drag.map(session.transaction.settleWithin)
    let moving = movingRows
    switch actions.move {
    case .tree(let action):
      let outermost = outermostPaths
      let place = place(of: aim)
      let isSibling = outermost.allSatisfy { $0.dropLast() == place.parent }
      if !isSibling || IndexSet(outermost.compactMap(\.last)).wouldMove(to: place.index) {
        action(outermost, place.parent, place.index)
      }
    case .flat(let action):
      guard let destination = aim.insertion, let first = ownRows.first else { break }
      guard !leavesRowsInPlace(before: destination) else { return first..<first + ownRows.count }
      action(IndexSet(ownRows), destination)
    case nil:
      break
    }
    guard let insertion = aim.insertion else { return 0..<0 }
    let first = insertion - moving.count { $0 < insertion }
    return first..<first + (tree == nil ? ownRows.count : 1)
  }

  /// The paths of the list's own rows, less those that are below another of them.
  private var outermostPaths: [IndexPath] {
    let tree = tree
    var outermost: [IndexPath] = []
    for path in ownRows.map({ tree?.path(ofRow: $0) ?? [$0] }) where outermost.last.map(path.starts) != true {
      outermost.append(path)
    }
    return outermost
  }

  private func drop(onRow row: Int?, by deliver: (RowPlace) -> Receipt, didPlace: (Range<Int>) -> Void) {
    guard let row else { return session.transaction.refuse(since: "the row that it was dropped on has gone") }
    session.transaction.commit {
      defer { didPlace(row..<row) }
      return deliver(RowPlace(index: row))
    }
  }

  /// Inserts where the aim has got to. If its row has gone, the old number serves in a list, and the end in a tree.
  private func insert(
    _ count: Int, at current: RowAim?, formerly old: RowAim, by deliver: (RowPlace) -> Receipt,
    didPlace: (Range<Int>) -> Void
  ) -> Receipt {
    let formerCount = list.count
    let aim = current ?? .before(tree == nil ? min(old.insertion ?? .max, formerCount) : formerCount)
    let receipt = deliver(place(of: aim))
    didPlace(aim.insertion.map { $0..<$0 + count } ?? 0..<0)
    for drag in actions.drags.values { drag.noteResize(from: formerCount, by: count) }
    return receipt
  }

  private func place(of aim: RowAim) -> RowPlace {
    tree.map { aim.place(in: $0, count: list.count) } ?? RowPlace(index: aim.insertion ?? aim.row)
  }
}

extension IndexSet {
  /// Returns whether gathering these rows before another would change their order or their places.
  fileprivate func wouldMove(to destination: Int) -> Bool {
    guard let first, let last else { return false }
    return last - first + 1 != count || !(first...last + 1).contains(destination)
  }
}
