import DragKitSessions
import Foundation

/// What a list's closures can do with one session.
@MainActor
struct ClosureOffer {
  let closures: RowClosures
  let session: any UIDropSession
  let drag: DraggedRows?
  /// The list's own rows in the session.
  let ownRows: OwnRows
  /// Is `nil` unless the list's container can move all the session's items by their identifiers.
  let identifiedMove: IdentifiedMove?
  let tree: (any RowTree)?
  /// What takes the session's values on rows themselves.
  private let rowDrops: [ValueReceiver]
  /// What takes them between rows.
  private let insertion: ValueReceiver?
  /// Whether the rows can be moved here with no value being loaded.
  private let canReorder: Bool
  /// Whether they are, as far as the user has said.
  private let isReorder: Bool
  private let counts: RowCounts
  private let ownPaths: [IndexPath]

  init(_ session: any UIDropSession, on closures: RowClosures) {
    self.closures = closures
    self.session = session
    counts = closures.list.counts
    drag = closures.drag(of: session.localDragSession)
    identifiedMove = IdentifiedMove(in: session, to: closures)
    rowDrops = closures.rowDrops.taking(session)
    let places = drag?.places
    let own = places?.numbers ?? []
    ownPaths = places?.lifted.rows ?? []
    canReorder = identifiedMove != nil || !own.isEmpty && closures.movesByOffsets

    // Rows that their container will not move must not get here as a removal and an insertion instead.
    let isHeldBack = !canReorder && (drag != nil || closures.isAmongFellows(ofRowsIn: session))
    let receiver = isHeldBack ? nil : closures.receivers.taking(session).first
    let receiversTree = receiver?.knowsTree == true ? closures.list.tree : nil
    isReorder = canReorder && !(session.isCopyAskedFor && receiver != nil)
    tree = isReorder ? closures.reorderedTree : receiversTree
    // A place that was found for a move can serve a copy only if both are told of parents, or neither is.
    insertion = (tree == nil) == (receiversTree == nil) ? receiver : nil
    ownRows = OwnRows(own, of: closures, in: tree)
  }

  var list: any RowSequence { closures.list }

  /// Is `nil` if the list has no use for the session.
  var intent: DropIntent? {
    guard drag == nil || !ownRows.numbers.isEmpty else { return nil }
    let goesInside = !rowDrops.isEmpty || tree != nil
    guard isReorder || insertion != nil else { return goesInside ? .insertInto : nil }
    return goesInside ? .automatic : .insertAt
  }

  /// Returns what takes the values on the row that a drop is aimed at, if anything does.
  func rowDrop(at aim: DropAim) -> ValueReceiver? {
    guard case .inside(let row) = aim else { return nil }
    return rowDrops.first { $0.isEnabled(row) }
  }

  /// Returns what takes the values of a drop, or `nil` if it moves rows and loads nothing.
  func receiver(at aim: DropAim, isMove: Bool) -> ValueReceiver? {
    rowDrop(at: aim) ?? (isMove && canReorder ? nil : insertion)
  }

  /// Returns the place of a drop for which no row leaves its own.
  func placeOfValues(at aim: DropAim) -> RowPlace? {
    closures.identifiers?.place(at: aim, in: tree) { _ in false }
  }

  private func choice(at aim: DropAim) -> DropChoice {
    if let receiver = rowDrop(at: aim) {
      return DropChoice(
        canCopy: true, canMove: receiver.wouldMove(session), prefersMove: true, at: placeOfValues(at: aim))
    }
    let place = isReorder ? identifiedMove?.place(at: aim, passing: ownRows.numbers) : placeOfValues(at: aim)
    let lacksPlace = isReorder && identifiedMove != nil && place == nil
    let canMove = !lacksPlace && (canReorder || insertion?.wouldMove(session) == true)
    return DropChoice(canCopy: insertion != nil, canMove: canMove, prefersMove: true, at: place)
  }

  private var reorderedRows: [Int] { isReorder ? ownRows.numbers : [] }

  /// In a tree, a row cannot land among its own descendants, nor disturb a pinned sibling.
  private func allows(_ aim: DropAim) -> Bool {
    guard let tree else { return true }
    let parent = aim.parent(in: tree, count: counts.total)
    if isReorder,
      ownRows.contain(parent, atRow: aim.row, in: tree) || identifiedMove?.wouldNest(at: aim) == true
    {
      return false
    }
    guard let insertion = aim.insertion, closures.pins.isPinned != nil else { return true }
    return closures.pins.allowDrop(
      in: TreeGap(before: insertion, in: tree, count: counts.total), atDepth: parent.count,
      moving: reorderedRows.filter { tree.path(ofRow: $0)?.dropLast() == parent })
  }

  /// Returns whether a row of a tree lies below one that a move would remove.
  private func wouldBeRemoved(_ row: Int) -> Bool {
    guard closures.remove != nil, let tree = list.tree, let path = tree.path(ofRow: row) else { return false }
    return ownRows.contain(path, atRow: row, in: tree)
  }
}

extension ClosureOffer: RowDropOffer {
  var movingPaths: [IndexPath] { tree == nil ? ownPaths : ownRows.withDescendants.map(counts.path) }

  func request(at _: IndexPath?) -> DropRequest {
    guard let intent else { return DropRequest(.unspecified, for: nil, isMove: false) }
    return DropRequest(intent, for: .wholeList, isMove: isReorder)
  }

  func takesDrop(inside path: IndexPath) -> Bool {
    let row = counts.number(of: path)
    guard !ownRows.numbers.sortedContains(row), !wouldBeRemoved(row) else { return false }
    return rowDrop(at: .inside(row)) != nil || tree?.canHaveChildren(row) == true && allows(.inside(row))
  }

  func nearestAllowedPath(to path: IndexPath) -> IndexPath {
    guard tree == nil else { return path }
    let wanted = counts.number(of: path)
    let allowed = closures.pins.nearestAllowed(wanted, moving: reorderedRows, count: counts.total)
    // The end of a section has the same number as the start of the next.
    return allowed == wanted ? path : counts.path(ofRow: allowed)
  }

  func proposal(for plan: DropPlan) -> UIDropProposal {
    guard let aim = plan.aim, allows(aim) else { return UIDropProposal(operation: .cancel) }
    return session.proposal(for: choice(at: aim), on: closures.view)
  }

  func allows(_ position: KeyboardDropPosition) -> Bool {
    guard let tree else { return nearestAllowedPath(to: position.path) == position.path }
    let gap = TreeGap(before: counts.number(of: position.path), in: tree, count: counts.total)
    return allows(gap.aim(atDepth: position.depth))
  }
}
