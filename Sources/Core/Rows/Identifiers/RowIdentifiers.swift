import DragKitSessions
import DragKitSystem
import Foundation

/// What an app knows one list and its rows by.
@MainActor
struct RowIdentifiers {
  /// The types of the two, which a list has in common with its container.
  struct Types: Equatable {
    private let item: ObjectIdentifier
    private let collection: ObjectIdentifier

    init(item: Any.Type, collection: Any.Type) {
      self.item = ObjectIdentifier(item)
      self.collection = ObjectIdentifier(collection)
    }

    var isSingleCollection: Bool {
      collection == ObjectIdentifier(ReorderableSingleCollectionIdentifier.self)
    }
  }

  /// Is `nil` if the list shows several collections.
  let collectionID: AnyHashable?
  let types: Types
  /// The row must be one that the list has.
  let ofRow: (Int) -> AnyHashable?
  private let collectionAtPath: (IndexPath) -> AnyHashable
  private let list: any RowSequence

  init<ItemID: Hashable, CollectionID: Hashable>(
    of list: any RowSequence, in collectionID: CollectionID, _ identify: @escaping (Int) -> ItemID?
  ) {
    self.list = list
    self.collectionID = collectionID
    types = Types(item: ItemID.self, collection: CollectionID.self)
    ofRow = { identify($0) }
    collectionAtPath = { _ in collectionID }
  }

  init<ItemID: Hashable, CollectionID: Hashable>(
    of list: any RowSequence, groupedBy group: @escaping (IndexPath) -> CollectionID,
    _ identify: @escaping (IndexPath) -> ItemID?
  ) {
    self.list = list
    collectionID = nil
    types = Types(item: ItemID.self, collection: CollectionID.self)
    ofRow = { identify(list.counts.path(ofRow: $0)) }
    collectionAtPath = { group($0) }
  }

  func collection(ofRow row: Int) -> AnyHashable {
    collectionID ?? collectionAtPath(list.counts.path(ofRow: row))
  }

  // MARK: Finding rows

  /// Returns the rows that have each of some identifiers, as far as any does.
  ///
  /// - Complexity: O(*n*) in the list's rows.
  func search(for wanted: Set<AnyHashable>) -> [AnyHashable: [Int]] {
    var found: [AnyHashable: [Int]] = [:]
    for row in 0..<list.count {
      if let id = ofRow(row), wanted.contains(id) { found[id, default: []].append(row) }
    }
    return found
  }

  /// Returns the one row of each identifier, in the same order.
  func rows(of wanted: [AnyHashable]) throws(Failure) -> [Int] {
    let found = search(for: Set(wanted))
    return try wanted.map { id throws(Failure) in
      guard let rows = found[id] else { throw Failure("no row has the identifier \(id) any more") }
      guard rows.count == 1 else { throw Failure("\(rows.count) rows have the identifier \(id)") }
      return rows[0]
    }
  }

  /// Returns whether some identifiers are those of some rows, with no search.
  func finds(_ wanted: [AnyHashable], at rows: [Int]) -> Bool {
    let count = list.count
    return zip(rows, wanted).allSatisfy { row, id in row < count && ofRow(row) == id }
  }

  /// Returns the collection of each of some rows, by the row's identifier.
  func collections(ofRows rows: [Int]) -> [AnyHashable: AnyHashable] {
    Dictionary(rows.compactMap { row in ofRow(row).map { ($0, collection(ofRow: row)) } }) { first, _ in first
    }
  }

  /// Throws if a row has one of some identifiers, but is in another collection than the one given for that.
  func checkCollections(agreeWith expected: [AnyHashable: AnyHashable]) throws(Failure) {
    for (id, rows) in search(for: Set(expected.keys)) {
      guard let other = rows.map(collection(ofRow:)).first(where: { $0 != expected[id] }) else { continue }
      throw Failure("a row of the collection \(other) has the identifier \(id) too")
    }
  }

  // MARK: Naming places

  /// Returns the place that a drop is aimed at, or `nil` if its parent or its collection has no identifier.
  ///
  /// - Parameters:
  ///   - aim: Where the drop goes.
  ///   - tree: The list's tree, if the app is told of parents.
  ///   - isMoving: Returns whether a row moves with the drop, and so cannot mark its place.
  func place(at aim: DropAim, in tree: (any RowTree)?, isMoving: (AnyHashable) -> Bool) -> RowPlace? {
    let count = list.count
    let depth = tree.map { aim.depth(in: $0, count: count) } ?? 0
    let parentID = tree.flatMap { aim.ancestors(in: $0, count: count).first }.flatMap(ofRow)
    guard depth == 0 || parentID != nil, let collectionID = collection(at: aim) else { return nil }
    guard let insertion = aim.insertion else {
      return parentID.map { RowPlace(in: collectionID, under: $0, before: nil) }
    }
    for row in list.siblings(ofGapBefore: insertion, atDepth: depth, in: tree, below: true) {
      guard collection(ofRow: row) == collectionID else { break }
      if let id = ofRow(row), !isMoving(id) { return RowPlace(in: collectionID, under: parentID, before: id) }
    }
    return RowPlace(in: collectionID, under: parentID, before: nil)
  }

  private func collection(at aim: DropAim) -> AnyHashable? {
    if let collectionID { return collectionID }
    let counts = list.counts
    let path =
      if case .endOfSection(let section, _) = aim, section < counts.count {
        IndexPath(row: counts[section], section: section)
      } else {
        counts.path(ofRow: aim.row)
      }
    // A heading opens its collection, so the place ahead of one ends another.
    let isAheadOfHeading = aim == .before(aim.row) && counts.hasRow(at: path) && ofRow(aim.row) == nil
    if counts.hasRow(at: path), !isAheadOfHeading { return collectionAtPath(path) }

    let row = counts.number(of: path)
    let isHidden = list.isHidden
    if let previous = (row - path.row..<row).last(where: { !isHidden($0) }) {
      return collection(ofRow: previous)
    }
    let canBeAsked = counts.hasRow(at: path) || list.hasSections && !counts.isEmpty
    return canBeAsked ? collectionAtPath(IndexPath(row: 0, section: path.section)) : nil
  }
}
