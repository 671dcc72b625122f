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

  /// Returns the one row of each identifier, in the same order.
  ///
  /// - Complexity: O(*n*) in the list's rows.
  func rows(of wanted: [AnyHashable]) throws(Failure) -> [Int] {
    guard !wanted.isEmpty else { return [] }
    var offsets = [AnyHashable: Int](minimumCapacity: wanted.count)
    // An identifier that is wanted twice is counted at its last offset.
    var repeats: [(offset: Int, later: Int)] = []
    for (offset, id) in wanted.enumerated() {
      if let earlier = offsets.updateValue(offset, forKey: id) { repeats.append((earlier, offset)) }
    }
    var found = Array(repeating: (row: 0, count: 0), count: wanted.count)
    for row in 0..<list.count {
      if let id = ofRow(row), let offset = offsets[id] { found[offset] = (row, found[offset].count + 1) }
    }
    for (offset, later) in repeats.reversed() { found[offset] = found[later] }
    return try found.indices.map { offset throws(Failure) in
      let (row, count) = found[offset]
      guard count > 0 else { throw Failure("no row has the identifier \(wanted[offset]) any more") }
      guard count == 1 else { throw Failure("\(count) rows have the identifier \(wanted[offset])") }
      return row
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
    for row in 0..<list.count {
      guard let id = ofRow(row), let home = expected[id] else { continue }
      let other = collection(ofRow: row)
      guard other != home else { continue }
      throw Failure("a row of the collection \(other) has the identifier \(id) too")
    }
  }

  // MARK: Naming places

  /// Returns the place that a drop is aimed at, or `nil` if its parent or its collection has no identifier.
  ///
  /// - Parameters:
  ///   - aim: Where the drop goes.
  ///   - tree: The list's tree, if the app is told of parents.
  ///   - passing: Rows that move with the drop, in order, and so cannot mark its place.
  ///   - isMoving: Returns whether another row does.
  func place(
    at aim: DropAim, in tree: (any RowTree)?, passing moving: [Int] = [], isMoving: (AnyHashable) -> Bool
  ) -> RowPlace? {
    let count = list.count
    let depth = tree.map { aim.depth(in: $0, count: count) } ?? 0
    let parentID = tree.flatMap { aim.ancestors(in: $0, count: count).first }.flatMap(ofRow)
    guard depth == 0 || parentID != nil, let collectionID = collection(at: aim) else { return nil }
    guard let insertion = aim.insertion else {
      return parentID.map { RowPlace(in: collectionID, under: $0, before: nil) }
    }
    let isPlain = tree == nil && self.collectionID != nil
    let next = isPlain ? moving.skipping(toRank: insertion - moving.count(below: insertion)) : insertion
    for row in list.siblings(ofGapBefore: next, atDepth: depth, in: tree, below: true) {
      guard collection(ofRow: row) == collectionID else { break }
      if !moving.sortedContains(row), let id = ofRow(row), !isMoving(id) {
        return RowPlace(in: collectionID, under: parentID, before: id)
      }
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
