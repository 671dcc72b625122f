import DragKitItems
import DragKitSessions
import Foundation

// Here a drop becomes a call of the app's `onMove`, `onInsert` or `rowDropDestination`.
extension ClosureOffer {
  func perform(_ drop: PlannedDrop) -> (any RowLanding)? {
    guard let aim = drop.plan.aim, operation(at: aim).isDrop, let view = closures.view else {
      session.transaction.refuse()
      return nil
    }
    let landing = AnchoredLanding(of: session.items, at: aim.insertion == nil ? nil : drop.frame, in: view)
    func didPlace(_ rows: Range<Int>) {
      list.rowsDidChange()
      landing.rows = rows
      let first = min(rows.isEmpty ? aim.row : rows.lowerBound, list.count - 1)
      drop.didPlace(first < 0 ? nil : list.counts.path(ofRow: first))
    }
    if let receiver = receiver(for: aim) {
      load(for: receiver, at: aim, didPlace: didPlace)
    } else {
      didPlace(moveOwnRows(to: aim))
    }
    return landing
  }

  // MARK: The list's own rows

  /// Calls `onMove` unless nothing would move, and returns where the rows are then.
  private func moveOwnRows(to aim: DropAim) -> Range<Int> {
    drag.map(session.transaction.settleWithin)
    let moving = movingRows
    if let tree, case .tree(let onMove) = closures.move {
      moveBranches(to: aim, in: tree, by: onMove)
    } else if let destination = aim.insertion, let first = ownRows.first {
      guard !leavesRowsInPlace(before: destination) else { return first..<first + ownRows.count }
      moveRows(before: destination)
    }
    guard let insertion = aim.insertion else { return 0..<0 }
    let first = insertion - moving.count { $0 < insertion }
    return first..<first + (tree == nil ? ownRows.count : 1)
  }

  private func moveRows(before destination: Int) {
    let rows = IndexSet(ownRows)
    list.move(rows, before: destination) {
      switch closures.move {
      case .flat(let onMove): onMove(rows, destination)
      case .tree(let onMove): onMove(ownRows.map { [$0] }, [], destination)
      case nil: break
      }
    }
  }

  private func moveBranches(
    to aim: DropAim, in tree: any RowTree, by onMove: ([IndexPath], IndexPath, Int) -> Void
  ) {
    var outermost: [IndexPath] = []
    for path in ownRows.compactMap(tree.path) where outermost.last.map(path.starts) != true {
      outermost.append(path)
    }
    // This opens a closed row that is dropped into, after which the rows below that have other numbers.
    let position = aim.position(in: tree, count: list.count)
    let keepsParent = outermost.allSatisfy { $0.dropLast() == position.parent }
    if !keepsParent || IndexSet(outermost.compactMap(\.last)).wouldMove(to: position.index) {
      onMove(outermost, position.parent, position.index)
    }
  }

  /// Returns whether the list would look the same with its own rows gathered before another.
  private func leavesRowsInPlace(before insertion: Int) -> Bool {
    guard let first = ownRows.first, let last = ownRows.last else { return true }
    let own = IndexSet(ownRows)
    return (min(first, insertion)..<max(last, insertion)).allSatisfy {
      own.contains($0) || list.isHidden(row: $0)
    }
  }

  // MARK: Values from elsewhere

  /// Loads the values, and hands them over wherever the aim has got to by then.
  private func load(for receiver: ValueReceiver, at aim: DropAim, didPlace: @escaping (Range<Int>) -> Void) {
    let isOnRow = aim.insertion == nil && rowDrops.contains { $0.isEnabled(aim.row) }
    let follower = aim.row < list.count ? list.follow([aim.row]) : { nil }
    let presentAim = { follower()?.first.map(aim.tied) }
    receiver.receive(session) { count, deliver in
      let beforeRemoval = presentAim()
      guard !isOnRow else { return drop(onRow: beforeRemoval?.row, by: deliver, didPlace: didPlace) }
      // An insertion cannot be refused. And many apps rebuild every list at any change, the source's too.
      session.transaction.commit(removingFirst: true) {
        insert(count, at: presentAim(), formerly: beforeRemoval ?? aim, by: deliver, didPlace: didPlace)
      }
    }
  }

  private func drop(onRow row: Int?, by deliver: (ModelPosition) -> Receipt, didPlace: (Range<Int>) -> Void) {
    guard let row else { return session.transaction.refuse(since: "the row that it was dropped on has gone") }
    session.transaction.commit {
      defer { didPlace(row..<row) }
      return deliver(ModelPosition(index: row))
    }
  }

  /// Inserts where the aim has got to. If its row has gone, the old number serves in a list, and the end in a tree.
  private func insert(
    _ count: Int, at current: DropAim?, formerly old: DropAim, by deliver: (ModelPosition) -> Receipt,
    didPlace: (Range<Int>) -> Void
  ) -> Receipt {
    let formerCount = list.count
    let aim = current ?? .before(tree == nil ? min(old.insertion ?? .max, formerCount) : formerCount)
    let receipt = deliver(position(of: aim))
    didPlace(aim.insertion.map { $0..<$0 + count } ?? 0..<0)
    for drag in closures.drags.values { drag.noteResize(from: formerCount, by: count) }
    return receipt
  }

  private func position(of aim: DropAim) -> ModelPosition {
    tree.map { aim.position(in: $0, count: list.count) } ?? ModelPosition(index: aim.insertion ?? aim.row)
  }
}

extension IndexSet {
  /// Returns whether gathering these rows before another would change their order or their places.
  fileprivate func wouldMove(to destination: Int) -> Bool {
    guard let first, let last else { return false }
    return last - first + 1 != count || !(first...last + 1).contains(destination)
  }
}
