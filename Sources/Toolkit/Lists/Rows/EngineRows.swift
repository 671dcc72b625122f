/// Serves `onMove` and its fellows for a table or a collection, whose rows are counted through all its sections.
final class EngineRows: ListDragHandler, RowList {
  private final class Follower {
    var paths: [IndexPath]?

    init(_ paths: [IndexPath]) { self.paths = paths }
  }

  private struct WeakFollower {
    weak var follower: Follower?
  }

  let actions: RowActions
  /// A slow drop may outlast the list.
  private weak var engine: ListEngine?
  private var followers: [WeakFollower] = []

  init(engine: ListEngine, actions: RowActions) {
    self.engine = engine
    self.actions = actions
  }

  var count: Int { counts.reduce(0, +) }
  var tree: (any RowTree)? { nil }

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let follower = Follower(rows.map(path))
    followers.append(WeakFollower(follower: follower))
    return { [self] in engine == nil ? nil : follower.paths?.map(number) }
  }

  func rowsDidChange() {
    if let engine, engine.owner.askRowCounts() != engine.counts { engine.reload() }
  }

  /// An update, unlike a reload, lets the selection and other drags stay with their rows.
  func rowsDidChange(removing rows: IndexSet) {
    guard let engine else { return }
    let newCounts = engine.owner.askRowCounts()
    guard newCounts != counts else { return }
    var update = ListUpdate()
    update.rows.deleted = .init(rows.map(path))
    if update.inconsistency(from: counts, to: newCounts) == nil {
      engine.apply(update, isAnimated: true)
    } else {
      engine.reload()
    }
  }

  func isHidden(row: Int) -> Bool { engine?.layout.frame(of: .row(path(of: row)))?.isEmpty == true }

  /// Is told where each row has gone in an update.
  func follow(_ map: (IndexPath) -> IndexPath?) {
    followers.removeAll { $0.follower == nil }
    for follower in followers.compactMap(\.follower) {
      let moved = follower.paths?.compactMap(map)
      follower.paths = moved?.count == follower.paths?.count ? moved : nil
    }
    for drag in actions.drags.values { drag.cancelIfRowsHaveGone() }
  }

  // MARK: Dragging

  var hasDragDelegate: Bool { actions.canDrag }
  var forgetsSourcesOnUpdate: Bool { false }

  func askItems(at path: IndexPath, for session: any UIDragSession, addingAt _: CGPoint?) -> [UIDragItem] {
    let row = number(of: path)
    let earlier = actions.drag(of: session)?.firstRow ?? row
    // Rows that a pinned one lies between cannot come together.
    guard actions.limit(row, moving: [earlier], count: count) == row else { return [] }
    return actions.take([row], of: self, for: session).map(\.item)
  }

  func askAllowsMove(_: any UIDragSession) -> Bool { true }

  func askCanMove(_: IndexPath) -> Bool { false }

  // MARK: Dropping

  var hasDropDelegate: Bool { true }

  func askCanHandle(_ session: any UIDropSession) -> Bool { offer(for: session).intent != nil }

  func askProposal(for session: any UIDropSession, at path: IndexPath?) -> (UIDropProposal, DropIntent)? {
    let offer = offer(for: session)
    guard let intent = offer.intent else { return (UIDropProposal(operation: .cancel), .unspecified) }
    let row = path.map(number) ?? count
    let isRefused = intent == .insertInto && !(row < count && offer.takesDrop(inside: row))
    let aim = intent == .insertInto ? RowAim.inside(row) : .before(row)
    return (UIDropProposal(operation: offer.operation(for: isRefused ? nil : aim)), intent)
  }

  func askTakesDrop(_ session: any UIDropSession, inside path: IndexPath) -> Bool {
    offer(for: session).takesDrop(inside: number(of: path))
  }

  func askLimit(_ path: IndexPath, moving rows: [IndexPath]) -> IndexPath {
    let limited = actions.limit(number(of: path), moving: rows.map(number), count: count)
    return limited == number(of: path) ? path : self.path(of: limited)
  }

  func performDrop(_ drop: ListDrop) {
    let insertion = drop.plan.insertionPath.map(number) ?? actions.limit(count, moving: [], count: count)
    let inside = drop.intent == .insertInto ? drop.destination.map(number) : nil
    let offer = offer(for: drop.session)
    let revision = engine?.revision
    let isReorder = offer.isReorder && inside == nil
    let isPutBack = isReorder && offer.leavesRowsInPlace(before: insertion)
    offer.perform(at: inside.map(RowAim.inside) ?? .before(insertion)) { [weak engine] _ in
      guard let engine, isReorder else { return }
      guard let reorder = drop.plan.reorder else { return engine.reload() }
      guard !isPutBack else { return drop.landOnOwnRows() }
      // The app may have updated the list itself. Otherwise only it knows which section a row has gone to.
      if engine.revision == revision {
        if engine.counts.count == 1 {
          engine.apply(reorder.update, isAnimated: true)
        } else {
          engine.reload()
        }
      }
      drop.landOnMovedRows(reorder)
    }
  }

  // MARK: Counting

  private var counts: [Int] { engine?.counts ?? [] }

  private func offer(for session: any UIDropSession) -> RowOffer { RowOffer(actions, in: self, for: session) }

  private func number(of path: IndexPath) -> Int { counts.prefix(path.section).reduce(path.row, +) }

  private func path(of number: Int) -> IndexPath {
    var path = IndexPath(row: number, section: 0)
    while path.section < counts.count - 1, path.row >= counts[path.section] {
      path = IndexPath(row: path.row - counts[path.section], section: path.section + 1)
    }
    return path
  }
}
