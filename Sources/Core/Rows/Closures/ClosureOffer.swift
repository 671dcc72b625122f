import DragKitSessions
import Foundation

/// What a list's closures can do with one session.
@MainActor
struct ClosureOffer {
  /// The list's own rows in the session, in order.
  let ownRows: [Int]
  let closures: RowClosures
  let session: any UIDropSession
  let drag: DraggedRows?
  /// What takes the session's values on rows themselves.
  let rowDrops: [ValueReceiver]
  /// What takes them between rows.
  private let insertion: ValueReceiver?
  private let counts: RowCounts

  init(_ session: any UIDropSession, on closures: RowClosures) {
    self.closures = closures
    self.session = session
    counts = closures.list.counts
    drag = closures.drag(of: session.localDragSession)
    ownRows = drag?.rows?.sorted() ?? []
    insertion = drag == nil ? closures.insertions.taking(session).first : nil
    rowDrops = closures.rowDrops.taking(session)
  }

  var list: any RowSequence { closures.list }

  /// Is `nil` if the list has no use for the session.
  var intent: DropIntent? {
    guard drag == nil || !ownRows.isEmpty else { return nil }
    let goesInside = !rowDrops.isEmpty || tree != nil
    guard isReorder || insertion != nil else { return goesInside ? .insertInto : nil }
    return goesInside ? .automatic : .insertAt
  }

  /// The list's own rows, and in a tree all that is below them.
  var movingRows: [Int] {
    guard let tree else { return ownRows }
    var moving: [Int] = []
    for row in ownRows where row > moving.last ?? -1 {
      let depth = tree.depth(ofRow: row)
      moving += [row] + (row + 1..<counts.total).prefix { tree.depth(ofRow: $0) > depth }
    }
    return moving
  }

  /// Returns `nil` for a move of the list's own rows.
  func receiver(for aim: DropAim) -> ValueReceiver? {
    guard case .inside(let row) = aim else { return insertion }
    return rowDrops.first { $0.isEnabled(row) } ?? insertion
  }

  func operation(at aim: DropAim?) -> UIDropOperation {
    guard let aim, allows(aim) else { return .cancel }
    guard let receiver = receiver(for: aim) else { return isReorder ? .move : .cancel }
    return receiver.wouldMove(session) ? .move : .copy
  }

  private var isReorder: Bool { !ownRows.isEmpty && closures.move != nil }

  private var reorderedRows: [Int] { isReorder ? ownRows : [] }

  /// In a tree, a row cannot land among its own descendants, nor disturb a pinned sibling.
  private func allows(_ aim: DropAim) -> Bool {
    guard let tree else { return true }
    let parent = aim.parent(in: tree, count: counts.total)
    guard !isReorder || !isWithinOwnRows(parent, atRow: aim.row, in: tree) else { return false }
    guard let insertion = aim.insertion, closures.pins.isPinned != nil else { return true }
    return closures.pins.allowDrop(
      in: TreeGap(before: insertion, in: tree, count: counts.total), atDepth: parent.count,
      moving: reorderedRows.filter { tree.path(ofRow: $0)?.dropLast() == parent })
  }

  /// Returns whether a row of a tree lies below one that a move would remove.
  private func wouldBeRemoved(_ row: Int) -> Bool {
    guard closures.remove != nil, let tree = list.tree, let path = tree.path(ofRow: row) else { return false }
    return isWithinOwnRows(path, atRow: row, in: tree)
  }

  /// Returns whether the path of a row, or of one of its ancestors, is that of one of the own rows or lies below one.
  private func isWithinOwnRows(_ path: IndexPath, atRow row: Int, in tree: any RowTree) -> Bool {
    // A path is slow to find, and an ancestor is less deep than every row between it and its descendant.
    var leastDepth = Int.max
    for own in ownRows.reversed() where own <= row && leastDepth > 0 {
      let depth = tree.depth(ofRow: own)
      guard depth < leastDepth else { continue }
      leastDepth = depth
      if let ownPath = tree.path(ofRow: own), path.starts(with: ownPath) { return true }
    }
    return false
  }
}

extension ClosureOffer: RowDropOffer {
  var movingPaths: [IndexPath] { movingRows.map(counts.path) }

  var tree: (any RowTree)? {
    if isReorder, case .tree = closures.move { return list.tree }
    return insertion?.knowsTree == true ? list.tree : nil
  }

  func request(at _: IndexPath?) -> DropRequest {
    guard let intent else { return DropRequest(.unspecified, for: nil, isMove: false) }
    return DropRequest(intent, for: .wholeList, isMove: isReorder)
  }

  func takesDrop(inside path: IndexPath) -> Bool {
    let row = counts.number(of: path)
    guard !ownRows.contains(row), !wouldBeRemoved(row) else { return false }
    if rowDrops.contains(where: { $0.isEnabled(row) }) { return true }
    return tree?.canHaveChildren(row) == true && allows(.inside(row))
  }

  func nearestAllowedPath(to path: IndexPath) -> IndexPath {
    guard tree == nil else { return path }
    let wanted = counts.number(of: path)
    let allowed = closures.pins.nearestAllowed(wanted, moving: reorderedRows, count: counts.total)
    // The end of a section has the same number as the start of the next.
    return allowed == wanted ? path : counts.path(ofRow: allowed)
  }

  func proposal(for plan: DropPlan) -> UIDropProposal { UIDropProposal(operation: operation(at: plan.aim)) }

  func allows(_ position: KeyboardDropPosition) -> Bool {
    guard let tree else { return nearestAllowedPath(to: position.path) == position.path }
    let gap = TreeGap(before: counts.number(of: position.path), in: tree, count: counts.total)
    return allows(gap.aim(atDepth: position.depth))
  }
}
