/// Keeps up with where some of a list's rows are, however the app rebuilds them.
@MainActor
final class IdentifierFollower {
  private weak var closures: RowClosures?
  private let collectionID: AnyHashable?
  private let identifiers: [AnyHashable]
  /// Where they were last seen. The list is searched only when they are no longer there.
  private var lastRows: [Int]

  /// Returns `nil` unless each of the rows has an identifier.
  init?(_ rows: [Int], knownAs known: [AnyHashable]?, in closures: RowClosures) {
    guard let named = closures.identifiers else { return nil }
    identifiers = known ?? rows.compactMap(named.ofRow)
    guard identifiers.count == rows.count else { return nil }
    self.closures = closures
    collectionID = named.collectionID
    lastRows = rows
  }

  /// Is `nil` if any has gone or been hidden, or if they have moved and cannot be told from others.
  var rows: [Int]? {
    guard let closures, let named = closures.identifiers, named.collectionID == collectionID else {
      return nil
    }
    if !named.finds(identifiers, at: lastRows) {
      guard let found = try? named.rows(of: identifiers) else { return nil }
      lastRows = found
    }
    return lastRows.contains(where: closures.list.isHidden) ? nil : lastRows
  }
}
