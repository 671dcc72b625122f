/// What an app has said that a list's rows can do. It is an interaction so that it lasts as long as those do.
final class RowActions: NSObject, UIInteraction {
  enum Move {
    case flat((IndexSet, Int) -> Void)
    case tree(([IndexPath], IndexPath, Int) -> Void)
  }

  var move: Move?
  var payload: RowPayload?
  var remove: ((IndexSet) -> Void)?
  var isPinned: ((Int) -> Bool)?
  var insertions: [RowReceiver] = []
  var rowDrops: [RowReceiver] = []
  /// The drags that have rows of this list, by their sessions.
  private(set) var drags: [ObjectIdentifier: RowDrag] = [:]
  private(set) weak var view: UIView?

  func willMove(to _: UIView?) {}

  func didMove(to view: UIView?) { self.view = view }

  var canDrag: Bool { move != nil || payload != nil }

  /// Returns the drag of this list's own rows that a session is, if any.
  func drag(of session: any UIDragDropSession) -> RowDrag? {
    let source = (session as? any UIDropSession)?.localDragSession ?? session as? any UIDragSession
    return source.flatMap { drags[ObjectIdentifier($0)] }
  }

  /// Adds rows to a session, and returns the item of each that can be dragged.
  func take(_ rows: [Int], of list: any RowList, for session: any UIDragSession) -> [(
    row: Int, item: UIDragItem
  )] {
    let taken = rows.filter { isPinned?($0) != true }.compactMap(lift)
    guard !taken.isEmpty else { return [] }
    let drag = drag(of: session) ?? RowDrag(session, from: list, actions: self)
    drags[ObjectIdentifier(session)] = drag
    drag.add(taken.map(\.item), carrying: taken.map(\.value), following: list.follow(taken.map(\.row)))
    session.enlist(drag, for: taken.map(\.item))
    return taken.map { ($0.row, $0.item) }
  }

  func sessionIsOver(_ session: any UIDragSession) { drags[ObjectIdentifier(session)] = nil }

  /// Has the app remove rows that have moved elsewhere, and tells each drag that has rows of the list.
  func removeRows(_ rows: IndexSet, from list: any RowList) {
    for drag in drags.values { drag.noteMove(of: rows) }
    let count = list.count
    let dragged = drags.values.map { (drag: $0, rows: $0.rows) }
    remove?(rows)
    list.rowsDidChange(removing: rows)
    for (drag, formerRows) in dragged {
      drag.noteRemoval(of: rows, formerRows: formerRows, formerCount: count)
    }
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
