import DragKitItems
import DragKitSessions
import DragKitSystem
import Foundation

// Here a drop becomes a call of the app's closures.
extension ClosureOffer {
  private typealias Delivery = (ValueReceiver.Arrival) -> Receipt

  func perform(_ drop: PlannedDrop) -> (any RowLanding)? {
    // The app has been asked once more since the user saw its answer, and a move needs both.
    if drop.operation != .move { session.transaction.forgoMove() }
    let isMove = session.transaction.isMove
    guard let aim = drop.plan.aim, drop.operation.isDrop, let view = closures.view,
      isMove || receiver(at: aim, isMove: false) != nil
    else {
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
    if let receiver = receiver(at: aim, isMove: isMove) {
      load(for: receiver, at: aim, didPlace: didPlace)
    } else {
      didPlace(moveRows(to: aim).map { $0..<$0 + (tree == nil ? movingCount : 1) } ?? 0..<0)
    }
    return landing
  }

  // MARK: Rows that only move

  private var movingCount: Int { identifiedMove == nil ? ownRows.numbers.count : session.items.count }

  /// Has the app move the rows, and returns where the first is then.
  private func moveRows(to aim: DropAim) -> Int? {
    guard let identifiedMove else {
      drag.map(session.transaction.settleWithin)
      return ownRows.move(to: aim)
    }
    do {
      let first = try identifiedMove.perform(at: aim)
      session.transaction.settleAsReorder()
      return first
    } catch {
      session.transaction.refuse(since: error.explanation)
      return nil
    }
  }

  // MARK: Values

  /// Loads the values, and hands them over wherever the aim has got to by then.
  private func load(for receiver: ValueReceiver, at aim: DropAim, didPlace: @escaping (Range<Int>) -> Void) {
    let isOnRow = rowDrop(at: aim) != nil
    let follower = aim.row < list.count ? closures.follow([aim.row]) : { nil }
    let presentAim = {
      list.rowsDidChange()
      return follower()?.first.map(aim.tied)
    }
    receiver.receive(session) { count, deliver in
      let beforeRemoval = presentAim()
      guard !isOnRow else { return drop(onRow: beforeRemoval?.row, by: deliver, didPlace: didPlace) }
      // An insertion cannot be refused. And many apps rebuild every list at any change, the source's too.
      session.transaction.commit(removingFirst: true) {
        insert(count, at: presentAim(), formerly: beforeRemoval ?? aim, by: deliver, didPlace: didPlace)
      }
    }
  }

  private func drop(onRow row: Int?, by deliver: Delivery, didPlace: (Range<Int>) -> Void) {
    guard let row else { return session.transaction.refuse(since: "the row that it was dropped on has gone") }
    session.transaction.commit {
      defer { didPlace(row..<row) }
      return deliver(.init(session: session, position: ModelPosition(index: row)))
    }
  }

  /// Inserts where the aim has got to. If its row has gone, the old number serves in a list, and the end in a tree.
  private func insert(
    _ count: Int, at current: DropAim?, formerly old: DropAim, by deliver: Delivery,
    didPlace: (Range<Int>) -> Void
  ) -> Receipt {
    let formerCount = list.count
    let aim = current ?? .before(tree == nil ? min(old.insertion ?? .max, formerCount) : formerCount)
    let place = placeOfValues(at: aim)
    let position =
      tree.map { aim.position(in: $0, count: formerCount) } ?? ModelPosition(index: aim.insertion ?? aim.row)
    let restoreScrollPosition = list.holdScrollPosition()
    let receipt = deliver(.init(session: session, position: position, place: place))
    restoreScrollPosition()
    didPlace(aim.insertion.map { $0..<$0 + count } ?? 0..<0)
    for drag in closures.drags.values { drag.noteResize(from: formerCount, by: count) }
    return receipt
  }
}
