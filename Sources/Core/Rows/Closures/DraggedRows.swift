import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// The rows that one session has taken from one list, wherever they have got to since.
@MainActor
final class DraggedRows {
  /// Some rows as they were lifted, with an item and a value for each.
  struct Batch {
    var rows: [Int] = []
    var items: [UIDragItem] = []
    var values: [Any?] = []
    /// Those of the rows that have one.
    var identifiers: [AnyHashable] = []
  }

  /// Where the rows are, in the order of the list.
  struct Places {
    let numbers: [Int]
    let lifted: LiftedRows
  }

  private(set) var items: [UIDragItem] = []
  /// What each item carries. A row that has no value stays in its list.
  private var values: [Any?] = []
  /// Those of the rows that have one, in the same order.
  private var identifiers: [AnyHashable] = [] { didSet { identifierSet = nil } }
  private var identifierSet: Set<AnyHashable>?
  private let collectionID: AnyHashable?
  private let containerAtLift: ReorderContainer?
  private weak var session: (any UIDragSession)?
  private var followers: [() -> [Int]?] = [] { didSet { forgetPlaces() } }
  private var lastPlaces: (revision: Int, places: Places?)?
  private weak var closures: RowClosures?
  /// Whether any of the rows has moved to another list, with this drag or another.
  private var hasMoved = false
  /// While the list has so many rows it has yet to show a change, and its numbers are not those of the app's model.
  private var outdatedCount: Int?
  /// How many rows the list has if only drops have changed it.
  private var expectedCount: Int
  /// Where the rows were found as their drop was committed, and how many the list then had.
  private var found: (rows: [Int], count: Int)?

  init(in session: any UIDragSession, from closures: RowClosures) {
    self.session = session
    self.closures = closures
    collectionID = closures.identifiers?.collectionID
    containerAtLift = closures.container
    expectedCount = closures.list.count
  }

  private var list: (any RowSequence)? { closures?.list }

  /// Where each item's row is now, or `nil` if the list has lost track of any.
  var rows: [Int]? {
    var rows: [Int] = []
    for follower in followers {
      guard let more = follower() else { return nil }
      rows += more
    }
    return rows
  }

  /// The same for each move and frame of a drag. The rows are looked for only if the list has changed.
  var places: Places? {
    guard let list else { return nil }
    let revision = list.revision
    if let lastPlaces, lastPlaces.revision == revision { return lastPlaces.places }
    let places = rows.map {
      Places(numbers: $0.sorted(), lifted: LiftedRows(items, at: $0.map(list.counts.path)))
    }
    lastPlaces = revision.map { ($0, places) }
    return places
  }

  func forgetPlaces() { lastPlaces = nil }

  var firstRow: Int? { followers.first?()?.first }

  /// That of their list, which spring loading may have taken off the screen since.
  var container: ReorderContainer? { closures?.container ?? containerAtLift }

  /// Is `nil` unless each of the rows has an identifier.
  var identified: IdentifiedMove.Source? {
    guard let closures, identifiers.count == items.count else { return nil }
    return IdentifiedMove.Source(
      closures: closures, container: container, identifiers: identifiers, contains: contains)
  }

  private func contains(_ id: AnyHashable) -> Bool {
    let all = identifierSet ?? Set(identifiers)
    identifierSet = all
    return all.contains(id)
  }

  func add(_ batch: Batch, following follower: @escaping () -> [Int]?) {
    // The first batch may be very large, and is not copied.
    if items.isEmpty {
      (items, values, identifiers) = (batch.items, batch.values, batch.identifiers)
    } else {
      items += batch.items
      values += batch.values
      identifiers += batch.identifiers
    }
    followers.append(follower)
  }

  /// Ends a drag that is still in the user's hand, if its rows are not in the list when the app has done changing it.
  func cancelIfRowsHaveGone() {
    session?.cancelSoon { [self] in
      guard places == nil else { return false }
      if identified != nil { warn("a drag was cancelled, since \(reasonForLoss)") }
      return true
    }
  }

  private var reasonForLoss: String {
    do {
      _ = try searchByIdentifiers()
      return "its rows are no longer shown"
    } catch {
      return error.explanation
    }
  }

