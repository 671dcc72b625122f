import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// What an app has said that a list's rows can do, through `onMove` and its fellows.
@MainActor
final class RowClosures {
  enum Move {
    case flat((IndexSet, Int) -> Void)
    case tree(([IndexPath], IndexPath, Int) -> Void)
  }

  /// Those of every `reorderable` list.
  static var identified = WeakList<RowClosures>()

  var move: Move?
  var identifiers: RowIdentifiers? { didSet { forgetPlacesOfDraggedRows() } }
  var preview: ((Int) -> UIView?)?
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

  /// What moves the rows by their identifiers. It takes the place of `onMove`.
  var container: ReorderContainer? {
    guard let identifiers, let view else { return nil }
    return ReorderScope.container(for: identifiers.types, around: view)
  }

  var movesByOffsets: Bool { move != nil && container == nil }

  /// The list's tree, if the app is told of parents when rows move.
  var reorderedTree: (any RowTree)? {
    if movesByOffsets, case .flat = move { nil } else { list.tree }
  }

  /// This list and each that it trades rows with.
  var fellowLists: [RowClosures] {
    guard let view, let container else { return [] }
    return Self.identified.objects.filter { other in
      other.view?.isInSameApp(as: view) == true && other.container.map(container.trades) == true
    }
  }

  /// What takes values between the rows: the list's own `onInsert`, and then each `dropDestination` around it.
  var receivers: [ValueReceiver] {
    guard identifiers != nil, let view else { return insertions }
    return insertions
      + view.enclosingViews.flatMap(\.servedLists).compactMap { ($0 as? InnerLists)?.receiver }
  }

  /// Returns whether a session has rows of a list that this one trades with, whether or not they can be moved now.
  func isAmongFellows(ofRowsIn session: any UIDropSession) -> Bool {
    guard let container else { return false }
    return session.transaction.sources.contains {
      ($0 as? DraggedRows)?.container?.trades(with: container) == true
    }
  }

  /// Returns a closure that says where some rows are by then, going by their identifiers if they have any.
  func follow(_ rows: [Int], knownAs identifiers: [AnyHashable]? = nil) -> () -> [Int]? {
    guard let follower = IdentifierFollower(rows, knownAs: identifiers, in: self) else {
      return list.follow(rows)
    }
    return { follower.rows }
  }

  /// Returns the list's own rows in a session, if it has any.
  func drag(of session: (any UIDragSession)?) -> DraggedRows? {
    session.flatMap { drags[ObjectIdentifier($0)] }
  }

  /// Has each drag look for its rows again, since the app may have changed them and not told the list.
  func forgetPlacesOfDraggedRows() {
    for drag in drags.values { drag.forgetPlaces() }
  }

  func cancelDragsOfLostRows() {
    for drag in drags.values { drag.cancelIfRowsHaveGone() }
  }

  /// Has the app remove rows that have moved elsewhere, and tells each drag that has rows of the list.
  func removeRows(_ rows: IndexSet) {
    for drag in drags.values { drag.noteMove(of: rows) }
    let count = list.count
    let dragged = drags.values.map { (drag: $0, rows: $0.rows) }
    let restoreScrollPosition = list.holdScrollPosition()
    remove?(rows)
    list.rowsDidChange(removing: rows)
    restoreScrollPosition()
    for (drag, formerRows) in dragged {
      drag.noteRemoval(of: rows, formerRows: formerRows, formerCount: count)
    }
  }
}

extension RowClosures: RowDragHandler {
  var canDrag: Bool { payload != nil || canReorder(within: container) }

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

  func rows(in session: any UIDragSession) -> LiftedRows { drag(of: session)?.places?.lifted ?? LiftedRows() }

  /// An app may change one view for each row, so each is drawn as soon as it is given.
  func willPreview(_ rows: [LiftedRow]) {
    guard let preview else { return }
    for (item, path) in rows {
      guard let given = preview(list.counts.number(of: path)) else { continue }
      let frozen = UIDragPreview(fitting: given).frozen(
        traits: view?.traitCollection ?? given.traitCollection)
      item.previewProvider = { frozen }
    }
  }

  func allowsMove(_: any UIDragSession) -> Bool { true }

  func isRestrictedToApp(_: any UIDragSession) -> Bool { false }

  func session(_ session: any UIDragSession, didReach event: SourceEvent) {
    if event == .over { drags[ObjectIdentifier(session)] = nil }
  }

  /// Adds rows to a session, and returns the item of each that can be dragged.
  private func add(_ rows: [Int], to session: any UIDragSession) -> [UIDragItem] {
    let container = container
    if container == nil { warnIfContainerIsMissed() }
    let batch = lift(rows, within: container)
    guard !batch.items.isEmpty else { return [] }
    let drag = drag(of: session) ?? DraggedRows(in: session, from: self)
    drags[ObjectIdentifier(session)] = drag
    drag.add(batch, following: follow(batch.rows, knownAs: batch.identifiers))
    session.enlist(drag, for: batch.items)
    return batch.items
  }

  /// A row that has no value can still be reordered.
  private func lift(_ rows: [Int], within container: ReorderContainer?) -> DraggedRows.Batch {
    let (identify, drag, pins) = (identifiers?.ofRow, payload?.draggedValue, pins)
    let (mayReorder, needsID) = (canReorder(within: container), container != nil)
    var batch = DraggedRows.Batch()
    for row in rows where !pins.contains(row) {
      let id = identify?(row)
      let dragged = drag?(row)
      guard dragged != nil || mayReorder && (id != nil || !needsID) else { continue }
      let item = dragged?.makeItem() ?? UIDragItem(stayingWithSourceAs: nil)
      if let id {
        item.identifier = id
        batch.identifiers.append(id)
      }
      batch.rows.append(row)
      batch.items.append(item)
      batch.values.append(dragged?.value)
    }
    return batch
  }

  private func canReorder(within container: ReorderContainer?) -> Bool {
    container?.isEnabled ?? (move != nil)
  }

  /// A list may have identifiers only to name places, but hardly inside a container or with nothing else to drag.
  private func warnIfContainerIsMissed() {
    guard identifiers != nil, move == nil, let view, payload == nil || ReorderScope.hasContainer(around: view)
    else { return }
    warn(
      "a reorderable list's rows cannot be reordered, since it has no reorderContainer for its types of identifier"
    )
  }
}

extension RowClosures: RowDropHandler {
  func canHandle(_ session: any UIDropSession) -> Bool { ClosureOffer(session, on: self).intent != nil }

  func session(_: any UIDropSession, didReach _: DestinationEvent) {}

  func offer(for session: any UIDropSession) -> any RowDropOffer { ClosureOffer(session, on: self) }
}
