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
    guard !ownRows.contains(row) else { return false }
    return rowDrops.contains { $0.isEnabled(row) }
      || tree?.canHaveChildren(row) == true && allows(.inside(row))
  }

  func operation(for aim: RowAim?) -> UIDropOperation {
    guard let aim, allows(aim) else { return .cancel }
    if isReorder, receiver(for: aim) == nil { return .move }
    let isMovable = session.allowsMoveOperation && RowDrag.all(in: session).allSatisfy(\.allowsMoveElsewhere)
    return isMovable ? .move : .copy
  }

  /// Makes the drop. `didPlace` is called after the app has changed its model, with the rows that the items became.
  func perform(at aim: RowAim, didPlace: @escaping (Range<Int>) -> Void) {
    func didChange(_ placed: Range<Int>) {
      list.rowsDidChange()
      didPlace(placed)
    }
    guard let receiver = receiver(for: aim) else { return didChange(reorder(to: aim)) }
    let isOnRow = aim.insertion == nil && rowDrops.contains { $0.isEnabled(aim.row) }
    let isMove = operation(for: aim) == .move
    let follower = aim.row < list.count ? list.follow([aim.row]) : { nil }
    receiver.receive(session) { count, deliver in
      let beforeRemoval = follower()?.first.map(aim.tied)
      if isOnRow {
        guard let row = beforeRemoval?.row else { return refuse("the row that it was dropped on has gone") }
        defer { didChange(row..<row) }
        return deliver(RowPlace(index: row))
      }
      // Many apps rebuild every list at any change, after which the rows could no longer be found.
      if isMove, count == session.movableItemCount {
        for source in RowDrag.all(in: session) { source.removeRows() }
      }
      let afterRemoval = follower()?.first.map(aim.tied)
      return insert(count, at: afterRemoval, formerly: beforeRemoval ?? aim, by: deliver, didPlace: didChange)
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

  /// Returns `nil` for a move of the list's own rows.
  private func receiver(for aim: RowAim) -> RowReceiver? {
    guard case .inside(let row) = aim else { return insertion }
    return rowDrops.first { $0.isEnabled(row) } ?? insertion
  }

  private func reorder(to aim: RowAim) -> Range<Int> {
    drag?.keepRows()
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
      let rows = IndexSet(ownRows)
      if let destination = aim.insertion, rows.wouldMove(to: destination) { action(rows, destination) }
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

  /// Inserts where the aim has got to. If its row has gone, the old number serves in a list, and the end in a tree.
  private func insert(
    _ count: Int, at current: RowAim?, formerly old: RowAim, by deliver: (RowPlace) -> Bool,
    didPlace: (Range<Int>) -> Void
  ) -> Bool {
    let aim = current ?? .before(tree == nil ? min(old.insertion ?? .max, list.count) : list.count)
    let wasTaken = deliver(place(of: aim))
    didPlace(aim.insertion.map { $0..<$0 + count } ?? 0..<0)
    return wasTaken
  }

  private func place(of aim: RowAim) -> RowPlace {
    tree.map { aim.place(in: $0, count: list.count) } ?? RowPlace(index: aim.insertion ?? aim.row)
  }

  private func refuse(_ reason: String) -> Bool {
    warn("a drop was not taken, since \(reason)")
    return false
  }
}

extension IndexSet {
  /// Returns whether gathering these rows before another would change their order or their places.
  fileprivate func wouldMove(to destination: Int) -> Bool {
    guard let first, let last else { return false }
    return last - first + 1 != count || !(first...last + 1).contains(destination)
  }
}
