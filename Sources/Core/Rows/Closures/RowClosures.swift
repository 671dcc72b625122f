import DragKitItems
import DragKitSessions
import DragKitViews
import Foundation

/// What an app has said that a list's rows can do, through `onMove` and its fellows.
@MainActor
final class RowClosures {
  enum Move {
    case flat((IndexSet, Int) -> Void)
    case tree(([IndexPath], IndexPath, Int) -> Void)
  }

  var move: Move?
  var payload: RowPayload?
  var remove: ((IndexSet) -> Void)?
  var pins = PinnedRows()
  var insertions: [ValueReceiver] = []
  var rowDrops: [ValueReceiver] = []
  let list: any RowSequence
  private(set) weak var view: UIView?
  /// The drags that have rows of this list, by their sessions.
  private(set) var drags: [ObjectIdentifier: DraggedRows] = [:]

  init(for list: any RowSequence, in view: UIView?) {
    self.list = list
    self.view = view
  }

  /// Returns the list's own rows in a session, if it has any.
  func drag(of session: (any UIDragSession)?) -> DraggedRows? {
    session.flatMap { drags[ObjectIdentifier($0)] }
  }

  func cancelDragsOfLostRows() {
    for drag in drags.values { drag.cancelIfRowsHaveGone() }
  }

  /// Has the app remove rows that have moved elsewhere, and tells each drag that has rows of the list.
  func removeRows(_ rows: IndexSet) {
    for drag in drags.values { drag.noteMove(of: rows) }
    let count = list.count
    let dragged = drags.values.map { (drag: $0, rows: $0.rows) }
    remove?(rows)
    list.rowsDidChange(removing: rows)
    for (drag, formerRows) in dragged {
      drag.noteRemoval(of: rows, formerRows: formerRows, formerCount: count)
    }
  }
}

extension RowClosures: RowDragHandler {
  var canDrag: Bool { move != nil || payload != nil }

  func items(beginning session: any UIDragSession, at pressed: IndexPath, selection: [IndexPath])
    -> [UIDragItem]
  {
    let counts = list.counts
    return add(
      pins.rowsMoving(with: counts.number(of: pressed), among: selection.map(counts.number)), to: session)
  }

  func items(joining session: any UIDragSession, at path: IndexPath, point _: CGPoint) -> [UIDragItem] {
    let row = list.counts.number(of: path)
    let earlier = drag(of: session)?.firstRow ?? row
    // Rows that a pinned one lies between cannot come together.
    guard pins.nearestAllowed(row, moving: [earlier], count: list.count) == row else { return [] }
    return add([row], to: session)
  }

  func rows(in session: any UIDragSession) -> [LiftedRow] {
    guard let drag = drag(of: session), let rows = drag.rows else { return [] }
    return Array(zip(drag.items, rows.map(list.counts.path)))
  }

  func row(of item: UIDragItem, in session: any UIDragSession) -> IndexPath? {
    guard let drag = drag(of: session), let rows = drag.rows,
      let index = drag.items.firstIndex(where: { $0 === item })
    else { return nil }
    return list.counts.path(ofRow: rows[index])
  }

  func allowsMove(_: any UIDragSession) -> Bool { true }

  func isRestrictedToApp(_: any UIDragSession) -> Bool { false }

  func session(_ session: any UIDragSession, didReach event: SourceEvent) {
    if event == .over { drags[ObjectIdentifier(session)] = nil }
  }

  /// Adds rows to a session, and returns the item of each that can be dragged.
  private func add(_ rows: [Int], to session: any UIDragSession) -> [UIDragItem] {
    let taken = rows.filter { !pins.contains($0) }.compactMap(lift)
    guard !taken.isEmpty else { return [] }
    let items = taken.map(\.item)
    let drag = drag(of: session) ?? DraggedRows(in: session, from: self)
    drags[ObjectIdentifier(session)] = drag
    drag.add(items, carrying: taken.map(\.value), following: list.follow(taken.map(\.row)))
    session.enlist(drag, for: items)
    return items
  }

  /// A row that has no value can still be reordered.
  private func lift(_ row: Int) -> (row: Int, item: UIDragItem, value: Any?)? {
    if let dragged = payload?.draggedValue(row) {
      return (row, UIDragItem(itemProvider: dragged.provider), dragged.value)
    }
    guard move != nil else { return nil }
    let item = UIDragItem(itemProvider: NSItemProvider())
    item.staysWithSource = true
    return (row, item, nil)
  }
}

extension RowClosures: RowDropHandler {
  func canHandle(_ session: any UIDropSession) -> Bool { ClosureOffer(session, on: self).intent != nil }

  func session(_: any UIDropSession, didReach _: DestinationEvent) {}

  func offer(for session: any UIDropSession) -> any RowDropOffer { ClosureOffer(session, on: self) }
}
