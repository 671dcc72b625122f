import DragKitItems
import DragKitRows
import DragKitSessions
import Foundation

/// Asks a table's or a collection's drag delegate for its rows' items, and keeps up with where those rows are.
final class DelegateDragHandler: RowDragHandler {
  /// The rows that one session has taken from the list.
  private struct Taken {
    var rows: LiftedRows
    /// Whether a destination may still be told where the rows are.
    var hasSources = true
    /// Whether the list made the items itself, only to reorder them. No delegate hears of such a drag.
    let isOwn: Bool
  }

  private unowned let engine: ListEngine
  private var sessions: [ObjectIdentifier: Taken] = [:]
  /// The rows whose items are being asked for. A delegate may change the list meanwhile.
  private var askedRows: [IndexPath?] = []

  init(engine: ListEngine) { self.engine = engine }

  var canDrag: Bool {
    owner.hasDragDelegate || engine.views.keys.compactMap(\.row).contains(where: owner.liftsForReordering)
  }

  func items(beginning session: any UIDragSession, at pressed: IndexPath, selection: [IndexPath])
    -> [UIDragItem]
  {
    take(selection.sortedIndex(of: pressed) != nil ? selection : [pressed], for: session, addingAt: nil)
  }

  func items(joining session: any UIDragSession, at path: IndexPath, point: CGPoint) -> [UIDragItem] {
    take([path], for: session, addingAt: point)
  }

  func rows(in session: any UIDragSession) -> LiftedRows { taken(by: session)?.rows ?? LiftedRows() }

  func allowsMove(_ session: any UIDragSession) -> Bool { isOwn(session) || owner.askAllowsMove(session) }

  func isRestrictedToApp(_ session: any UIDragSession) -> Bool {
    isOwn(session) || owner.askIsRestricted(session)
  }

  func session(_ session: any UIDragSession, didReach event: SourceEvent) {
    if event == .over {
      sessions[ObjectIdentifier(session)] = nil
    } else if !isOwn(session) {
      owner.tellDrag(session, hasBegun: event == .began)
    }
  }

  func isOwn(_ session: (any UIDragSession)?) -> Bool { taken(by: session)?.isOwn ?? false }

  /// Returns the row that each of a session's items came from, if that is in this list and still known.
  func sources(of session: any UIDropSession) -> LiftedRows {
    guard let taken = taken(by: session.localDragSession), taken.hasSources else { return LiftedRows() }
    return taken.rows
  }

  /// Is told where each row has gone in an update.
  func update(keepingSources: Bool, by map: (IndexPath) -> IndexPath?) {
    askedRows = askedRows.map { $0.flatMap(map) }
    sessions = sessions.mapValues {
      Taken(rows: $0.rows.moved(by: map), hasSources: $0.hasSources && keepingSources, isOwn: $0.isOwn)
    }
  }

  private var owner: any ListOwner { engine.owner }

  private func taken(by session: (any UIDragSession)?) -> Taken? {
    session.flatMap { sessions[ObjectIdentifier($0)] }
  }

  private func take(_ paths: [IndexPath], for session: any UIDragSession, addingAt point: CGPoint?)
    -> [UIDragItem]
  {
    askedRows = paths
    defer { askedRows = [] }
    let owner = owner
    var itemsByRow = paths.indices.map { index -> [UIDragItem] in
      guard let path = askedRows[index] else { return [] }
      return owner.askItems(at: path, for: session, addingAt: point)
    }
    let isOwn = point == nil && itemsByRow.allSatisfy(\.isEmpty)
    if isOwn { itemsByRow = askedRows.map(itemsForReordering) }
    guard itemsByRow.contains(where: { !$0.isEmpty }) else { return [] }

    var taken = taken(by: session) ?? Taken(rows: LiftedRows(), isOwn: isOwn)
    var (items, rows) = (taken.rows.items, taken.rows.paths)
    var known = Set(items.map(\.identity))
    known.reserveCapacity(items.count + paths.count)
    for case (let more, let row?) in zip(itemsByRow, askedRows) {
      for item in more where known.insert(item.identity).inserted {
        items.append(item)
        rows.append(row)
      }
    }
    taken.rows = LiftedRows(items, at: rows)
    sessions[ObjectIdentifier(session)] = taken
    return itemsByRow.flatMap(\.self)
  }

  private func itemsForReordering(_ path: IndexPath?) -> [UIDragItem] {
    guard let path, owner.liftsForReordering(path) else { return [] }
    return [UIDragItem(itemProvider: NSItemProvider())]
  }
}
