import DragKitSessions
import DragKitSystem
import Foundation

/// Rows of any lists on their way to one list, which its container moves by their identifiers.
@MainActor
struct IdentifiedMove {
  /// The rows that come from one list.
  struct Source {
    let closures: RowClosures
    let container: ReorderContainer?
    let identifiers: [AnyHashable]
    /// Is asked only of the rows of other lists.
    let contains: (AnyHashable) -> Bool
  }

  private let sources: [Source]
  private let destination: RowClosures
  private let named: RowIdentifiers
  private let container: ReorderContainer

  /// Returns `nil` unless the destination's container takes rows from each of the lists.
  init?(of sources: [Source], to destination: RowClosures) {
    guard !sources.isEmpty, let named = destination.identifiers, let container = destination.container,
      sources.allSatisfy({ $0.container.map(container.takesRows) == true })
    else { return nil }
    self.sources = sources
    self.destination = destination
    self.named = named
    self.container = container
  }

  /// Returns `nil` unless every item of the session is such a row.
  init?(in session: any UIDropSession, to destination: RowClosures) {
    guard destination.identifiers != nil else { return nil }
    let sources = session.transaction.sources.compactMap { $0 as? DraggedRows }
    guard sources.map(\.items.count).reduce(0, +) == session.localDragSession?.items.count else { return nil }
    let identified = sources.compactMap(\.identified)
    guard identified.count == sources.count else { return nil }
    self.init(of: identified, to: destination)
  }

  /// Returns where the rows would go. `own` are those of them that are in the destination, in order.
  func place(at aim: DropAim, passing own: [Int]) -> RowPlace? {
    named.place(at: aim, in: destination.list.tree, passing: own, isMoving: isArriving)
  }

  /// Returns whether a row would go below itself, as it could in a second list that shows its tree.
  func wouldNest(at aim: DropAim) -> Bool {
    guard let tree = destination.list.tree, sources.contains(where: { $0.closures !== destination }) else {
      return false
    }
    return aim.ancestors(in: tree, count: destination.list.count).contains {
      named.ofRow($0).map(isArriving) == true
    }
  }

  /// Has the app make the move, unless that would change nothing, and returns where the first row is then.
  ///
  /// It throws, and the app is not called, if an identifier has come to name no row or several.
  func perform(at aim: DropAim) throws(Failure) -> Int? {
    let leaving = try sources.map { source throws(Failure) in try findRows(of: source) }
    let own = leaving.first { $0.closures === destination }
    guard let place = place(at: aim, passing: own?.numbers ?? []) else {
      throw Failure("the place that it would go to has no identifier")
    }
    _ = try named.rows(of: [place.parentID, place.nextID].compactMap(\.self))
    try checkOtherCollections(than: leaving)

    let identifiers = leaving.flatMap { rows in
      rows.outermost.compactMap { rows.closures.identifiers?.ofRow($0) }
    }
    if let own, leaving.count == 1 {
      let staysInCollection = own.numbers.allSatisfy { named.collection(ofRow: $0) == place.collectionID }
      guard !staysInCollection || !own.stayInPlace(at: aim) else { return own.numbers.first }
      own.showMove(to: aim) { landing in
        container.move(identifiers, place)
        destination.list.rowsDidChange()
        return named.finds(identifiers, at: Array(landing))
      }
    } else {
      moveBetweenLists(leaving, to: aim) { container.move(identifiers, place) }
    }
    destination.list.rowsDidChange()
    return (try? destination.identifiers?.rows(of: Array(identifiers.prefix(1))))?.first
  }

  /// Returns whether a row is coming from another list.
  private func isArriving(_ id: AnyHashable) -> Bool {
    sources.contains { $0.closures !== destination && $0.contains(id) }
  }

  private func findRows(of source: Source) throws(Failure) -> OwnRows {
    source.closures.list.rowsDidChange()
    let rows = try source.closures.identifiers?.rows(of: source.identifiers) ?? []
    return OwnRows(rows.sorted(), of: source.closures, in: source.closures.list.tree)
  }

  /// The app is not told which collection a row comes from, so it must be in no other.
  private func checkOtherCollections(than leaving: [OwnRows]) throws(Failure) {
    let fellows = destination.fellowLists
    for rows in leaving {
      let others = fellows.filter { $0 !== rows.closures }
      guard !others.isEmpty, let homes = rows.closures.identifiers?.collections(ofRows: rows.numbers) else {
        continue
      }
      for other in others {
        other.list.rowsDidChange()
        try other.identifiers?.checkCollections(agreeWith: homes)
      }
    }
  }

  private func moveBetweenLists(_ leaving: [OwnRows], to aim: DropAim, by move: () -> Void) {
    if case .inside(let row) = aim { destination.list.tree?.expand(row) }
    let others = leaving.filter { $0.closures !== destination }
    let scrollers = ([destination] + others.map(\.closures)).map { $0.list.holdScrollPosition() }
    move()
    for rows in others { rows.closures.list.rowsDidChange(removing: IndexSet(rows.numbers)) }
    for restore in scrollers { restore() }
  }
}
