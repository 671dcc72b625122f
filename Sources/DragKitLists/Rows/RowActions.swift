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
    let taken = rows.filter { isPinned?($0) != true }.compactMap { row in
      (provider?(row) ?? (move == nil ? nil : NSItemProvider())).map { (row, UIDragItem(itemProvider: $0)) }
    }
    guard !taken.isEmpty else { return [] }
    let drag = drag(of: session) ?? RowDrag(session, from: list, onRemove: remove)
    drags[ObjectIdentifier(session)] = drag
    drag.add(taken.map(\.1), following: list.follow(taken.map(\.0)))
    return taken
  }

  func sessionIsOver(_ session: any UIDragSession) {
    let drag = drags.removeValue(forKey: ObjectIdentifier(session))
    if session.outcome == .move { drag?.removeRows() }
  }

  /// Returns the row nearest to `insertion` that a drop may go before, without disturbing a pinned one.
  func limit(_ insertion: Int, moving rows: [Int], count: Int) -> Int {
    guard let isPinned else { return insertion }
    guard let first = rows.first, let last = rows.last else {
      let start = (0..<count).first { !isPinned($0) } ?? count
      let end = (start..<count).reversed().first { !isPinned($0) }.map { $0 + 1 } ?? start
      return min(max(insertion, start), end)
    }
    if insertion < first {
      return (insertion..<first).reversed().first(where: isPinned).map { $0 + 1 } ?? insertion
    }
    return (min(last, insertion)..<insertion).first(where: isPinned) ?? insertion
  }

  /// Returns those of the selected rows that can come together with one of them, past no pinned row.
  func rowsMoving(with pressed: Int, among selection: [Int]) -> [Int] {
    guard isPinned?(pressed) != true else { return [] }
    guard selection.contains(pressed), let first = selection.first, let last = selection.last else {
      return [pressed]
    }
    let start = limit(first, moving: [pressed], count: last + 1)
    let end = limit(last + 1, moving: [pressed], count: last + 1)
    return selection.filter((start..<end).contains)
  }
}
