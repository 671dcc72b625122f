/// The rows that one session has taken from one list, wherever they have got to since.
@MainActor
final class RowDrag {
  private(set) var items: [UIDragItem] = []
  private weak var session: (any UIDragSession)?
  private weak var list: (any RowList)?
  private var followers: [() -> [Int]?] = []
  private weak var actions: RowActions?
  /// Whether the rows have been removed, or are to be kept.
  private var isSettled = false

  init(_ session: any UIDragSession, from list: any RowList, actions: RowActions) {
    self.list = list
    self.session = session
    self.actions = actions
  }

  var allowsMoveElsewhere: Bool { actions?.remove != nil }

  /// Returns the drags of rows that a session is made of. An item's local object leads to its own.
  static func all(in session: any UIDragDropSession) -> [RowDrag] {
    var seen: Set<ObjectIdentifier> = []
    return session.items.compactMap { ($0.localObject as? Reference)?.drag }.filter {
      seen.insert(ObjectIdentifier($0)).inserted
    }
  }

  /// Where each item's row is now, or `nil` if any has gone.
  var rows: [Int]? {
    var rows: [Int] = []
    for follower in followers {
      guard let more = follower() else { return nil }
      rows += more
    }
    return rows
  }

  var firstRow: Int? { followers.first?()?.first }

  func add(_ newItems: [UIDragItem], following follower: @escaping () -> [Int]?) {
    for item in newItems { item.localObject = Reference(drag: self) }
    items += newItems
    followers.append(follower)
  }

  /// Ends a drag that is still in the user's hand, if its rows are no longer in the list.
  func cancelIfRowsHaveGone() {
    if rows == nil { session?.cancelSoon() }
  }

  /// Notes that the rows are moving within their list, so that they are not removed from it.
  func keepRows() { isSettled = true }

  /// Has the app remove the rows, which have moved elsewhere, unless that has been done.
  func removeRows() {
    guard !isSettled, let remove = actions?.remove else { return }
    isSettled = true
    guard let rows else {
      return warn("rows that moved elsewhere were not removed, since their list had changed")
    }
    remove(IndexSet(zip(rows, items).filter { !$1.staysWithSource }.map(\.0)))
    list?.rowsDidChange()
  }

  private struct Reference {
    weak var drag: RowDrag?
  }
}