  /// Returns the one row of each item's identifier.
  private func searchByIdentifiers() throws(Failure) -> [Int] {
    guard let named = closures?.identifiers, named.collectionID == collectionID else {
      throw Failure("its list shows another collection now")
    }
    return try named.rows(of: identifiers)
  }

  /// Is told that some of the list's rows are about to move elsewhere.
  func noteMove(of leaving: IndexSet) {
    guard !hasMoved, case .found(let rows) = findLeavingRows() else { return }
    hasMoved = rows.contains(where: leaving.contains)
  }

  /// Is told that the app has been asked to remove rows, with where this drag's were and how many the list had.
  func noteRemoval(of removed: IndexSet, formerRows: [Int]?, formerCount: Int) {
    noteResize(from: formerCount, by: -removed.count)
    guard let list, let formerRows, !formerRows.contains(where: removed.contains) else { return }
    // Many apps rebuild a list at any change. Where just those rows went, the others can be counted to.
    let isPlainRemoval = list.tree == nil && list.count == formerCount - removed.count
    guard identified == nil, rows == nil, isPlainRemoval else { return }
    followers = [list.follow(formerRows.map { $0 - removed.count(in: 0..<$0) })]
  }

  /// Is told that the app has been asked to add or remove rows, which a declarative toolkit shows only later.
  func noteResize(from formerCount: Int, by difference: Int) {
    expectedCount += difference
    outdatedCount = list?.count == formerCount ? formerCount : nil
  }
}

extension DraggedRows: MoveSource {
  var consent: MoveConsent { closures?.remove == nil ? .never : .always }

  var mayBeRebuiltByDrop: Bool { true }

  func findItems() -> ItemWhereabouts {
    guard !hasMoved else { return .outOfReach }
    switch findLeavingRows() {
    case .found(let rows):
      found = (rows, list?.count ?? 0)
      let isEdited = zip(rows, leavingValues).contains {
        closures?.payload?.hasChanged(row: $0, from: $1) == true
      }
      return isEdited ? .gone : .inPlace
    case .missing:
      return .gone
    case .undecided:
      // The model of a list that has left the screen may be going with it.
      return closures?.view?.isInOpenWindow == true ? .outOfReach : .gone
    }
  }

  func removeItems() -> Bool {
    guard let closures, let leaving = rowsToRemove() else {
      warn("rows that were dropped elsewhere were not removed, since they can no longer be found")
      return false
    }
    hasMoved = true
    closures.removeRows(IndexSet(leaving))
    return true
  }

  /// If the destination's action has rebuilt the list, the values must still be where they were just found. One that
  /// turns up in another place may be the one that the drop has put there.
  private func rowsToRemove() -> [Int]? {
    guard let list, let payload = closures?.payload, let found else { return nil }
    list.rowsDidChange()
    if let followedRows { return followedRows }
    guard identified == nil, list.count == found.count else { return nil }
    return zip(found.rows, leavingValues).allSatisfy(payload.carries) ? found.rows : nil
  }

  /// Where the list has followed the rows that have values to.
  private var followedRows: [Int]? {
    let all = identified == nil ? rows : try? searchByIdentifiers()
    return all.map { zip($0, values).filter { $1 != nil }.map(\.0) }
  }

  private var leavingValues: [Any] { values.compactMap(\.self) }

  /// Finds the rows that have values: where the list has followed them to, or else by those values.
  private func findLeavingRows() -> RowPayload.Search {
    guard let list, let payload = closures?.payload else { return .missing }
    list.rowsDidChange()
    guard list.count != outdatedCount else { return .undecided }
    if let followedRows { return .found(followedRows) }
    // A tree has rows that it does not show. And a row of an equal value is not the one that has the identifier.
    guard list.tree == nil, identified == nil else { return .undecided }
    let search = payload.search(for: leavingValues, amongRows: list.count)
    // Where rows have been deleted, the one that is left may be an equal of the one that was dragged.
    if case .found = search, list.count < expectedCount { return .undecided }
    return search
  }
}
