/// What an app has said that a list's rows can do. It is an interaction so that it lasts as long as those do.
final class RowActions: NSObject, UIInteraction {
  enum Move {
    case flat((IndexSet, Int) -> Void)
    case tree(([IndexPath], IndexPath, Int) -> Void)
  }

  var move: Move?
  var provider: ((Int) -> NSItemProvider?)?
  var remove: ((IndexSet) -> Void)?
  var isPinned: ((Int) -> Bool)?
  var insertions: [RowReceiver] = []
  var rowDrops: [RowReceiver] = []
  /// The drags that have rows of this list, by their sessions.
  private(set) var drags: [ObjectIdentifier: RowDrag] = [:]
  private(set) weak var view: UIView?

  func willMove(to _: UIView?) {}

  func didMove(to view: UIView?) { self.view = view }

  var canDrag: Bool { move != nil || provider != nil }

  /// Returns the drag of this list's own rows that a session is, if any.
  func drag(of session: any UIDragDropSession) -> RowDrag? {
    let source = (session as? any UIDropSession)?.localDragSession ?? session as? any UIDragSession
    return source.flatMap { drags[ObjectIdentifier($0)] }
  }

  /// Adds rows to a session, and returns the item of each that can be dragged.
  func take(_ rows: [Int], of list: any RowList, for session: any UIDragSession) -> [(
    row: Int, item: UIDragItem
  )] {
    let taken = rows.filter { isPinned?($0) != true }.compactMap { row in item(forRow: row).map { (row, $0) }
    }
    guard !taken.isEmpty else { return [] }
    let drag = drag(of: session) ?? RowDrag(session, from: list, actions: self)
    drags[ObjectIdentifier(session)] = drag
    drag.add(taken.map(\.1), following: list.follow(taken.map(\.0)))
    return taken
  }

  func sessionIsOver(_ session: any UIDragSession) {
    let drag = drags.removeValue(forKey: ObjectIdentifier(session))
    if session.outcome == .move { drag?.removeRows() }
  }

  /// A row that has no value can still be reordered.
  private func item(forRow row: Int) -> UIDragItem? {
    if let value = provider?(row) { return UIDragItem(itemProvider: value) }
    guard move != nil else { return nil }
    let item = UIDragItem(itemProvider: NSItemProvider())
    item.staysWithSource = true
    return item
  }

}
